use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenes::*;

fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![vec![]] };
    orders(last)
        .iter()
        .flat_map(|order| {
            (0..count).map(move |place| [&order[..place], &[last], &order[place..]].concat())
        })
        .collect()
}

/// Runs the engine on every animation and every arrival order.
fn counted(file: &Value) -> Vec<f64> {
    let monsters = list(&file["monsters"]);
    let (mut hits, mut runs) = (vec![0; monsters.len()], 0);
    let mut one = file.clone();
    for action in animations(&file["attack"]) {
        one["attack"]["action"] = action;
        for order in orders(monsters.len()) {
            one["monsters"] = order.iter().map(|&index| monsters[index].clone()).collect();
            scenario(&one)
                .scene()
                .unwrap()
                .trace()
                .hits
                .iter()
                .for_each(|&place| hits[order[place]] += 1);
            runs += 1;
        }
    }
    hits.into_iter().map(|count| f64::from(count) / f64::from(runs)).collect()
}

fn assert_exact(file: &Value) {
    let (odds, expected) = (answer(file).odds(), counted(file));
    let found: Vec<_> = odds.monsters.iter().map(|monster| monster.chance).collect();
    assert!(
        found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-9),
        "{found:?} is not {expected:?} in {file}"
    );
    assert!((odds.expected_hits - expected.iter().sum::<f64>()).abs() < 1e-9);
}

/// A skill with few slots, so that six monsters are enough to contest them.
fn with_slots(mut file: Value, mut skill: Value, slots: u32) -> Value {
    (skill["id"], skill["name"], skill["max_level"], skill["targets"]) =
        (json!(1), json!("Test"), json!(1), json!([[1, slots]]));
    file["imported"] = json!({"skills": [skill]});
    file["attack"] = json!({"skill": 1, "imported_skill": true, "weapon": "wand"});
    file
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn equal_a_count_over_all_animations_and_orders(file in scene(6)) {
        assert_exact(&file);
    }

    #[test]
    fn a_contested_splash_is_exact(file in scene(5), slots in 1..4u32) {
        let skill = json!({"shape": "cone_then_splash", "checks_terrain": true, "range": [[1, 300]], "splash": [[1, [-200, -100, 200, 100]]]});
        assert_exact(&with_slots(file, skill, slots));
    }

    #[test]
    fn a_contested_jump_to_the_head_is_exact(mut file in scene(5), slots in 1..4u32) {
        file["rules"] = json!("bands");
        assert_exact(&with_slots(file, json!({"shape": "swing_then_box", "box": [[1, [-200, -90, 200, 60]]]}), slots));
    }
}

#[test]
fn the_open_monster_has_six_chances_in_seven() {
    let presets: Value = serde_json::from_str(include_str!("../../data/presets.json")).unwrap();
    let answer = answer(&presets["presets"][0]["scenario"]);
    assert!((answer.odds().monsters[6].chance - 6.0 / 7.0).abs() < 1e-12);
    assert!(
        hitlens::words::odds_table(&answer, &answer.odds())
            .contains("#7 Stump  86%  6 in 7  6 in 7 arrival orders give it a slot")
    );
}

#[test]
fn the_working_counts_animations() {
    let answer = answer(
        &json!({"version": 1, "attack": {"weapon": "spear"}, "monsters": [{"monster": 6, "x": 148, "y": 0}]}),
    );
    assert!(
        hitlens::words::odds_table(&answer, &answer.odds()).contains("3 of 5 animations reach it")
    );
}
