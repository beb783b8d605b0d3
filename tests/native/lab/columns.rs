//! Each column of the Street Fighter IV table, from a row of grid text to its effect.

use hitlens::lab::{Opponent, Rows};
use serde_json::{Value, json};

use super::rows::grid_row;
use super::{first_event, hits, log, logs, reasons, strike};

/// The box that a grid row becomes. By default it is the duel's own.
fn imported(cells: &[(&str, &str)]) -> Value {
    let scene = Rows::from_file(grid_row(cells).as_bytes())
        .unwrap()
        .scene(Opponent::StandIn, false)
        .unwrap();
    serde_json::from_str::<Value>(&scene.to_file()).unwrap()["moves"][0]["boxes"][0].take()
}

fn lands(cells: &[(&str, &str)]) -> bool {
    log(json!({"b": imported(cells)})).hits() > 0
}

#[test]
fn a_box_is_live_from_s_until_e() {
    let events = log(json!({"b": imported(&[("S", "10"), ("E", "12")])})).events;
    assert_eq!(events.iter().map(|event| event.tick).collect::<Vec<_>>(), [10, 11]);
    assert!(!lands(&[("S", "2"), ("E", "2")]));
}

#[test]
fn x_and_y_are_the_centre_and_y_points_up() {
    assert_eq!([lands(&[("X", "0.7")]), lands(&[("X", "0.701")])], [false, true]);
    // The waist is 0.9 up, and the defender is 1.6 tall.
    assert_eq!(
        ["0.8", "0.799", "-0.999", "-1"].map(|y| lands(&[("Y", y)])),
        [false, true, true, false]
    );
}

#[test]
fn width_and_height_are_half_sizes() {
    assert_eq!(
        ["0.15", "0.151"].map(|width| lands(&[("X", "0.65"), ("Width", width)])),
        [false, true]
    );
    assert_eq!(
        ["0.15", "0.151"].map(|height| lands(&[("Y", "0.85"), ("Height", height)])),
        [false, true]
    );
}

#[test]
fn a_stretching_limb_grows_its_box() {
    logs!({"b.x": 600, "m.poses": {"waist": [{"frame": 0, "size": 200}]}} =>);
    logs!({"b.x": 600, "m.poses": {"waist": [{"frame": 0, "size": 201}]}} => "landed");
}

#[test]
fn a_size_of_zero_is_that_of_the_parts_hurt_box() {
    // The waist's hurt box has a radius of 0.155.
    assert_eq!(["0.645", "0.646"].map(|x| lands(&[("X", x), ("Width", "0")])), [false, true]);
    assert_eq!(["0.855", "0.854"].map(|y| lands(&[("Y", y), ("Height", "0")])), [false, true]);
}

#[test]
fn unknown_and_unused_columns_have_no_effect() {
    let odd = imported(&[
        ("Rotation", "45"),
        ("Unused", "9"),
        ("HitboxEffect", "70"),
        ("Unused2", "3"),
        ("HitFlags", "0x12003"),
        ("X", "0.701"),
    ]);
    assert_eq!(log(json!({"b": odd})).to_json(), log(json!({"b.x": 701})).to_json());
}

#[test]
fn an_id_is_spent_for_one_defender_until_the_move_ends() {
    let later = |id| imported(&[("S", "4"), ("E", "5"), ("ID", id)]);
    logs!({"m.boxes.1": later("1")} => "landed", "already_hit");
    logs!({"m.boxes.1": later("1"), "m.hit_once": false} => "landed", "landed");
    logs!({"m.boxes.1": later("2")} => "landed", "landed");
    logs!({"m.boxes.1": later("1"), "d.guard": true} => "guarded", "already_hit");
    logs!({"m.boxes.1": later("1"), "d.dodge": [2, 3]} => "dodge", "landed");
    logs!({"a.acts": [{"move": "M"}, {"tick": 3, "move": "M"}]} => "landed", "landed");
    let other = json!({"name": "Other", "x": 900, "prop": true, "dodge": [0, 3], "hurt": [{"shape": {"circle": [0, 900], "radius": 9}}]});
    assert_eq!(
        hits(&log(json!({"fighters.2": other, "b.end": 4}))),
        [(2, "D", "body", 100), (3, "Other", "body", 100)]
    );
}

#[test]
fn juggle_must_rise() {
    let count = |juggles: [&str; 3], together: bool| {
        let row = |index: usize| {
            let start = if together { 2 } else { 2 * index };
            imported(&[
                ("S", &start.to_string()),
                ("E", &(start + 1).to_string()),
                ("ID", &index.to_string()),
                ("Juggle", juggles[index]),
            ])
        };
        log(json!({"m.boxes": ([0, 1, 2].map(row))})).hits()
    };
    for together in [false, true] {
        let cases = [
            ["1", "1", "1"],
            ["1", "2", "2"],
            ["0", "1", "2"],
            ["2", "1", "0"],
            ["-1", "255", "-1"],
            ["1", "-1", "1"],
        ];
        assert_eq!(cases.map(|juggles| count(juggles, together)), [1, 2, 3, 1, 3, 2]);
    }
}

#[test]
fn hits_repeat_once_a_tick_and_skip_the_juggle_rule() {
    let triple = imported(&[("E", "6"), ("Hits", "3"), ("Juggle", "0")]);
    logs!({"b": triple} => "landed", "landed", "landed", "already_hit");
    logs!({"b": imported(&[("Hits", "3")])} => "landed");
    logs!({"b": imported(&[("Hits", "0")])} => "no_hits");
}

#[test]
fn a_proximity_box_never_hits_and_stops_walking_back_at_any_height() {
    let near = imported(&[("Type", "PROXIMITY"), ("S", "0"), ("E", "30"), ("Y", "9"), ("ID", "1")]);
    let late = strike(json!({"start": 20, "end": 21, "level": "low"}));
    assert!(
        reasons(json!({"b": near})).iter().all(|reason| reason == "proximity")
            && log(json!({"b": near})).events.len() == 30
    );
    assert_eq!(log(json!({"m.boxes": [late], "d.walk_back": true})).hits(), 0);
    let held = log(json!({"m.boxes": [near, late], "d.walk_back": true}));
    assert_eq!((held.events[0].cause().keyword().as_str(), held.hits()), ("proximity_guard", 1));
    logs!({"b": near, "b.x": 700, "d.walk_back": true} =>);
    logs!({"d.walk_back": true} => "guarded");
}

#[test]
fn a_grab_cannot_be_blocked() {
    let grab = imported(&[("Type", "2"), ("Width", "0.5")]);
    logs!({"b": grab, "d.guard": true, "d.block": true} => "landed", "bypassed");
    logs!({"b": grab, "d.parry": true} => "parried", "parried");
    logs!({"b.half_width": 500, "d.guard": true, "d.block": true} => "block_box", "block_box");
}

#[test]
fn each_level_meets_each_guard() {
    for (level, standing, crouching, airborne) in [
        ("MID", "guarded", "guarded", "landed"),
        ("OVERHEAD", "guarded", "landed", "landed"),
        ("LOW", "landed", "guarded", "landed"),
        ("UNBLOCKABLE", "landed", "landed", "landed"),
        ("AIR_ONLY", "air_only", "air_only", "landed"),
    ] {
        let met = |stance| {
            reasons(
                json!({"b": imported(&[("HitLevel", level)]), "d.guard": true, "d.stance": stance}),
            )
            .concat()
        };
        assert_eq!(
            ["standing", "crouching", "airborne"].map(met),
            [standing, crouching, airborne],
            "{level}"
        );
    }
}

#[test]
fn each_body_part_is_its_bone() {
    let limbs = ["left", "right"].into_iter().flat_map(|side| {
        ["shoulder", "elbow", "wrist", "hand", "hip", "knee", "ankle", "foot"]
            .map(|part| format!("{side}_{part}"))
    });
    for (part, bone) in
        (1..).zip(["stomach", "chest", "head"].map(String::from).into_iter().chain(limbs))
    {
        let row = imported(&[("UnkByte1", &format!("{part:X}")), ("X", "0"), ("Width", "0.001")]);
        assert_eq!(row["bone"], bone.as_str());
        let wide = json!({"box": [0, 0], "half": [9000, 9000]});
        let carried = |x: i32| {
            log(json!({"b": row, "d.x": 20_000, "d.hurt.0.shape": wide, "m.poses": {&bone: [{"frame": 0, "size": 100}], "waist": [{"frame": 0, "x": x}]}})).hits()
        };
        assert_eq!([carried(0), carried(20_000)], [0, 1]);
    }
    let head = imported(&[("UnkByte1", "3"), ("Y", "0.2")]);
    logs!({"b": head} =>);
    logs!({"b": head, "a.stance": "crouching"} => "landed");
}

#[test]
fn part_14_is_the_centre_of_the_stage_with_x_by_facing() {
    let stage = imported(&[("UnkByte1", "14"), ("Y", "0.5")]);
    logs!({"b": stage, "a.x": -5000} => "landed");
    logs!({"b": stage, "a.x": 5000, "a.facing": "left"} =>);
    logs!({"b": stage, "a.x": 5000, "a.facing": "left", "d.x": -1000} => "landed");
}

#[test]
fn a_box_stretches_to_a_second_part() {
    let knee = json!({"circle": [100, 450], "radius": 20});
    let between = |first, second| {
        log(json!({"b": imported(&[("UnkByte1", first), ("UnkByte2", second)]), "d.hurt.0.shape": knee})).hits()
    };
    assert_eq!([between("0", "-1"), between("A", "FF"), between("0", "A")], [0, 0, 1]);
}

#[test]
fn potential_must_reach_the_juggle_count() {
    let row = imported(&[("JugglePotential", "2")]);
    logs!({"b": row, "d.juggle": 2} => "landed");
    logs!({"b": row, "d.juggle": 3} => "juggle_potential");
    // One who is not juggled has no count, and a launch starts it.
    let second = strike(json!({"start": 4, "end": 5, "id": 2}));
    logs!({"m.boxes.1": second} => "landed", "landed");
    logs!({"m.boxes.1": second, "attacks.0.launch": true} => "landed", "juggle_potential");
}

#[test]
fn a_box_adds_its_increment_up_to_its_limit() {
    let landed = |increment, limit| {
        let cells = [
            ("E", "12"),
            ("Hits", "9"),
            ("JugglePotential", "4"),
            ("JuggleIncrement", increment),
            ("JuggleIncrementLimit", limit),
        ];
        log(json!({"b": imported(&cells), "d.juggle": 0})).hits()
    };
    assert_eq!(
        [landed("1", "9"), landed("2", "9"), landed("2", "4"), landed("2", "5"), landed("0", "9")],
        [5, 3, 9, 3, 9]
    );
}

#[test]
fn hitbox_data_names_a_row_of_the_attack_table() {
    let damage = |row| {
        first_event(
            json!({"attacks.1": {"row": 125, "damage": 7}, "b": imported(&[("HitboxData", row)])}),
        )["damage"]
            .take()
    };
    assert_eq!(
        ["0", "125", "#125 - SOME_NAME", "126"].map(damage),
        [json!(100), json!(7), json!(7), Value::Null]
    );
}

#[test]
fn unk_byte_3_is_the_kind_of_reflect() {
    assert_eq!(imported(&[("Type", "REFLECT"), ("UnkByte3", "2")])["reflect"], 2);
}
