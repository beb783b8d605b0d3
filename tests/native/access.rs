//! Which floors a player can get to.

use hitlens::Aid;
use hitlens::patrol::Patrols;
use serde_json::{Value, json};

use crate::scenes::{int, scenario};

pub fn floor(left: i32, right: i32, y: i32) -> Value {
    json!({"kind": "platform", "from": [left, y], "to": [right, y]})
}

/// The ground, with a portal on it, and then these floors.
fn map(floors: &[Value]) -> Value {
    let terrain = [&[floor(0, 400, 0)], floors].concat();
    json!({"version": 1, "attack": {"weapon": "bow"}, "terrain": terrain, "portals": [[50, 0]]})
}

fn with(mut file: Value, key: &str, value: Value) -> Value {
    file[key] = value;
    file
}

/// Whether the last piece of terrain can be got to.
fn is_reached(file: &Value) -> bool {
    let last = file["terrain"].as_array().unwrap().last().unwrap();
    let start = (int(&last["from"][0]), int(&last["from"][1]));
    let mut strips = Vec::new();
    Patrols::new(&scenario(file)).unwrap().survey_in_stages(|all| strips = all).unwrap();
    let strip = strips.iter().find(|strip| (strip.samples[0].0.x, strip.samples[0].0.y) == start);
    strip.unwrap().reachable
}

#[test]
fn a_jump_rises_77_px_and_93_with_haste_and_teleport_150() {
    for (aid, highest) in [(json!(null), 77), (json!("haste"), 93), (json!("teleport"), 150)] {
        let ledge = |height: i32| with(map(&[floor(100, 200, -height)]), "aid", aid.clone());
        assert!(is_reached(&ledge(highest)), "{aid}");
        assert!(!is_reached(&ledge(highest + 3)), "{aid}");
    }
}

#[test]
fn a_jump_crosses_a_gap_and_a_wider_one_when_it_falls() {
    assert!(is_reached(&map(&[floor(480, 520, 0)])));
    assert!(!is_reached(&map(&[floor(510, 550, 0)])));
    assert!(is_reached(&map(&[floor(540, 570, 300)])));
    assert!(!is_reached(&map(&[floor(700, 900, 300)])));
}

#[test]
fn a_wall_is_jumped_only_if_it_is_low() {
    for (height, is_jumped) in [(60, true), (200, false)] {
        let wall = json!({"kind": "wall", "from": [400, -height], "to": [400, 0]});
        assert_eq!(is_reached(&map(&[wall, floor(401, 600, 0)])), is_jumped);
    }
}

#[test]
fn a_player_drops_through_a_floor_unless_it_forbids_that_or_the_drop_is_too_far() {
    let cellar = |depth: i32| map(&[floor(195, 215, depth)]);
    assert!(is_reached(&cellar(500)));
    assert!(!is_reached(&cellar(700)));
    let mut solid = cellar(500);
    solid["terrain"][0]["no_drop"] = json!(true);
    assert!(!is_reached(&solid));
}

#[test]
fn a_rope_is_caught_in_a_jump_and_is_climbed_or_leapt_from() {
    let roped = |ledge: Value, bottom: i32| {
        with(map(&[ledge]), "ropes", json!([{"x": 150, "top": -398, "bottom": bottom}]))
    };
    assert!(is_reached(&roped(floor(100, 200, -400), -90)));
    assert!(!is_reached(&roped(floor(100, 200, -400), -110)));
    assert!(is_reached(&roped(floor(220, 300, -300), -40)));
    assert!(!is_reached(&roped(floor(350, 400, -300), -40)));
}

#[test]
fn a_passage_leads_one_way_and_an_entrance_is_a_way_in() {
    let roof = map(&[floor(100, 200, -400)]);
    let passage = |from, to| with(roof.clone(), "passages", json!([{"from": from, "to": to}]));
    assert!(is_reached(&passage([300, 0], [150, -410])));
    assert!(!is_reached(&passage([150, -400], [300, 0])));
    assert!(is_reached(&with(roof, "entrances", json!([[150, -430]]))));
}

#[test]
fn with_no_portal_every_floor_within_the_bounds_counts() {
    let roof = with(map(&[floor(100, 200, -400)]), "portals", json!([]));
    assert!(is_reached(&roof));
    assert!(!is_reached(&with(roof, "bounds", json!([0, -300, 400, 100]))));
}

#[test]
fn a_place_that_takes_a_skill_is_listed_only_for_a_class_that_has_it_and_says_so() {
    let mut file = map(&[floor(100, 400, -140)]);
    file["monsters"] = json!([{"monster": "Stump", "x": 300, "y": -140, "patrol": [250, 400]}]);
    let best = |skill: &str| {
        let map = scenario(&with(file.clone(), "attack", json!({"skill": skill})));
        let best = Patrols::new(&map).unwrap().survey().unwrap().best;
        best.into_iter().find(|place| place.at.y == -140)
    };
    assert_eq!(best("Magic Claw"), None);
    let place = best("Cold Beam").unwrap();
    assert_eq!(place.needs, Some(Aid::Teleport));
    assert!(hitlens::words::place_detail(&place).ends_with("It takes Teleport to get there"));
}
