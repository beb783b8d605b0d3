//! Checking a move. The duel's defender is 400 wide, and its box covers x 700 to 900.

use hitlens::lab::move_check::{Cure, Fault, MoveCheck, Stance};
use hitlens::lab::{Scene, presets};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::frames::moves;
use super::{duel, scene};
use crate::scenes::seeded;

fn check(changes: Value) -> MoveCheck {
    scene(&duel(changes)).check_move(None).unwrap()
}

/// The findings against a standing defender.
fn standing(check: &MoveCheck) -> Vec<(Fault, i64, i64, Option<Cure>)> {
    let findings = check.findings.iter().filter(|finding| finding.stance == Stance::Standing);
    findings.map(|finding| (finding.kind, finding.from, finding.to, finding.cure)).collect()
}

fn wall_at(x: i64) -> Value {
    json!([{"from": [x, 0], "to": [x, 3000]}])
}

#[test]
fn a_sound_move_gets_one_line_that_says_what_was_tried() {
    assert_eq!(
        check(json!({})).explanation(),
        "M has no faults. It was tried at every distance from 0.61 out past its reach of 1.1, against a \
         defender standing, crouching and in the air, with no wall in its way.\n\
         It lands 33 ms after it starts, which is too fast for a reaction of 250 ms."
    );
    assert!(check(json!({"b.y": 5000})).explanation().starts_with("M never lands."));
    let low = check(json!({"b.y": -700})).scope();
    assert!(low.ends_with("It never lands on one who is in the air."), "{low}");
}

#[test]
fn a_dead_zone_is_exact_whichever_way_the_attacker_faces_and_whatever_the_defender_does() {
    let far = check(json!({"b.x": 1500}));
    assert_eq!(standing(&far), [(Fault::DeadZone, far.tried[0].from, 1200, None)]);
    assert_eq!(far.tried[0].reach, Some(1799));
    let busy = json!({"b.x": 1500, "a.facing": "left", "a.x": 70, "d.guard": true, "d.dummy": true, "d.stance": "crouching"});
    assert_eq!(check(busy), far);
}

#[test]
fn a_hurt_box_that_is_held_out_hides_no_distance_and_a_wide_trunk_keeps_others_off() {
    let trunk = |half: i64| json!({"shape": {"box": [0, 800], "half": [half, 800]}});
    let lance = json!({"shape": {"circle": [2000, 100], "radius": 50}});
    for fighter in ["a.hurt", "d.hurt"] {
        let far = check(json!({"b.x": 1500, fighter: [trunk(200), lance]}));
        assert_eq!(standing(&far), [(Fault::DeadZone, 606, 1200, None)], "{fighter}");
    }
    let giant = check(json!({"b.x": 1500, "a.hurt": [trunk(1300)]}));
    assert_eq!((giant.tried[0].from, standing(&giant)), (1400, vec![]));
}

#[test]
fn a_move_that_lands_only_where_the_bodies_overlap_is_tried_there() {
    let throw = check(json!({"b.x": 150}));
    assert_eq!((throw.verdict().as_str(), throw.reach()), ("M has no faults.", Some(449)));
}

#[test]
fn a_wall_counts_as_tried_only_if_it_is_in_the_moves_way() {
    let is_tried =
        |x, wall_check| check(json!({"walls": wall_at(x), "m.wall_check": wall_check})).has_walls;
    assert_eq!([is_tried(800, false), is_tried(800, true)], [true; 2]);
    assert_eq!([is_tried(1500, false), is_tried(-500, false)], [false; 2]);
}

#[test]
fn a_fast_projectile_tunnels_between_its_ticks_however_narrow_the_gap() {
    let shot = |speed: i64| check(json!({"b.flight": {"velocity": [speed, 0], "ticks": 3}}));
    let tunnels = |from, to| (Fault::Tunnels, from, to, Some(Cure::Sweep));
    assert_eq!(standing(&shot(1000)), [tunnels(1100, 1500), tunnels(2100, 2500)]);
    assert_eq!(standing(&shot(600)), [tunnels(1100, 1100), tunnels(1700, 1700)]);
    assert_eq!(standing(&shot(599)), []);
}

#[test]
fn a_box_repeats_only_if_it_lands_more_often_than_it_asks_to() {
    let lasting = |hits: i64| check(json!({"b.end": 5, "b.hits": hits, "m.hit_once": false}));
    assert_eq!(standing(&lasting(2)), [(Fault::Repeats, 606, 1099, Some(Cure::HitOnce))]);
    assert_eq!(standing(&lasting(3)), []);
}

#[test]
fn a_wall_is_passed_only_where_it_stands_between_the_two() {
    let through = |from, to, cure| [(Fault::ThroughWalls, from, to, cure)];
    let walled = check(json!({"walls": wall_at(800)}));
    assert_eq!(standing(&walled), through(781, 1099, Some(Cure::WallCheck)));
    assert_eq!(check(json!({"walls": wall_at(800), "m.wall_check": true})).findings, []);
    assert_eq!(check(json!({"walls": wall_at(1500)})).findings, []);

    let flight = json!({"velocity": [100, 0], "ticks": 2});
    let from_beyond =
        check(json!({"walls": wall_at(300), "b.flight": flight, "m.wall_check": true}));
    assert_eq!(standing(&from_beyond), through(606, 1199, None));
}

#[test]
fn each_lesson_about_a_fault_has_it_before_and_not_after() {
    for (key, fault) in [
        ("swept-blade", Fault::Tunnels),
        ("tunnelling", Fault::Tunnels),
        ("wall-check", Fault::ThroughWalls),
        ("hit-once", Fault::Repeats),
    ] {
        let lesson = presets().iter().find(|preset| preset.key == key).unwrap();
        let has_it = |scene: Scene| {
            scene.check_move(None).unwrap().findings.iter().any(|one| one.kind == fault)
        };
        assert_eq!((has_it(lesson.before()), has_it(lesson.after())), (true, false), "{key}");
    }
}

#[test]
fn the_time_to_land_is_held_against_the_scenes_reaction_time() {
    let speed = |changes| check(changes).speed().unwrap();
    let late = json!({"b.start": 15, "b.end": 16, "a.acts": [{"tick": 9, "move": "M"}]});
    assert_eq!(speed(late), "It lands 250 ms after it starts, so a reaction of 250 ms is in time.");
    assert_eq!(
        speed(json!({"b.flight": {"velocity": [100, 0], "ticks": 11}, "reaction_ms": 100})),
        "It lands 33 to 200 ms after it starts, so a reaction of 100 ms is in time only at some distances."
    );
}

#[test]
fn a_check_that_cannot_be_made_says_why() {
    let refusal = |changes| scene(&duel(changes)).check_move(None).unwrap_err().to_string();
    assert_eq!(refusal(json!({"b.type": "proximity"})), "nobody performs a move that can hit");
    assert_eq!(refusal(json!({"b.end": 1300})), "the move: past the limit of 1,200 ticks");
    let crowd: Vec<_> = (0..16).map(|index| json!({"circle": [index, 0], "radius": 50})).collect();
    let hurt = vec![json!({"shape": crowd}); 32];
    let heavy = json!({"b.end": 1200, "b.shape": crowd, "d.hurt": hurt});
    assert!(refusal(heavy).starts_with("the check: past the limit of 15,000,000 steps of work"));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_prints_findings_and_can_fail_on_them() {
    use crate::cli::hitlens;
    let file = duel(
        json!({"b.x": 1500, "moves.1": {"name": "Near", "boxes": [super::strike(json!({}))]}}),
    )
    .to_string();
    let printed = hitlens(&["lab", "-", "--check", "--json", "--reaction", "300"], &file).unwrap();
    let check: Value = serde_json::from_str(&printed).unwrap();
    let first =
        json!({"kind": "dead_zone", "stance": "standing", "from": 606, "to": 1200, "cure": null});
    assert_eq!((&check["findings"][0], &check["reaction_ms"]), (&first, &json!(300)));
    let sound = hitlens(&["lab", "-", "--check", "--strict", "--script", "near"], &file).unwrap();
    assert!(sound.starts_with("Near has no faults."));

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hitlens"));
    let strict = command.args(["lab", &file, "--check", "--strict"]).output().unwrap();
    assert_eq!(strict.status.code(), Some(1));
    assert!(strict.stdout.starts_with(b"M has a dead zone."));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_run_at_any_distance_agrees_with_the_findings(mut file in moves(), offsets in prop::collection::vec(0..2500i64, 12)) {
        let check = scene(&file).check_move(None).unwrap();
        for (tried, offset) in check.tried.iter().cycle().zip(offsets) {
            let distance = tried.from + offset;
            file["fighters"][1] = json!({"name": "D", "x": distance, "y": tried.height, "facing": "left", "stance": tried.stance});
            let hits = |file: &Value| scene(file).run().unwrap().events.into_iter().filter(|event| event.outcome == hitlens::Verdict::Hit).map(|hit| hit.hit_box).collect::<Vec<_>>();
            let mut swept = file.clone();
            if file["moves"][0]["search"] == "static" {
                swept["moves"][0]["search"] = json!("swept");
            }
            let (own, with_sweep) = (hits(&file), hits(&swept));
            let boxes = file["moves"][0]["boxes"].as_array().unwrap();
            let repeats = boxes.iter().enumerate().any(|(index, hit_box)| own.iter().filter(|&&hit| hit == index).count() as u64 > hit_box["hits"].as_u64().unwrap());
            let expected = match (own.is_empty(), with_sweep.is_empty()) {
                (false, _) => repeats.then_some(Fault::Repeats),
                (true, false) => Some(Fault::Tunnels),
                (true, true) => (tried.reach > Some(distance)).then_some(Fault::DeadZone),
            };
            let found = check.findings.iter().find(|one| one.stance == tried.stance && (one.from..=one.to).contains(&distance));
            prop_assert_eq!(found.map(|one| one.kind), expected, "{:?} at {}", tried.stance, distance);
            prop_assert!(own.is_empty() || tried.reach >= Some(distance));
        }
    }
}
