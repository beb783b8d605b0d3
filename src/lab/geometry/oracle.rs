//! The integer tests against parry2d, on seeded random shapes.

use parry2d_f64::math::{Pose, Vector as Float};
use parry2d_f64::query::{ShapeCastOptions, cast_shapes, intersection_test};
use parry2d_f64::shape::SharedShape;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Solid, Vector};

fn point(most: i64) -> impl Strategy<Value = Vector> {
    (-most..most, -most..most).prop_map(|(x, y)| Vector::new(x, y))
}

/// Circles, capsules, boxes and polygons. parry2d gets the raw points, and finds the hull by
/// itself.
fn shape() -> impl Strategy<Value = (Vec<Vector>, i64)> {
    let upright = (1..600i64, 1..600i64).prop_map(|(x, y)| {
        [(x, y), (-x, y), (-x, -y), (x, -y)].map(|(x, y)| Vector::new(x, y)).to_vec()
    });
    let kinds = prop_oneof![
        (prop::collection::vec(point(600), 1..3), 2..400i64),
        (upright, Just(0)),
        (prop::collection::vec(point(600), 4..9), prop_oneof![Just(0), 1..200i64])
    ];
    (kinds, point(700)).prop_map(|((points, radius), at)| {
        (points.into_iter().map(|point| point + at).collect(), radius)
    })
}

fn float(point: Vector) -> Float {
    Float::new(point.x as f64, point.y as f64)
}

fn theirs((points, radius): &(Vec<Vector>, i64), grown: f64) -> SharedShape {
    let (points, radius): (Vec<_>, _) =
        (points.iter().copied().map(float).collect(), *radius as f64 + grown);
    match points[..] {
        [a] => SharedShape::capsule(a, a, radius),
        [a, b] => SharedShape::capsule(a, b, radius),
        _ if radius == 0.0 => SharedShape::convex_hull(&points).unwrap(),
        _ => SharedShape::round_convex_hull(&points, radius).unwrap(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10_000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn overlap_agrees(a in shape(), b in shape()) {
        let meets = |grown| intersection_test(&Pose::IDENTITY, &*theirs(&a, grown), &Pose::IDENTITY, &*theirs(&b, 0.0)).unwrap().intersecting;
        let (ours, other) = (Solid::new(a.0.clone(), a.1), Solid::new(b.0.clone(), b.1));
        // They may differ only within a hundredth of a thousandth of touching.
        if ours.overlaps(&other) {
            prop_assert!(meets(0.01));
        } else {
            prop_assert!(!meets(0.0) || ours.gap(&other) == 0 && !(a.1 > 0 && meets(-0.01)) && touches(&ours, &other));
        }
    }

    #[test]
    fn a_straight_sweep_agrees(a in shape(), b in shape(), by in point(3000)) {
        let meets = |grown| {
            let (moving, still, options) = (theirs(&a, grown), theirs(&b, 0.0), ShapeCastOptions::with_max_time_of_impact(1.0));
            cast_shapes(&Pose::IDENTITY, float(by), &*moving, &Pose::IDENTITY, Float::ZERO, &*still, options).unwrap().is_some()
        };
        let (ours, other) = (Solid::new(a.0.clone(), a.1).swept(by), Solid::new(b.0.clone(), b.1));
        if ours.overlaps(&other) {
            prop_assert!(meets(0.01));
        } else {
            prop_assert!(!meets(0.0) || touches(&ours, &other));
        }
    }
}

/// Whether a nudge of one thousandth makes them overlap.
fn touches(one: &Solid, other: &Solid) -> bool {
    [(1, 0), (-1, 0), (0, 1), (0, -1)]
        .into_iter()
        .any(|(x, y)| one.moved(Vector::new(x, y)).overlaps(other))
}
