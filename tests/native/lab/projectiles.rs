use serde_json::{Value, json};

use super::{hits, log, logs, reasons, strike};

fn fireball(more: Value) -> Value {
    let mut flight = json!({"velocity": [200, 0]});
    flight.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    strike(json!({"flight": flight}))
}

/// `D`, far off, performs a move with this box while `A` throws.
fn against(thrown: Value, answer: Value) -> Value {
    json!({"b": thrown, "d.x": 5000, "d.acts": [{"move": "R"}], "moves.1": {"name": "R", "boxes": [answer]}})
}

fn mirror(kind: i32) -> Value {
    strike(json!({"type": "reflect", "reflect": kind, "start": 0, "end": 40}))
}

#[test]
fn a_free_projectile_flies_hits_once_and_is_gone() {
    assert_eq!(
        hits(&log(json!({"b": fireball(json!({})), "d.x": 3000}))),
        [(12, "D", "body", 100)]
    );
    logs!({"b": fireball(json!({})), "d.x": 3000} => "landed");
    logs!({"b": fireball(json!({})), "d.x": 3000, "b.hits": 2} => "landed", "landed");
    logs!({"b": fireball(json!({"ticks": 10})), "d.x": 3000} =>);
    logs!({"b": fireball(json!({"ticks": 11})), "d.x": 3000} => "landed");
}

#[test]
fn a_swept_projectile_strikes_what_it_meets_first() {
    let wall = json!([{"from": [2000, 0], "to": [2000, 5000]}]);
    let bolt = fireball(json!({"velocity": [9000, 0]}));
    logs!({"b": bolt, "d.x": 3000, "walls": wall, "layers": {"attack": ["body", "scenery"]}} =>);
    logs!({"b": bolt, "d.x": 3000, "walls": wall, "layers": {"attack": ["body", "scenery"]}, "m.search": "swept"} => "scenery", "no_slot");
}

#[test]
fn an_interruption_ends_a_tied_projectile_and_not_a_free_one() {
    let poke = strike(json!({"start": 3, "end": 4, "x": 5000}));
    let tied = strike(json!({"type": "projectile", "start": 2, "end": 20, "x": 0}));
    let reaches_d = |thrown: &Value, answer: &Value| {
        let mut changes = against(thrown.clone(), answer.clone());
        changes["m.poses"] = json!({"waist": [{"frame": 5}, {"frame": 15, "x": 4800}]});
        log(changes).events.iter().any(|event| event.defender == "D")
    };
    let harmless = strike(json!({"y": 9000}));
    assert_eq!(
        [
            reaches_d(&tied, &harmless),
            reaches_d(&tied, &poke),
            reaches_d(&fireball(json!({})), &poke)
        ],
        [true, false, true]
    );
}

#[test]
fn two_projectiles_that_meet_cancel() {
    assert_eq!(
        reasons(against(fireball(json!({})), fireball(json!({"velocity": [100, 0]})))),
        ["cancelled", "cancelled"]
    );
    let beam = |kind: &str| strike(json!({"type": kind, "end": 9, "x": 2000, "half_width": 900}));
    assert_eq!(
        reasons(against(beam("projectile"), beam("projectile"))),
        ["cancelled", "cancelled"]
    );
    assert!(reasons(against(beam("projectile"), beam("normal"))).is_empty());
}

#[test]
fn each_kind_of_reflect() {
    let outcome = |kind, ex: bool| {
        let log = log(against(fireball(json!({"ex": ex})), mirror(kind)));
        (log.events[0].cause().keyword(), hits(&log).iter().map(|hit| hit.1).collect::<String>())
    };
    let all = [(0, false), (1, false), (2, false), (3, false), (1, true), (3, true), (9, false)]
        .map(|(kind, ex)| outcome(kind, ex));
    let expected = [
        ("absorbed", ""),
        ("reflected", "A"),
        ("reflected", ""),
        ("reflected", "A"),
        ("ex_projectile", "D"),
        ("reflected", "A"),
        ("unknown_reflect", "D"),
    ];
    assert_eq!(all, expected.map(|(reason, struck)| (reason.to_owned(), struck.to_owned())));
}

#[test]
fn kind_2_sends_it_back_at_45_degrees() {
    let mut changes = against(fireball(json!({})), mirror(2));
    changes["fighters.2"] = json!({"name": "Kite", "x": 2200, "y": 2900, "prop": true, "hurt": [{"shape": {"circle": [0, 0], "radius": 20}}]});
    let log = log(changes);
    assert_eq!((hits(&log)[0].1, log.events[1].attacker.as_str()), ("Kite", "D"));
}

#[test]
fn a_reflect_box_acts_on_nothing_else() {
    assert_eq!(
        reasons(against(strike(json!({"type": "projectile", "x": 4200})), mirror(1))),
        ["not_free"]
    );
    logs!({"b.type": "reflect"} => "reflect_only");
}

#[test]
fn a_swept_projectile_is_not_reflected_or_cancelled_beyond_what_stops_it() {
    let beyond = |answer: Value, x: i32| {
        let mut changes = against(fireball(json!({"velocity": [5000, 0]})), answer);
        changes["m.search"] = "swept".into();
        changes["fighters.2"] = json!({"name": "Pot", "x": x, "prop": true, "hurt": [{"shape": {"circle": [0, 900], "radius": 50}}]});
        reasons(changes)
    };
    let beam = strike(json!({"type": "projectile", "end": 9}));
    assert_eq!(
        [beyond(mirror(0), 2000), beyond(mirror(0), 4600), beyond(beam, 2000)],
        [["landed"], ["absorbed"], ["landed"]]
    );
}

#[test]
fn a_projectile_comes_from_behind_its_flight_wherever_it_starts() {
    logs!({"b": fireball(json!({})), "b.x": 1100, "d.guard": true} => "guarded");
}

#[test]
fn a_slow_projectile_gets_there_before_the_scene_ends() {
    logs!({"b": fireball(json!({"velocity": [20, 0]})), "d.x": 9000} => "landed");
}

#[test]
fn the_projectiles_of_one_move_share_its_ids_and_juggle() {
    let pair = |id: i32, juggle: i32| {
        let shot =
            |id: i32| strike(json!({"id": id, "juggle": juggle, "flight": {"velocity": [200, 0]}}));
        log(json!({"m.boxes": [shot(1), shot(id)], "d.x": 3000})).hits()
    };
    assert_eq!([pair(1, -1), pair(2, -1), pair(2, 1)], [1, 2, 1]);
}
