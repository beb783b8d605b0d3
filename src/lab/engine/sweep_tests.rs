//! A swept arc against dense static sampling, on seeded random limbs.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::meter::Meter;
use super::posture::{FINE, TICK};
use super::search::sweep;
use super::{Moment, Posture};
use crate::lab::Scene;
use crate::lab::geometry::{Solid, Vector};
use crate::lab::scene::Act;

/// As `docs/lab.md` states it.
const TOLERANCE: i64 = 10;
const SAMPLES: i64 = 4096;

fn track() -> impl Strategy<Value = Value> {
    prop::collection::vec((-150..150, -150..150, -50..50, 70..140), 4).prop_map(|keys| {
        (0..)
            .zip(keys)
            .map(|(frame, (x, y, angle, size))| json!({"frame": frame, "x": x, "y": y, "angle": angle, "size": size}))
            .collect()
    })
}

fn hit_box() -> impl Strategy<Value = Value> {
    prop::sample::select(vec![
        json!({"shape": {"circle": [900, 0], "radius": 0}}),
        json!({"shape": {"capsule": [[-400, 100], [700, 0]], "radius": 25}}),
        json!({"shape": {"box": [300, 0], "half": [300, 20], "angle": 30}}),
        json!({"shape": [{"polygon": [[0, 0], [500, 90], [500, -90]]}, {"circle": [600, 0], "radius": 80}]}),
        json!({"x": 100, "half_width": 150, "half_height": 60}),
        json!({"second_bone": "right_elbow"}),
    ])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_arc_misses_nothing_and_adds_little(
        shoulder in track(), weapon in track(), mut hit_box in hit_box(), speed in 40..260i64, moved in (-300..300i64, -300..300i64), left: bool
    ) {
        (hit_box["start"], hit_box["end"], hit_box["bone"]) = (0.into(), 9.into(), "weapon".into());
        let file = json!({"version": 1, "fighters": [{"name": "A", "facing": if left { "left" } else { "right" }}],
            "moves": [{"name": "M", "speed": speed, "poses": {"right_shoulder": shoulder, "weapon": weapon}, "boxes": [hit_box]}]});
        let scene = Scene::from_file(file.to_string().as_bytes()).unwrap();
        let (fighter, action, moved) = (&scene.fighters[0], &scene.moves[0], Vector::new(moved.0, moved.1));
        let moment = |tick, feet| Moment { tick, feet, act: Some(Act { planned: 0, tick: 0, action: 0 }), ..Moment::default() };
        let covered = sweep(fighter, action, &action.boxes[0], [moment(0, Vector::default()), moment(1, moved)], &mut Meter::default()).unwrap().covered;
        let sample = |step| Posture::new(fighter, (moved * FINE).share(step, SAMPLES), Some((action, step * TICK / SAMPLES))).hit_box(&action.boxes[0]);
        let dense: Vec<Solid> = (0..=SAMPLES).flat_map(sample).collect();

        // The hardest targets to find are those that a sample barely overlaps.
        for solid in dense.iter().step_by(37) {
            for target in solid.polygon().corners().iter().step_by(2).map(|&tip| Solid::new(vec![tip], 1)).filter(|target| solid.overlaps(target)) {
                prop_assert!(covered.iter().any(|piece| piece.overlaps(&target)), "missed {target:?}");
            }
        }
        // The farthest that it strays is at its corners, and in the middle of the edges that join
        // two steps.
        for piece in covered.iter().step_by(5).map(Solid::polygon) {
            let middles = piece.corners().windows(2).map(|pair| (pair[0] + pair[1]).share(1, 2));
            for point in middles.chain(piece.corners().iter().copied()).step_by(3) {
                let near = Solid::new(vec![point], TOLERANCE);
                prop_assert!(dense.iter().any(|solid| solid.overlaps(&near)), "strayed to {point:?}");
            }
        }
    }
}
