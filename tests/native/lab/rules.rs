//! Volumes, searches, filters, defences and landing.

use serde_json::json;

use super::{first_event, hits, log, logs, strike};

#[test]
fn every_volume_hits_by_one_thousandth_and_not_by_touching() {
    // Each reaches exactly 100 ahead of the box's position.
    for shape in [
        json!({"circle": [0, 0], "radius": 100}),
        json!({"capsule": [[-50, 90], [60, 0]], "radius": 40}),
        json!({"box": [50, 0], "half": [50, 10]}),
        json!({"box": [0, 0], "half": [10, 100], "angle": 90}),
        json!({"polygon": [[0, 50], [0, -50], [100, 0]]}),
        json!([{"circle": [-500, 0], "radius": 5}, {"circle": [90, 0], "radius": 10}]),
    ] {
        logs!({"b.shape": shape, "b.x": 700} =>);
        logs!({"b.shape": shape, "b.x": 701} => "landed");
    }
}

#[test]
fn every_box_reaches_a_dummy_and_the_other_rules_still_hold() {
    logs!({"b.x": -9000, "d.dummy": true} => "landed");
    logs!({"b.x": -9000, "d.dummy": true, "b.flags": "DONT_HIT_FRONT"} => "landed");
    logs!({"b.x": -9000, "d.dummy": true, "d.guard": true} => "guarded");
}

#[test]
fn a_group_is_not_its_hull() {
    logs!({"b.shape": [{"circle": [-100, 0], "radius": 50}, {"circle": [600, 0], "radius": 50}]} =>);
}

#[test]
fn a_bone_moves_turns_and_scales_its_boxes() {
    let arm = json!({"capsule": [[0, 0], [0, 500]], "radius": 10});
    logs!({"b.x": 0, "b.shape": arm, "m.poses": {"waist": [{"frame": 0, "angle": -90}]}} =>);
    logs!({"b.x": 0, "b.shape": arm, "m.poses": {"waist": [{"frame": 0, "size": 200}]}} =>);
    logs!({"b.x": 0, "b.shape": arm, "m.poses": {"waist": [{"frame": 0, "angle": -90, "size": 200}]}} => "landed");
    // Halfway between its keys, on frame 2.
    logs!({"b.x": 0, "m.poses": {"waist": [{"frame": 0}, {"frame": 4, "x": 1400}]}} =>);
    logs!({"b.x": 0, "m.poses": {"waist": [{"frame": 0}, {"frame": 4, "x": 1402}]}} => "landed");
    // A child follows its parent's turn, and an upright box does not turn.
    logs!({"b.x": 100, "b.bone": "head", "m.poses": {"waist": [{"frame": 0, "angle": -90}]}} => "landed");
    logs!({"m.poses": {"waist": [{"frame": 0, "angle": 180}]}} => "landed");
}

#[test]
fn a_path_moves_a_fighter_and_facing_left_is_a_mirror() {
    logs!({"d.path": [{"tick": 0}, {"tick": 4, "x": 200}]} =>);
    logs!({"d.path": [{"tick": 0}, {"tick": 4, "x": 198}]} => "landed");
    logs!({"a.facing": "left"} =>);
    logs!({"a.facing": "left", "d.x": -1099, "d.facing": "right"} => "landed");
    logs!({"a.facing": "left", "d.x": -1100, "d.facing": "right"} =>);
}

#[test]
fn speed_stretches_and_shrinks_frames_and_never_skips_a_box() {
    let ticks = |speed: u32| {
        log(json!({"m.speed": speed, "b.start": 10, "b.end": 12}))
            .events
            .iter()
            .map(|event| event.tick)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [ticks(100), ticks(50), ticks(200), ticks(900)],
        [vec![10, 11], vec![20, 21, 22, 23], vec![5], vec![2]]
    );
}

#[test]
fn a_sweep_follows_the_arc_and_not_the_chord() {
    let spin = |search: &str, x: i32| {
        let tip = json!({"start": 0, "end": 2, "shape": {"circle": [0, 1000], "radius": 10}});
        log(json!({"m.search": search, "b": tip, "d.x": x, "d.hurt.0.shape.half": [5, 200], "m.poses": {"waist": [{"frame": 0}, {"frame": 1, "angle": -180}]}})).hits()
    };
    assert_eq!(
        [spin("static", 1000), spin("swept", 1000), spin("swept", 0), spin("swept", 1030)],
        [0, 1, 0, 0]
    );
}

#[test]
fn a_sweep_includes_the_fighters_own_movement_and_starts_at_the_first_frame() {
    let dash = json!([{"tick": 2}, {"tick": 3, "x": 3000}]);
    logs!({"a.path": dash, "d.x": 2000, "b.end": 4, "b.flags": "CAN_CROSSUP"} =>);
    logs!({"a.path": dash, "d.x": 2000, "b.end": 4, "b.flags": "CAN_CROSSUP", "m.search": "swept"} => "landed");
    logs!({"a.path": dash, "d.x": 2000, "b.start": 3, "b.end": 4, "m.search": "swept"} =>);
}

#[test]
fn a_ray_stops_at_the_first_thing_that_counts() {
    let ray = json!({"start": 2, "end": 3, "shape": {"circle": [0, 0], "radius": 0}});
    let far = json!({"name": "Far", "x": 5000, "prop": true, "hurt": [{"shape": {"circle": [0, 900], "radius": 99}}]});
    logs!({"m.search": "hitscan", "b": ray, "fighters.2": far} => "landed", "shadowed");
    logs!({"m.search": "hitscan", "b": ray, "fighters.2": far, "d.dodge": true} => "dodge", "landed");
    logs!({"m.search": "hitscan", "b": ray, "m.range": 800} =>);
    let wall = json!([{"from": [500, 0], "to": [500, 2000]}]);
    logs!({"m.search": "hitscan", "b": ray, "walls": wall, "layers": {"attack": ["body", "scenery"]}} => "scenery", "shadowed");
    let behind =
        json!({"region": "heart", "priority": 9, "shape": {"circle": [0, 900], "radius": 50}});
    assert_eq!(
        hits(&log(json!({"m.search": "hitscan", "b": ray, "d.hurt.1": behind}))),
        [(2, "D", "body", 100)]
    );
}

#[test]
fn masks_and_teams_filter() {
    logs!({"d.layer": "scenery"} => "mask");
    logs!({"layers": {"attack": ["prop"]}} => "mask");
    logs!({"layers": {"ghost": [], "holy": ["ghost"]}, "d.layer": "ghost", "b.layer": "holy"} => "landed");
    logs!({"a.team": 1, "d.team": "1"} => "team");
    logs!({"a.team": 1, "d.team": 2} => "landed");
    logs!({"a.team": 1, "d.team": 1, "friendly_fire": true} => "landed");
}

#[test]
fn hurt_boxes_switch_off_for_their_ticks() {
    logs!({"d.dodge": [2, 3]} => "dodge");
    logs!({"d.dodge": [0, 2]} => "landed");
    logs!({"d.dodge": [3, 9]} => "landed");
    logs!({"d.dodge_but_feet": true} => "dodge_but_feet");
    logs!({"d.dodge_but_feet": true, "d.hurt.0.feet": true} => "landed");
    logs!({"d.dodge": true, "d.hurt.0.feet": true} => "dodge");
    logs!({"d.spawn_protection": true} => "spawn_protection");
    logs!({"d.cutscene": true} => "cutscene");
    logs!({"d.knocked_out": true} => "knocked_out");
    logs!({"d.health": 200, "b.end": 5, "b.hits": 3} => "landed", "landed", "knocked_out");
}

#[test]
fn invincibility_is_to_one_type() {
    for proof in ["normal", "grab", "projectile"] {
        for kind in ["normal", "grab", "projectile"] {
            let key = format!("{proof}_invincible");
            assert_eq!(
                super::reasons(json!({format!("d.{key}"): true, "b.type": kind})),
                [if proof == kind { key.as_str() } else { "landed" }]
            );
        }
    }
}

#[test]
fn the_wall_check_is_made_for_each_region() {
    let (low, head) = (
        json!([{"from": [600, 0], "to": [600, 1200]}]),
        json!({"region": "head", "shape": {"circle": [0, 1700], "radius": 200}}),
    );
    logs!({"walls": low} => "landed");
    logs!({"walls": low, "m.wall_check": true} => "wall");
    logs!({"walls": low, "m.wall_check": true, "d.hurt.1": head, "b.half_height": 900} => "landed", "wall");
}

#[test]
fn filters_and_then_defences_are_tried_in_order() {
    let wide = json!({"box": [200, 0], "half": [50, 400]});
    let mut changes = json!({"a.team": 1, "d.block_box": wide, "d.parry_box": wide, "walls": [{"from": [500, 0], "to": [500, 2000]}]});
    let steps = [
        ("d.armor", json!(true), "armor"),
        ("d.counter", json!(true), "countered"),
        ("d.guard", json!(true), "guarded"),
        ("d.block", json!(true), "block_box"),
        ("d.parry", json!(true), "parried"),
        ("b.hits", json!(0), "no_hits"),
        ("m.wall_check", json!(true), "wall"),
        ("b.flags", json!("DONT_HIT_STANDING"), "dont_hit_standing"),
        ("d.normal_invincible", json!(true), "normal_invincible"),
        ("d.dodge", json!(true), "dodge"),
        ("d.team", json!(1), "team"),
        ("d.layer", json!("scenery"), "mask"),
    ];
    for (key, value, reason) in steps {
        changes[key] = value;
        assert_eq!(first_event(changes.clone())["reason"], reason);
    }
}

#[test]
fn a_parry_staggers_the_attacker_and_a_block_box_does_not() {
    let second = strike(json!({"start": 5, "end": 6, "id": 2}));
    logs!({"b.x": 660, "m.boxes.1": second, "d.parry": [2, 3]} => "parried");
    logs!({"b.x": 660, "m.boxes.1": second, "d.block": [2, 3]} => "block_box", "landed");
}

#[test]
fn a_defence_box_stops_only_what_comes_from_its_side() {
    logs!({"d.facing": "right", "d.block": true, "b.half_width": 900} => "landed", "bypassed");
    logs!({"d.facing": "right", "d.guard": true} => "landed");
    logs!({"d.y": 10, "d.guard": true} => "landed");
}

#[test]
fn flinching_ends_the_defenders_move_unless_armor_or_poise_holds() {
    let duel = |key: &str, value| {
        let riposte = json!({"name": "R", "boxes": [strike(json!({"start": 5, "end": 6}))]});
        log(json!({"moves.1": riposte, "d.acts": [{"move": "R"}], "attacks.0.poise": 30, key: value})).hits()
    };
    assert_eq!(
        [duel("d.poise", json!(30)), duel("d.poise", json!(31)), duel("d.armor", json!(true))],
        [1, 2, 2]
    );
    logs!({"d.poise": 50, "attacks.0.poise": 30, "b.end": 5, "b.hits": 3} => "poise", "landed", "poise");
    assert_eq!(hits(&log(json!({"d.armor": true}))), [(2, "D", "body", 100)]);
}

#[test]
fn two_fighters_can_trade_on_one_tick() {
    assert_eq!(
        hits(&log(json!({"d.acts": [{"move": "M"}]}))).iter().map(|hit| hit.1).collect::<Vec<_>>(),
        ["D", "A"]
    );
}

#[test]
fn it_lands_once_by_priority_and_then_on_the_nearest() {
    let region = |name: &str, x: i32, priority: i32| json!({"region": name, "priority": priority, "shape": {"circle": [x, 900], "radius": 60}});
    let landed = |priority| {
        first_event(json!({"d.hurt": [region("far", 100, priority), region("near", 250, 0)]}))["region"].take()
    };
    assert_eq!([landed(1), landed(0)], ["far", "near"]);
    logs!({"d.hurt": [region("far", 100, 1), region("near", 250, 0)]} => "landed", "other_region");
}

#[test]
fn damage_takes_the_region_the_side_and_the_element() {
    let damage = |changes| first_event(changes)["damage"].take();
    assert_eq!(damage(json!({"d.hurt.0.damage_percent": 80, "d.hurt.0.behind_bonus": 50})), 80);
    assert_eq!(
        damage(
            json!({"d.hurt.0.damage_percent": 80, "d.hurt.0.behind_bonus": 50, "d.facing": "right"})
        ),
        120
    );
    assert_eq!(
        damage(json!({"attacks.0.element": "Fire", "d.elements": {"fire": 25, "ice": 900}})),
        25
    );
    logs!({"d.hurt.0.armored": true, "b.end": 4} => "armored_region", "already_hit");
    assert_eq!(damage(json!({"d.hurt.0.armored": true})), 0);
}

#[test]
fn a_sweet_spot_is_a_box_of_higher_priority() {
    let sweet = |priority: i32| json!({"attacks.1": {"row": 1, "damage": 300}, "m.boxes.1": strike(json!({"attack_row": 1, "priority": priority}))});
    assert_eq!((hits(&log(sweet(1)))[0].3, hits(&log(sweet(0)))[0].3), (300, 100));
    assert_eq!(super::reasons(sweet(1)), ["landed", "outranked"]);
}

#[test]
fn a_prop_breaks() {
    let pot = json!({"name": "Pot", "x": 900, "prop": true, "health": 100, "hurt": [{"shape": {"circle": [0, 900], "radius": 99}}]});
    logs!({"d": pot, "b.end": 4, "b.hits": 2} => "landed", "knocked_out");
    assert_eq!(first_event(json!({"d": pot}))["remarks"], json!(["knockout"]));
}

#[test]
fn knockback_carries_the_defender_away_until_a_wall() {
    let again = json!([{"move": "M"}, {"tick": 30, "move": "M"}]);
    logs!({"a.acts": again, "attacks.0.knockback": 99} => "landed", "landed");
    logs!({"a.acts": again, "attacks.0.knockback": 100} => "landed");
    logs!({"a.acts": again, "attacks.0.knockback": 900, "walls": [{"from": [1250, 0], "to": [1250, 900]}]} => "landed", "landed");
}

#[test]
fn slots_go_to_the_nearest() {
    let near = json!({"name": "Near", "x": 700, "prop": true, "hurt": [{"shape": {"circle": [0, 900], "radius": 50}}]});
    assert_eq!(hits(&log(json!({"fighters.2": near, "m.targets": 1}))), [(2, "Near", "body", 100)]);
    logs!({"fighters.2": near, "m.targets": 1} => "landed", "no_slot");
    logs!({"fighters.2": near, "m.targets": 2} => "landed", "landed");
}

#[test]
fn each_judge_sees_the_defender_at_its_own_time() {
    let judged = |judge: &str, limit: u32, key: &str, value| {
        let network = json!({"latency": 6, "judge": judge, "rewind_limit": limit});
        log(json!({"network": network, "b.start": 10, "b.end": 11, key: value})).hits()
    };
    for (key, value) in
        [("d.path", json!([{"tick": 4}, {"tick": 5, "x": 500}])), ("d.dodge", json!([5, 20]))]
    {
        let all = [("screen", 0), ("server", 9), ("rewound", 6), ("rewound", 5)]
            .map(|(judge, limit)| judged(judge, limit, key, value.clone()));
        assert_eq!(all, [1, 0, 1, 0], "{key}");
    }
}

#[test]
fn a_ray_goes_on_past_a_block_box_that_it_bypasses() {
    let ray = json!({"start": 2, "end": 3, "level": "unblockable", "shape": {"circle": [0, 0], "radius": 0}});
    logs!({"m.search": "hitscan", "b": ray, "d.block": true} => "landed", "bypassed");
}

#[test]
fn a_parry_stops_every_box_of_the_move_on_that_tick() {
    let ahead = json!({"box": [560, 350], "half": [150, 380]});
    logs!({"b.x": 1000, "m.boxes.1": strike(json!({"x": 400, "id": 2})), "d.parry": true, "d.parry_box": ahead} => "parried", "staggered");
}

#[test]
fn at_any_speed_a_box_covers_its_own_frames_and_no_others() {
    for speed in [30, 100, 150, 200, 300, 400, 500, 1000] {
        let lunge = |x: i32, search: &str, end: u32| {
            let poses = json!({"waist": [{"frame": 1}, {"frame": 6, "x": 2000}, {"frame": 7, "x": 2000}, {"frame": 8, "x": 9000}]});
            log(json!({"m.speed": speed, "m.search": search, "m.poses": poses, "b.start": 1, "b.end": end, "d.x": x})).hits()
        };
        assert_eq!(
            [lunge(3099, "swept", 7), lunge(3100, "swept", 7), lunge(9900, "static", 2)],
            [1, 0, 0],
            "{speed}"
        );
    }
}

#[test]
fn a_path_sets_out_from_where_the_fighter_stands() {
    logs!({"d.path": [{"tick": 4, "x": 198}]} => "landed");
}

#[test]
fn what_the_log_cannot_say_is_explained() {
    let told = |changes| {
        hitlens::lab::Replay::new(super::scene(&super::duel(changes))).unwrap().explanation()
    };
    for (changes, phrase) in [
        (
            json!({"m.boxes.1": strike(json!({"x": 450}))}),
            "M, box 2  D         outside  At its nearest, on tick 2, it is 0.25 from D.",
        ),
        (
            json!({"b.x": 700, "m.boxes.1": strike(json!({"type": "proximity"}))}),
            "No hit. No hit box reaches. At its nearest, on tick 2, it only touches D.",
        ),
        (json!({"d.dodge": [0, 2]}), "The dodge is over by tick 2."),
        (json!({"d.parry": [3, 5]}), "The parry starts only at tick 3."),
        (json!({"a.acts": []}), "No hit. Nobody performs a move."),
        (json!({"ticks": 2}), "No hit. The scene ends before a hit box is live."),
        (json!({"b.end": 1}), "No hit. A box must end later than it starts"),
        (
            json!({"ticks": 9, "d.x": 5000, "b.flight": {"velocity": [9, 0]}}),
            "a projectile still on its way",
        ),
    ] {
        assert!(told(changes.clone()).contains(phrase), "{}", told(changes));
    }
}
