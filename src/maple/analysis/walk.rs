//! Where a player can get to without jumping. This is the search space for a fix, and no game rule.

use crate::maple::geometry::{Point, Rect};
use crate::maple::targeting::Terrain;

/// Pixels that a floor may rise or fall in one pixel of walking.
const STEEPEST: i32 = 8;

/// The feet after each of up to `steps` whole pixels in `direction`, which is 1 or -1.
///
/// A player on a floor follows it, and stops at its edge. One in the air moves level. A wall stops
/// both, unless the walk `ignores_walls`.
pub(super) fn walk(
    terrain: &Terrain,
    start: Point,
    direction: i32,
    steps: i32,
    ignores_walls: bool,
) -> Vec<Point> {
    let end = Point::new(start.x + direction * steps, i32::MAX);
    let columns = Rect::spanning(Point::new(start.x, i32::MIN), end);
    let pieces = terrain.pieces.iter().copied().filter(|piece| piece.bounds().touches(columns));
    let near = Terrain { pieces: pieces.collect() };
    let floor_near = |x: i32, y: i32, within: i32| {
        let points = near.pieces.iter().filter_map(|piece| piece.standing_point(x));
        points.min_by_key(|point| (point.y - y).abs()).filter(|point| (point.y - y).abs() <= within)
    };
    let on_floor = floor_near(start.x, start.y, 1).is_some();
    let step = |&feet: &Point| {
        let next = if on_floor {
            floor_near(feet.x + direction, feet.y, STEEPEST)?
        } else {
            feet.moved(direction, 0)
        };
        let stop = near.first_stop(feet.moved(0, -1), next.moved(0, -1), near.group_under(feet));
        stop.is_none_or(|stop| ignores_walls || near.pieces[stop.piece].is_floor()).then_some(next)
    };
    std::iter::successors(Some(start), step).skip(1).take(steps as usize).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maple::targeting::Piece;
    use crate::maple::targeting::PieceKind;

    #[test]
    fn follows_a_slope_and_stops_at_a_wall_or_an_edge() {
        let chain = [(-10, 0), (10, 0), (30, -15), (30, -90)].map(|(x, y)| Point::new(x, y));
        let pieces = chain.windows(2).map(|ends| Piece::new(PieceKind::Foothold, ends[0], ends[1]));
        let terrain = Terrain { pieces: pieces.collect() };
        assert_eq!(
            walk(&terrain, Point::new(0, 0), 1, 100, false).last(),
            Some(&Point::new(29, -15))
        );
        assert_eq!(
            walk(&terrain, Point::new(0, 0), -1, 100, false).last(),
            Some(&Point::new(-10, 0))
        );
        assert_eq!(
            walk(&terrain, Point::new(0, -40), -1, 100, false).last(),
            Some(&Point::new(-100, -40))
        );
    }
}
