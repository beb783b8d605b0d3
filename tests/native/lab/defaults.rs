//! With nothing else set, a parry or a block box does what a designer expects.

use hitlens::lab::templates::templates;
use serde_json::{Value, json};

use super::{logs, scene};

/// Each template that strikes, with each weapon that it takes.
fn attacks() -> Vec<Value> {
    let all = templates();
    let striking = all.moves.iter().filter(|template| template.attack.is_some());
    let mut moves: Vec<_> = striking
        .flat_map(|template| all.weapons.iter().map(|weapon| json!(template.with(weapon).unwrap())))
        .collect();
    moves.dedup();
    moves
}

/// The hits on a defender who faces the attack, and has these other keys.
fn hits(attack: &Value, distance: i64, keys: &[(&str, &Value)]) -> usize {
    let mut file = json!({
        "version": 1,
        "fighters": [
            {"name": "A", "armed": true, "acts": [{"move": attack["name"]}]},
            {"name": "D", "x": distance, "facing": "left"}
        ],
        "moves": [attack, {"name": "Kick", "frames": 60, "poses": {"left_hip": [{"frame": 0, "angle": 72}]}}]
    });
    for (key, value) in keys {
        file["fighters"][1][key] = (*value).clone();
    }
    scene(&file).run().unwrap().hits()
}

fn is_stopped_wherever_it_lands(attack: &Value, step: usize, keys: &[(&str, &Value)]) -> usize {
    let landing: Vec<_> =
        (0..4_200).step_by(step).filter(|&distance| hits(attack, distance, keys) > 0).collect();
    for &distance in &landing {
        for defence in ["parry", "block"] {
            let held = hits(attack, distance, &[keys, &[(defence, &json!(true))]].concat());
            assert_eq!(
                held, 0,
                "{} at {distance} against a {defence}, with {keys:?}",
                attack["name"]
            );
        }
    }
    landing.len()
}

#[test]
fn a_held_parry_or_block_box_stops_every_template_at_every_distance() {
    for attack in attacks() {
        assert!(is_stopped_wherever_it_lands(&attack, 50, &[]) >= 10, "{}", attack["name"]);
    }
}

#[test]
fn it_does_so_in_any_stance_pose_or_body() {
    let wide = json!([{"shape": {"box": [0, 1200], "half": [900, 1200]}}]);
    for (key, value) in [
        ("stance", json!("crouching")),
        ("y", json!(600)),
        ("acts", json!([{"move": "Kick"}])),
        ("hurt", wide),
    ] {
        let landings = attacks()
            .into_iter()
            .map(|attack| is_stopped_wherever_it_lands(&attack, 450, &[(key, &value)]));
        assert!(landings.sum::<usize>() >= 10, "{key}");
    }
}

#[test]
fn a_low_wall_does_not_hide_a_parry_box_from_a_hit_to_the_head() {
    let low = json!([{"from": [600, 0], "to": [600, 1200]}]);
    let head = json!({"region": "head", "shape": {"circle": [0, 1700], "radius": 200}});
    logs!({"walls": low, "m.wall_check": true, "d.hurt.1": head, "b.half_height": 900, "d.parry": true} => "parried", "parried", "wall");
}

#[test]
fn a_dummy_stops_a_ray_that_goes_nowhere_near_it() {
    logs!({"m.search": "hitscan", "b.y": 5000, "d.dummy": true, "d.block": true} => "block_box", "block_box");
}

#[test]
fn a_box_with_a_shape_of_its_own_covers_only_that() {
    let high = json!({"box": [300, 700], "half": [50, 100]});
    logs!({"d.block_box": high, "d.block": true} => "landed");
}
