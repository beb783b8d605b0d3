//! A convex hull plus a radius. Every volume is made of these, so one exact test serves them all.

use std::sync::LazyLock;

use super::{DEGREE, Turn, Vector, share};

/// The degrees between corners, where a rounded edge has to be a polygon. It is then short by under
/// 0.5% of the radius.
const ROUNDING: usize = 10;

static SPOKES: LazyLock<Vec<Turn>> =
    LazyLock::new(|| (0..360).step_by(ROUNDING).map(|angle| Turn::by(angle * DEGREE)).collect());

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Vector,
    pub high: Vector,
}

impl Bounds {
    pub fn at(point: Vector) -> Self {
        Self { low: point, high: point }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            low: Vector::new(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: Vector::new(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    pub fn around<'a>(solids: impl IntoIterator<Item = &'a Solid>) -> Option<Self> {
        solids.into_iter().map(|solid| solid.bounds).reduce(Self::union)
    }

    /// The larger of the gaps along x and y. It is negative only if both spans overlap.
    pub fn gap(self, other: Self) -> i64 {
        self.gap_across(other).max(self.low.y - other.high.y).max(other.low.y - self.high.y)
    }

    pub fn gap_across(self, other: Self) -> i64 {
        (self.low.x - other.high.x).max(other.low.x - self.high.x)
    }

    pub fn centre(self) -> Vector {
        (self.low + self.high).share(1, 2)
    }

    pub fn solid(self) -> Solid {
        let Self { low, high } = self;
        Solid::new(vec![low, Vector::new(low.x, high.y), high, Vector::new(high.x, low.y)], 0)
    }

    pub fn half(self) -> Vector {
        (self.high - self.low).share(1, 2)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    /// Anticlockwise, with none in line. There is at least one.
    corners: Vec<Vector>,
    radius: i64,
    pub bounds: Bounds,
}

/// Andrew's monotone chain.
fn hull(mut points: Vec<Vector>) -> Vec<Vector> {
    points.sort_unstable();
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut corners: Vec<Vector> = Vec::new();
    for _ in 0..2 {
        let start = corners.len();
        for &point in &points {
            while let [.., a, b] = corners[start..]
                && (b - a).cross(point - a) <= 0
            {
                corners.pop();
            }
            corners.push(point);
        }
        corners.pop();
        points.reverse();
    }
    corners
}

/// The square of the distance from a point to a segment, as a fraction.
fn squared_distance(point: Vector, (a, b): (Vector, Vector)) -> (i128, i128) {
    let edge = b - a;
    let to = point - a;
    match edge.dot(to) {
        ..=0 => (to.dot(to).into(), 1),
        along if along >= edge.dot(edge) => ((point - b).dot(point - b).into(), 1),
        _ => (i128::from(edge.cross(to)).pow(2), edge.dot(edge).into()),
    }
}

impl Solid {
    /// `points` must not be empty.
    pub fn new(points: Vec<Vector>, radius: i64) -> Self {
        let corners = hull(points);
        let rim = Vector::new(radius, radius);
        let tight = corners
            .iter()
            .fold(Bounds::at(corners[0]), |bounds, &corner| bounds.union(Bounds::at(corner)));
        Self { bounds: Bounds { low: tight.low - rim, high: tight.high + rim }, corners, radius }
    }

    pub fn corners(&self) -> &[Vector] {
        &self.corners
    }

    pub fn radius(&self) -> i64 {
        self.radius
    }

    pub fn moved(&self, by: Vector) -> Self {
        Self::new(self.corners.iter().map(|&corner| corner + by).collect(), self.radius)
    }

    /// All that lies between this and `other`, and `margin` more.
    pub fn joined(&self, other: &Self, margin: i64) -> Self {
        Self::new(
            [&self.corners[..], &other.corners].concat(),
            self.radius.max(other.radius) + margin,
        )
    }

    /// Exactly what it passes through on a straight line.
    pub fn swept(&self, by: Vector) -> Self {
        self.joined(&self.moved(by), 0)
    }

    fn edges(&self) -> impl Iterator<Item = (Vector, Vector)> {
        let corners = &self.corners[..];
        (0..corners.len())
            .map(|index| (corners[index], *corners.get(index + 1).unwrap_or(&corners[0])))
    }

    /// Whether an edge of one has all of the other's corners outside it, by at least the root of `square`.
    fn is_parted(&self, other: &Self, square: i128) -> bool {
        for (one, two) in [(self, other), (other, self)] {
            for (a, b) in one.edges() {
                let edge = b - a;
                let mut inmost = i64::MIN;
                for &corner in &two.corners {
                    inmost = inmost.max(edge.cross(corner - a));
                }
                if a != b
                    && inmost <= 0
                    && i128::from(inmost).pow(2) >= square * i128::from(edge.dot(edge))
                {
                    return true;
                }
            }
        }
        false
    }

    fn hulls_cross(&self, other: &Self) -> bool {
        self.corners.len() + other.corners.len() > 2 && !self.is_parted(other, 0)
    }

    fn squared_distances<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (i128, i128)> + 'a {
        [(self, other), (other, self)].into_iter().flat_map(|(one, two)| {
            one.corners
                .iter()
                .flat_map(|&corner| two.edges().map(move |edge| squared_distance(corner, edge)))
        })
    }

    /// Exact. Touching is not overlap, but a point or a line inside the other is.
    pub fn overlaps(&self, other: &Self) -> bool {
        let reach = i128::from(self.radius + other.radius).pow(2);
        if self.bounds.gap(other.bounds) >= 0 {
            return false;
        }
        if reach == 0 {
            return self.hulls_cross(other);
        }
        !self.is_parted(other, reach)
            && (self.hulls_cross(other)
                || self.squared_distances(other).any(|(square, over)| square < reach * over))
    }

    /// The distance between them, rounded down: 0 if they touch or overlap.
    pub fn gap(&self, other: &Self) -> i64 {
        if self.hulls_cross(other) {
            return 0;
        }
        let squares = self.squared_distances(other).map(|(square, over)| square / over);
        (squares.min().unwrap_or(0).unsigned_abs().isqrt() as i64 - self.radius - other.radius)
            .max(0)
    }

    /// As a polygon with no radius.
    pub fn polygon(&self) -> Self {
        self.polygon_within(0)
    }

    /// As a polygon, with fewer corners if that takes no more than `error` off the radius.
    pub fn polygon_within(&self, error: i64) -> Self {
        if self.radius <= error {
            return Self::new(self.corners.clone(), 0);
        }
        // Corners 30 degrees apart fall short by a 29th of the radius.
        let stride = if self.radius <= 29 * error { 30 / ROUNDING } else { 1 };
        let spokes = SPOKES.iter().step_by(stride).map(|turn| turn.of(Vector::new(self.radius, 0)));
        let corners =
            spokes.flat_map(|spoke| self.corners.iter().map(move |&corner| corner + spoke));
        Self::new(corners.collect(), 0)
    }

    /// The part of its outline on the `side` (1 or -1) of the upright line at `x`.
    pub fn past(&self, x: i64, side: i64) -> Option<Self> {
        let mut kept = Vec::new();
        for (a, b) in self.polygon().edges() {
            let (from, to) = ((a.x - x) * side, (b.x - x) * side);
            kept.extend((from > 0).then_some(a));
            if (from > 0) != (to > 0) {
                kept.push(Vector::new(x, a.y + share(b.y - a.y, from.abs(), (from - to).abs())));
            }
        }
        (!kept.is_empty()).then(|| Self::new(kept, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solid(points: &[(i64, i64)], radius: i64) -> Solid {
        Solid::new(points.iter().map(|&(x, y)| Vector::new(x, y)).collect(), radius)
    }

    #[test]
    fn touching_is_not_overlap() {
        let square = solid(&[(0, 0), (10, 0), (10, 10), (0, 10)], 0);
        for touching in [
            solid(&[(10, 0), (20, 0), (20, 10), (10, 10)], 0),
            solid(&[(13, 14)], 5),
            solid(&[(15, -50), (15, 50)], 5),
            solid(&[(10, 5)], 0),
            solid(&[(0, 20), (20, 0)], 0),
        ] {
            assert!(!square.overlaps(&touching) && !touching.overlaps(&square), "{touching:?}");
            assert!(square.overlaps(&touching.moved(Vector::new(-1, 0))), "{touching:?}");
            assert_eq!(square.gap(&touching), 0);
        }
        assert!(
            !solid(&[(0, 0)], 2).overlaps(&solid(&[(3, 4)], 3))
                && solid(&[(0, 0)], 3).overlaps(&solid(&[(3, 4)], 3))
        );
    }

    #[test]
    fn lines_overlap_only_by_crossing() {
        let line = solid(&[(0, 0), (10, 10)], 0);
        assert!(line.overlaps(&solid(&[(0, 10), (10, 0)], 0)));
        assert!(
            !line.overlaps(&solid(&[(5, 5), (10, 0)], 0))
                && !line.overlaps(&solid(&[(2, 2), (20, 20)], 0))
        );
    }
}
