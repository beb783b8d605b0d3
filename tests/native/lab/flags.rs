//! Each flag, by its number, so that the bits are tested too.

use serde_json::json;

use super::{first_event, logs, reasons};

#[test]
fn unblockable_passes_guard_and_keeps_its_type() {
    logs!({"b.flags": "0x4", "d.guard": true} => "landed");
    logs!({"b.flags": "0x4", "b.half_width": 500, "d.block": true} => "landed", "bypassed");
    logs!({"b.flags": "0x4", "b.type": "projectile", "d.projectile_invincible": true} => "projectile_invincible");
}

#[test]
fn breaking_armor_and_breaking_a_counter_do_not_imply_each_other() {
    logs!({"b.flags": "0x8", "d.armor": true} => "landed");
    logs!({"b.flags": "0x8", "d.counter": true} => "countered");
    logs!({"b.flags": "0x10", "d.counter": true} => "landed");
    logs!({"b.flags": "0x10", "d.armor": true} => "armor");
}

#[test]
fn can_crossup_lands_behind_and_sends_the_other_way() {
    logs!({"a.x": 1001, "b.x": 0} => "no_crossup");
    let sent = |x: i32| first_event(json!({"a.x": x, "b.x": 0, "b.flags": "0x20"}))["sent"].take();
    assert_eq!([sent(1000), sent(1001)], ["right", "left"]);
    // An attacker who has turned round is only behind.
    logs!({"a.x": 1001, "b.x": 0, "a.facing": "left"} => "landed");
}

#[test]
fn each_stance_flag_misses_its_own_stance_only() {
    let flags = [
        ("0x40", "standing", "standing"),
        ("0x80", "crouching", "crouching"),
        ("0x100", "airborne", "air"),
        ("0x400", "jump_start", "jump_start"),
    ];
    for (flag, own, word) in flags {
        for (_, stance, _) in flags {
            let expected = if stance == own { format!("dont_hit_{word}") } else { "landed".into() };
            assert_eq!(reasons(json!({"b.flags": flag, "d.stance": stance})), [expected]);
        }
    }
    logs!({"b.flags": "0x100", "d.y": 1} => "dont_hit_air");
    logs!({"b.flags": "0x100", "d.juggle": 0} => "dont_hit_air");
}

#[test]
fn dont_hit_front_hits_only_past_the_centre_line() {
    logs!({"b.flags": "0x200", "b.x": 900} => "dont_hit_front");
    logs!({"b.flags": "0x200", "b.x": 901} => "landed");
    // It is past the line above the defender, and inside the defender only short of the line.
    logs!({"b.flags": "0x200", "b.x": 0, "b.shape": {"capsule": [[820, 650], [1100, 1100]], "radius": 5}} => "dont_hit_front");
}

#[test]
fn the_weapon_flags_are_about_the_attacker() {
    logs!({"b.flags": "0x800", "a.armed": true} => "dont_hit_if_have_weapon");
    logs!({"b.flags": "0x800", "d.armed": true} => "landed");
    logs!({"b.flags": "0x1000", "a.armed": true} => "landed");
    logs!({"b.flags": "0x1000", "d.armed": true} => "dont_hit_if_no_weapon");
}

#[test]
fn ignore_ko_hits_the_knocked_out() {
    logs!({"b.flags": "0x4000", "d.knocked_out": true} => "landed");
    logs!({"b.flags": "0x4000", "d.dodge": true} => "dodge");
}

#[test]
fn ignore_anim_lands_whatever_the_defender_is_doing() {
    for doing in [
        "dodge",
        "spawn_protection",
        "cutscene",
        "normal_invincible",
        "guard",
        "counter",
        "armor",
        "parry",
        "block",
    ] {
        assert_eq!(
            first_event(
                json!({"b.flags": "0x8000", "b.half_width": 500, format!("d.{doing}"): true})
            )["reason"],
            "landed",
            "{doing}"
        );
    }
    logs!({"b.flags": "0x8000", "d.juggle": 5} => "landed");
    logs!({"b.flags": "0x8000", "d.knocked_out": true} => "knocked_out");
}

#[test]
fn unknown_flags_change_nothing() {
    for flags in ["0x1", "0x2", "GET_TARGET_SIDE", "unknown"] {
        logs!({"b.flags": flags} => "landed");
        logs!({"b.flags": flags, "d.guard": true} => "guarded");
    }
}
