use std::collections::HashMap;

use hitlens::geometry::{Facing, Stance};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenes::*;

fn places(file: &Value) -> Vec<(i32, i32)> {
    let on = |piece: &Value| {
        let mut ends = [&piece["from"], &piece["to"]].map(|end| (int(&end[0]), int(&end[1])));
        if piece["kind"] == "platform" {
            ends.sort();
        }
        let [(ax, ay), (bx, by)] = ends;
        (ax..=bx)
            .filter(move |_| ax < bx)
            .map(move |x| (x, ay + ((by - ay) * (x - ax)).div_euclid(bx - ax)))
    };
    list(&file["terrain"]).iter().flat_map(on).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equal_the_plain_engine_at_every_position(file in scene(10)) {
        let scene = scenario(&file).scene().unwrap();
        let stances = places(&file).into_iter().flat_map(|(x, y)| [Facing::Left, Facing::Right].map(|facing| Stance::new(x, y, facing)));
        let plain: HashMap<_, _> = stances.map(|stance| (stance, scene.hits_from(stance).len())).filter(|(_, hits)| *hits > 0).collect();
        let spots = scene.spots().unwrap();
        let mut found = HashMap::new();
        for stretch in &spots.stretches {
            let positions = stretch.positions();
            prop_assert!(positions.iter().map(|feet| feet.x).eq(stretch.from.x..=stretch.to.x));
            found.extend(positions.into_iter().map(|feet| (Stance::at(feet, stretch.facing), stretch.hits)));
        }
        prop_assert_eq!(spots.best, plain.values().copied().max().unwrap_or(0));
        prop_assert_eq!(spots.positions, places(&file).len());
        prop_assert!(found == plain);
    }
}

#[test]
fn a_stretch_runs_on_across_a_joint() {
    let file = json!({"version": 1, "attack": {"skill": 4201003}, "monsters": [{"monster": 6, "x": 0, "y": 0}],
        "terrain": [{"kind": "platform", "from": [-50, 0], "to": [-13, 0]}, {"kind": "platform", "from": [-300, 0], "to": [-50, 0]}]});
    let found: Vec<_> = scenario(&file)
        .scene()
        .unwrap()
        .spots()
        .unwrap()
        .stretches
        .iter()
        .map(|one| (one.from.x, one.to.x, one.facing))
        .collect();
    assert_eq!(found, [(-125, -13, Facing::Right)]);
}

#[test]
fn more_than_a_million_positions_are_refused() {
    let floors: Vec<_> = (0..5)
        .map(|y| json!({"kind": "platform", "from": [-100_000, y], "to": [100_000, y]}))
        .collect();
    let refusal = scenario(&json!({"version": 1, "attack": {"weapon": "bow"}, "terrain": floors}))
        .scene()
        .unwrap()
        .spots()
        .unwrap_err();
    assert_eq!(refusal.to_string(), "the floors: past the limit of 1,000,000 places to stand");
}
