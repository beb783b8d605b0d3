use std::cell::OnceCell;
use std::cmp::Ordering;

use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};

use crate::maple::geometry::{Point, Rect};

/// Pixels, up or down, within which someone stands on a floor.
pub(crate) const FOOTING: i32 = 2;

/// How a piece of terrain blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PieceKind {
    /// A floor in group 0, whichever end is given first.
    Platform,
    /// Vertical, and solid from both sides.
    Wall,
    /// The game's own terrain: directed, and solid on one side.
    Foothold,
}

/// One straight piece of terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Piece {
    /// How it blocks.
    pub kind: PieceKind,
    /// Its first end.
    pub from: Point,
    /// Its second end.
    pub to: Point,
    /// A foothold's group. Walls and ceilings count only in group 0 and in the player's own.
    #[serde(default)]
    pub group: u32,
    /// A player cannot drop through it.
    #[serde(default)]
    pub no_drop: bool,
}

/// Only a foothold is written with its group, and it always is.
impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut piece = out.serialize_map(None)?;
        piece.serialize_entry("kind", &self.kind)?;
        piece.serialize_entry("from", &self.from)?;
        piece.serialize_entry("to", &self.to)?;
        if self.kind == PieceKind::Foothold {
            piece.serialize_entry("group", &self.group)?;
        }
        if self.no_drop {
            piece.serialize_entry("no_drop", &true)?;
        }
        piece.end()
    }
}

/// A fraction with a positive denominator, compared exactly.
#[derive(Clone, Copy, Debug)]
struct Ratio(i64, i64);

impl Ratio {
    fn new(top: i64, bottom: i64) -> Self {
        if bottom < 0 { Self(-top, -bottom) } else { Self(top, bottom) }
    }

    fn compare(self, other: Self) -> Ordering {
        (i128::from(self.0) * i128::from(other.1)).cmp(&(i128::from(other.0) * i128::from(self.1)))
    }

    fn floor(self) -> i32 {
        self.0.div_euclid(self.1) as i32
    }
}

/// The y of the line through `a` and `b` at column `x`. The line must not be vertical.
fn height_at(a: Point, b: Point, x: i32) -> Ratio {
    let run = i64::from(b.x - a.x);
    Ratio::new(i64::from(a.y) * run + i64::from(b.y - a.y) * i64::from(x - a.x), run)
}

impl Piece {
    /// A piece in group 0.
    pub fn new(kind: PieceKind, from: Point, to: Point) -> Self {
        Self { kind, from, to, group: 0, no_drop: false }
    }

    /// The ends in the direction that puts the solid side on the right hand.
    // The site is built for size, and a search spent a tenth of its time calling this.
    #[inline(always)]
    pub(crate) fn ends(self) -> (Point, Point) {
        if self.kind == PieceKind::Platform && self.from.x > self.to.x {
            (self.to, self.from)
        } else {
            (self.from, self.to)
        }
    }

    pub(crate) fn is_floor(self) -> bool {
        let (a, b) = self.ends();
        a.x < b.x
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect::spanning(self.from, self.to)
    }

    /// Whether it lies wholly to one side of a box, which is the quickest way to rule it out.
    #[inline(always)]
    pub(crate) fn is_clear_of(&self, area: &Rect) -> bool {
        let (a, b) = (&self.from, &self.to);
        a.x < area.left && b.x < area.left
            || a.x > area.right && b.x > area.right
            || a.y < area.top && b.y < area.top
            || a.y > area.bottom && b.y > area.bottom
    }

    fn surface(self, x: i32) -> Option<Ratio> {
        let (a, b) = self.ends();
        (a.x < b.x && a.x <= x && x <= b.x).then(|| height_at(a, b, x))
    }

    /// The pixel at or just above the surface at `x`, if this is a floor that spans `x`.
    pub(crate) fn standing_point(self, x: i32) -> Option<Point> {
        self.surface(x).map(|y| Point::new(x, y.floor()))
    }

    /// Pixels up or down from `feet` to where one stands on it, if this is a floor that spans them.
    pub(crate) fn gap_to(self, feet: Point) -> Option<i32> {
        Some((self.standing_point(feet.x)?.y - feet.y).abs())
    }

    #[inline(always)]
    fn side(self, point: Point) -> i64 {
        let (a, b) = self.ends();
        point.side_of(a, b)
    }

    /// What a player would call it.
    pub(crate) fn noun(self) -> &'static str {
        let (a, b) = self.ends();
        match a.x.cmp(&b.x) {
            Ordering::Equal => "wall",
            Ordering::Greater => "ceiling",
            Ordering::Less if a.y == b.y => "floor",
            Ordering::Less => "slope",
        }
    }
}

/// Where terrain stops a check line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stop {
    /// The index of the piece in the scenario's `terrain`.
    #[serde(rename = "terrain")]
    pub piece: usize,
    /// The crossing, to the nearest pixel.
    pub at: Point,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terrain {
    pub pieces: Vec<Piece>,
}

impl Terrain {
    /// The group of the highest floor at or under the feet, the first listed on a tie.
    pub(crate) fn group_under(&self, feet: Point) -> u32 {
        let column = Rect::new(feet.x, feet.y - 1, feet.x, i32::MAX);
        let mut highest: Option<(Ratio, u32)> = None;
        for piece in &self.pieces {
            if !piece.is_clear_of(&column)
                && let Some(y) = piece.surface(feet.x)
                && y.compare(Ratio(column.top.into(), 1)).is_ge()
                && highest.is_none_or(|(other, _)| y.compare(other).is_lt())
            {
                highest = Some((y, piece.group));
            }
        }
        highest.map_or(0, |(_, group)| group)
    }

    /// The blocking piece that is nearest to `p` on the line from `p` to `q`.
    pub(crate) fn first_stop(&self, p: Point, q: Point, group: u32) -> Option<Stop> {
        let line = Rect::spanning(p, q);
        let joints = Joints { pieces: &self.pieces, line: (p, q), sorted: Default::default() };
        let mut first: Option<(usize, Ratio)> = None;
        for (index, &piece) in self.pieces.iter().enumerate() {
            if piece.is_clear_of(&line) {
                continue;
            }
            let (at_p, at_q) = (piece.side(p), piece.side(q));
            // Most lines lie wholly on one side of a piece that they pass.
            if at_p < 0 && at_q < 0 || at_p > 0 && at_q > 0 {
                continue;
            }
            let along = Ratio::new(at_p, at_p - at_q);
            if at_p == at_q || first.is_some_and(|(_, nearest)| along.compare(nearest).is_ge()) {
                continue;
            }
            let blocks = if piece.kind == PieceKind::Wall {
                wall_blocks(piece, p, q)
            } else {
                foothold_blocks(piece, &joints, group)
            };
            if blocks {
                first = Some((index, along));
            }
        }
        first.map(|(piece, Ratio(part, whole))| {
            let rounded =
                |length: i32| Ratio(2 * i64::from(length) * part + whole, 2 * whole).floor();
            Stop { piece, at: p.moved(rounded(q.x - p.x), rounded(q.y - p.y)) }
        })
    }
}

/// The footholds that have an end on one check line, by that end. Few lines meet a joint, so it is
/// built only when one does.
struct Joints<'a> {
    pieces: &'a [Piece],
    line: (Point, Point),
    /// Those that end on the line, and those that start on it.
    sorted: [OnceCell<Vec<Piece>>; 2],
}

impl Joints<'_> {
    fn at(&self, joint: Point, starting: bool) -> &[Piece] {
        let key = |point: Point| (i64::from(point.x) << 32) + i64::from(point.y);
        let end = |piece: &Piece| if starting { piece.ends().0 } else { piece.ends().1 };
        let sorted = self.sorted[usize::from(starting)].get_or_init(|| {
            let on_line = self.pieces.iter().filter(|piece| {
                piece.kind != PieceKind::Wall && end(piece).side_of(self.line.0, self.line.1) == 0
            });
            let mut on_line: Vec<_> = on_line.copied().collect();
            // A corner depends on the side of the line that a neighbour is on, and on its angle.
            // So on each side of a joint, the two outermost neighbours can speak for all.
            let far = |piece: &Piece| if starting { piece.ends().1 } else { piece.ends().0 };
            let fan = |piece: &Piece| {
                let side = far(piece).side_of(self.line.0, self.line.1).signum();
                let way = if side == 0 && key(far(piece)) < key(end(piece)) { 2 } else { side };
                4 * key(end(piece)) + way
            };
            let by_angle = |a: &&Piece, b: &&Piece| far(a).side_of(end(b), far(b)).cmp(&0);
            on_line.sort_by_cached_key(fan);
            let fans = on_line.chunk_by(|a, b| fan(a) == fan(b));
            let outermost =
                fans.flat_map(|fan| [fan.iter().min_by(by_angle), fan.iter().max_by(by_angle)]);
            outermost.flatten().copied().collect()
        });
        &sorted[sorted.partition_point(|piece| key(end(piece)) < key(joint))
            ..sorted.partition_point(|piece| key(end(piece)) <= key(joint))]
    }
}

fn foothold_blocks(foothold: Piece, joints: &Joints, group: u32) -> bool {
    let (p, q) = joints.line;
    let counts = foothold.is_floor() || foothold.group == 0 || foothold.group == group;
    let (at_p, at_q) = (foothold.side(p), foothold.side(q));
    let enters = at_p <= 0 && at_q >= 0 && (at_p, at_q) != (0, 0);
    let (a, b) = foothold.ends();
    let (u, v) = (a.side_of(p, q), b.side_of(p, q));
    if !counts || !enters || u.signum() * v.signum() > 0 {
        return false;
    }
    if u != 0 && v != 0 {
        return true;
    }
    let end = if u == 0 { a } else { b };
    match joints.at(end, u != 0) {
        [] => foothold.is_floor() && p == end,
        neighbours => neighbours.iter().any(|&other| {
            if u == 0 { corner(other, foothold, q) } else { corner(foothold, other, q) }
        }),
    }
}

/// Whether `q` is inside the solid that `first` and the `second` that follows it enclose.
fn corner(first: Piece, second: Piece, q: Point) -> bool {
    let (in_first, in_second) = (first.side(q) > 0, second.side(q) > 0);
    let outer = first.side(second.ends().1) > 0;
    if outer { in_first && in_second } else { in_first || in_second }
}

fn wall_blocks(wall: Piece, p: Point, q: Point) -> bool {
    let Rect { left: x, top, bottom, .. } = wall.bounds();
    if p.x == q.x || x < p.x.min(q.x) || x > p.x.max(q.x) {
        return false;
    }
    let y = height_at(p, q, x);
    y.compare(Ratio(top.into(), 1)).is_gt() && y.compare(Ratio(bottom.into(), 1)).is_le()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn worked_check_lines() {
        let cases: serde_json::Value =
            serde_json::from_str(include_str!("../../../tests/fixtures/targeting.json")).unwrap();
        let point = |pair: &serde_json::Value| {
            Point::new(pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32)
        };
        let cases = cases["check_lines"].as_array().unwrap();
        assert_eq!(cases.len(), 14);
        for case in cases {
            let chain = case["foothold_chain"].as_array().unwrap();
            let pieces = chain
                .windows(2)
                .map(|pair| Piece::new(PieceKind::Foothold, point(&pair[0]), point(&pair[1])))
                .collect();
            let stop = Terrain { pieces }.first_stop(point(&case["from"]), point(&case["to"]), 0);
            assert_eq!(stop.is_some(), case["blocked"], "{case}");
        }
    }

    /// Each pair is a joint with one neighbour, which needs no choosing.
    #[test]
    fn a_joint_of_many_footholds_blocks_if_any_pair_of_them_does() {
        let (joint, p, q) = (Point::new(0, 0), Point::new(-9, 0), Point::new(9, 0));
        let around: Vec<_> = (-2..=2)
            .flat_map(|x| (-2..=2).map(move |y| Point::new(x, y)))
            .filter(|&end| end != joint)
            .collect();
        let blocks = |pieces: &[Piece]| {
            foothold_blocks(
                pieces[0],
                &Joints { pieces, line: (p, q), sorted: Default::default() },
                0,
            )
        };
        for (&end, turned, step) in around
            .iter()
            .flat_map(|end| (1..8).flat_map(move |step| [(end, false, step), (end, true, step)]))
        {
            let piece = |from, to| {
                if turned {
                    Piece::new(PieceKind::Foothold, to, from)
                } else {
                    Piece::new(PieceKind::Foothold, from, to)
                }
            };
            for first in 0..around.len() {
                let others = around
                    .iter()
                    .cycle()
                    .skip(first)
                    .step_by(step)
                    .take(6)
                    .map(|&far| piece(far, joint));
                let pieces: Vec<_> = [piece(joint, end)].into_iter().chain(others).collect();
                assert_eq!(
                    blocks(&pieces),
                    pieces[1..].iter().any(|&other| blocks(&[pieces[0], other]))
                );
            }
        }
    }

    #[test]
    fn the_nearest_blocker_is_reported() {
        let wall = |x| Piece::new(PieceKind::Wall, Point::new(x, -90), Point::new(x, 0));
        let stop = Terrain { pieces: vec![wall(150), wall(100)] }.first_stop(
            Point::new(0, 0),
            Point::new(200, -25),
            0,
        );
        assert_eq!(stop, Some(Stop { piece: 1, at: Point::new(100, -12) }));
    }
}
