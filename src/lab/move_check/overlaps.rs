//! The distances at which boxes would overlap a body that holds still. They say where runs are worth
//! making, so that a check steps over no stretch, however narrow.

use crate::lab::geometry::{Solid, Vector};

/// Whole distances from the first to the last, which is included.
pub(super) type Stretch = [i64; 2];

/// How far a body would have to be moved, the way that `sign` points, for each of its solids to overlap
/// each of `covered`.
pub(super) fn distances(covered: &[Solid], body: &[Solid], sign: i64) -> Vec<Stretch> {
    let pairs = covered.iter().flat_map(|own| body.iter().map(move |other| (own, other)));
    let level = pairs.filter(|(own, other)| {
        own.bounds.low.y < other.bounds.high.y && other.bounds.low.y < own.bounds.high.y
    });
    // Two convex shapes overlap at just those shifts that are inside their Minkowski difference.
    let difference = |(own, other): (&Solid, &Solid)| {
        let corners = own.corners().iter().flat_map(|&ours| {
            other.corners().iter().map(move |&theirs| (ours - theirs).facing(sign))
        });
        Solid::new(corners.collect(), own.radius() + other.radius())
    };
    covered_by(level.filter_map(|pair| on_floor(&difference(pair))).collect(), 1)
}

/// The part of the line y = 0 that is inside a solid.
fn on_floor(solid: &Solid) -> Option<Stretch> {
    let radius = solid.radius() as f64;
    let float = |point: Vector| (point.x as f64, point.y as f64);
    let corners = solid.corners();
    let mut crossings = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let (x, y) = float(corner);
        if y.abs() <= radius {
            let half = (radius * radius - y * y).sqrt();
            crossings.extend([x - half, x + half]);
        }
        let (dx, dy) = float(corners[(index + 1) % corners.len()] - corner);
        if dy != 0.0 {
            // The edge, pushed outwards by the radius.
            let scale = radius / (dx * dx + dy * dy).sqrt();
            let along = -(y - dx * scale) / dy;
            if (0.0..=1.0).contains(&along) {
                crossings.push(x + dy * scale + along * dx);
            }
        }
    }
    let first = crossings.iter().copied().reduce(f64::min)?.floor() as i64 + 1;
    let last = crossings.into_iter().reduce(f64::max)?.ceil() as i64 - 1;
    (first <= last).then_some([first, last])
}

/// The distances that are in at least `count` of the stretches, in order.
pub(super) fn covered_by(stretches: Vec<Stretch>, count: i64) -> Vec<Stretch> {
    let edges = stretches.into_iter().flat_map(|[first, last]| [(first, 1), (last + 1, -1)]);
    let mut edges: Vec<(i64, i64)> = edges.collect();
    edges.sort_unstable();
    let mut covered = Vec::new();
    let mut depth = 0;
    let mut opened = None;
    for here in edges.chunk_by(|a, b| a.0 == b.0) {
        let distance = here[0].0;
        depth += here.iter().map(|(_, change)| change).sum::<i64>();
        if depth >= count {
            opened.get_or_insert(distance);
        } else if let Some(first) = opened.take() {
            covered.push([first, distance - 1]);
        }
    }
    covered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distances_are_those_at_which_the_exact_test_overlaps() {
        let solid = |points: &[(i64, i64)], radius| {
            Solid::new(points.iter().map(|&(x, y)| Vector::new(x, y)).collect(), radius)
        };
        let shapes = [
            solid(&[(31, 7)], 0),
            solid(&[(5, 12)], 17),
            solid(&[(-20, -30), (40, 33)], 6),
            solid(&[(0, 0), (30, 0), (30, 20), (0, 20)], 0),
            solid(&[(3, -9), (44, 5), (9, 28)], 4),
        ];
        for (own, other) in
            shapes.iter().flat_map(|own| shapes[1..].iter().map(move |other| (own, other)))
        {
            for sign in [1, -1] {
                let found = distances(std::slice::from_ref(own), std::slice::from_ref(other), sign);
                for distance in -150..150 {
                    let is_found =
                        found.iter().any(|&[first, last]| (first..=last).contains(&distance));
                    let moved = other.moved(Vector::new(distance * sign, 0));
                    assert_eq!(is_found, own.overlaps(&moved), "{own:?} {other:?} {distance}");
                }
            }
        }
    }
}
