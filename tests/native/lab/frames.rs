//! Exported frames, read by the example that a game would copy.

use hitlens::lab::presets;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{duel, hits, scene, strike};
use crate::scenes::seeded;

#[path = "../../../examples/frames.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod example;

fn exported(file: &Value) -> Value {
    serde_json::from_str(&scene(file).to_frames(None).unwrap()).unwrap()
}

fn hit_boxes() -> impl Strategy<Value = Value> {
    let shape = prop_oneof![
        (0..900, 1..120).prop_map(|(x, radius)| json!({"circle": [x, 0], "radius": radius})),
        (200..900, 1..60)
            .prop_map(|(x, radius)| json!({"capsule": [[80, 0], [x, 0]], "radius": radius})),
        (0..700, 20..200).prop_map(|(x, half)| json!({"box": [x, 0], "half": [half, 70]})),
        (0..700, 0..90)
            .prop_map(|(x, angle)| json!({"box": [x, 0], "half": [150, 40], "angle": angle})),
    ];
    let flight = prop::option::weighted(0.2, (60..900, -40..40, 2..30));
    (shape, flight, 1..7, 1..4, 1..3, 1..3, 0..2).prop_map(|(shape, flight, start, lasts, id, hits, row)| {
        let flight = flight.map(|(x, y, ticks)| json!({"velocity": [x, y], "ticks": ticks}));
        json!({"start": start, "end": start + lasts, "bone": "weapon", "shape": shape, "flight": flight,
               "id": id, "hits": hits, "attack_row": row, "priority": row})
    })
}

/// A scene in which `A` swings a weapon at `D`. Both have the stand-in body.
pub fn moves() -> impl Strategy<Value = Value> {
    let search = prop::sample::select(vec!["static", "static", "swept", "swept", "hitscan"]);
    let boxes = prop::collection::vec(hit_boxes(), 1..4);
    (boxes, search, 60..250, 0..400, any::<bool>(), 20..130, -60..20).prop_map(|(boxes, search, speed, travel, hit_once, from, to)| {
        json!({
            "version": 1,
            "attacks": [{"row": 0, "damage": 100}, {"row": 1, "damage": 35}],
            "fighters": [{"name": "A", "acts": [{"move": "M"}]}, {"name": "D", "x": 1000, "facing": "left"}],
            "moves": [{"name": "M", "frames": 11, "search": search, "range": 1500, "speed": speed, "travel": travel,
                       "hit_once": hit_once, "boxes": boxes,
                       "poses": {"right_shoulder": [{"frame": 1, "angle": from}, {"frame": 9, "angle": to}]}}]
        })
    })
}

/// Hurt boxes as a designer might edit them: held far out, armored, and tied in priority.
pub fn bodies() -> impl Strategy<Value = Value> {
    let armored = prop::bool::weighted(0.2);
    let hurt = (-200..1200, 200..1800, 60..300, 0..2, 50..300, armored).prop_map(
        |(x, y, radius, priority, percent, armored)| {
            json!({"region": format!("r{percent}"), "shape": {"circle": [x, y], "radius": radius},
                   "priority": priority, "damage_percent": percent, "armored": armored})
        },
    );
    prop::collection::vec(hurt, 2..7).prop_map(Value::from)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_example_gives_the_labs_own_hits(mut file in moves(), distances in prop::array::uniform3(450..2200i32)) {
        file["ticks"] = json!(60);
        let frames: example::Frames = serde_json::from_str(&scene(&file).to_frames(None).unwrap()).unwrap();
        for distance in distances {
            file["fighters"][1]["x"] = json!(distance);
            let log = scene(&file).run().unwrap();
            // The example does not stop a ray at its first region, which decides the damage.
            let is_ray = file["moves"][0]["search"] == "hitscan";
            let compared = |tick: usize, damage: Option<u64>| (tick, if is_ray { None } else { damage });
            let ours = hits(&log).into_iter().map(|(tick, _, _, damage)| compared(tick as usize, Some(damage.into())));
            let theirs = example::play(&frames.moves[0], frames.target(), distance.into());
            let theirs = theirs.into_iter().map(|hit| compared(hit.tick, hit.damage));
            prop_assert_eq!(Vec::from_iter(theirs), Vec::from_iter(ours), "at {}", distance);
        }
    }

    #[test]
    fn the_example_hits_the_defenders_edited_body_as_the_lab_does(mut file in moves(), body in bodies(), distance in 1300..2200i32, is_swept: bool) {
        file["fighters"][1] = json!({"name": "D", "x": distance, "facing": "left", "hurt": body});
        file["moves"][0]["search"] = json!(if is_swept { "swept" } else { "static" });
        file["moves"][0]["boxes"].as_array_mut().unwrap().iter_mut().for_each(|own| own["flight"] = Value::Null);
        let frames: example::Frames = serde_json::from_str(&scene(&file).to_frames(None).unwrap()).unwrap();
        let log = scene(&file).run().unwrap();
        let ours = hits(&log).into_iter().map(|(tick, _, _, damage)| (tick as usize, Some(damage.into())));
        let theirs = example::play(&frames.moves[0], frames.target(), distance.into());
        prop_assert_eq!(Vec::from_iter(theirs.into_iter().map(|hit| (hit.tick, hit.damage))), Vec::from_iter(ours));
    }
}

#[test]
fn every_fighters_own_boxes_are_exported_facing_right() {
    let file = exported(&duel(json!({"d.block_box": {"circle": [300, 100], "radius": 50}})));
    let [attacker, defender] = [0, 1].map(|index| &file["bodies"][index]);
    assert_eq!((&file["defender"], &attacker["rest"]), (&json!(1), &file["rest"]));
    assert_eq!(
        defender["rest"][0]["points"],
        json!([[-200, 0], [200, 0], [200, 1600], [-200, 1600]])
    );
    assert_eq!(defender["block_box"], json!([{"points": [[300, 1000]], "radius": 50}]));
    assert_eq!(defender["parry_box"][0]["points"][2], json!([400, 1620]));
}

#[test]
fn a_frame_is_measured_from_the_feet_facing_right_with_speed_applied() {
    let changes = json!({"a.x": 500, "a.facing": "left", "m.frames": 4, "m.speed": 50, "m.travel": 100, "m.dodge": [0, 1],
                         "m.boxes.1": strike(json!({"type": "proximity"})), "attacks.0.hit_stun": 9});
    let file = exported(&duel(changes));
    let action = &file["moves"][0];
    let column = |key: &str| {
        Value::from_iter(
            action["frames"].as_array().unwrap().iter().map(|frame| frame[key].clone()),
        )
    };
    assert_eq!(column("travel"), json!([0, 20, 40, 60, 80, 100, 100, 100]));
    assert_eq!(column("dodging"), json!([true, true, false, false, false, false, false, false]));
    let hit = json!([{"id": 1, "box": 0, "points": [[700, 800], [900, 800], [900, 1000], [700, 1000]], "radius": 0, "damage": 100, "origin": [30, 1270]}]);
    assert_eq!(column("hit"), json!([[], [], [], [], hit, hit, [], []]));
    assert_eq!(action["frames"][4]["sensors"][0]["box"], 1);
    assert_eq!(action["frames"][7]["hurt"], file["rest"]);
    assert_eq!(
        (&file["rest"][0]["points"], &action["boxes"][0]["attack"]["hit_stun"]),
        (&json!([[60, 1570]]), &json!(9))
    );
}

#[test]
fn every_lesson_exports_every_move() {
    for preset in presets() {
        let file = json!(preset.after());
        let names = |file: &Value| {
            Vec::from_iter(
                file["moves"].as_array().unwrap().iter().map(|action| action["name"].clone()),
            )
        };
        assert_eq!(names(&exported(&file)), names(&file), "{}", preset.key);
    }
}

#[test]
fn an_export_past_a_limit_is_refused_and_one_move_can_still_be_had() {
    let long = scene(&duel(json!({"moves.1": {"name": "Long", "frames": 1201}})));
    assert_eq!(
        long.to_frames(None).unwrap_err().to_string(),
        "the move \"Long\": past the limit of 1,200 ticks"
    );
    let mut file = duel(json!({}));
    file["moves"]
        .as_array_mut()
        .unwrap()
        .extend((0..40).map(|index| json!({"name": index.to_string(), "frames": 1000})));
    let refusal = scene(&file).to_frames(None).unwrap_err().to_string();
    assert!(refusal.starts_with("the export: past the limit of 500,000 shapes"), "{refusal}");
    assert!(scene(&file).to_frames(Some("M")).is_ok() && long.to_frames(Some("M")).is_ok());
}

#[test]
fn a_move_that_is_too_much_work_to_export_is_named() {
    let keys: Vec<_> =
        (0..100).map(|key| json!({"frame": key * 10, "angle": key % 2 * 3000})).collect();
    let far = json!({"start": 0, "end": 1000, "bone": "left_hand", "x": 90_000, "half_width": 100, "half_height": 100});
    let whirl = json!({"name": "Whirl", "search": "swept", "boxes": vec![far; 8], "poses": {"left_shoulder": keys}});
    let refusal = scene(&duel(json!({"moves.1": whirl}))).to_frames(None).unwrap_err().to_string();
    assert!(
        refusal.starts_with("the move \"Whirl\": past the limit of 5,000,000 steps"),
        "{refusal}"
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_command_exports_a_scene_or_rows() {
    let file = duel(json!({}));
    let printed =
        crate::cli::hitlens(&["lab", "-", "--export", "frames"], &file.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), exported(&file));
    let rows =
        ["lab", "tests/fixtures/lab/rows.json", "--export", "frames", "--script", "two_kicks"];
    let printed: Value = serde_json::from_str(&crate::cli::hitlens(&rows, "").unwrap()).unwrap();
    assert_eq!(
        (&printed["moves"][0]["name"], &printed["moves"][1]),
        (&json!("TWO_KICKS"), &Value::Null)
    );
}
