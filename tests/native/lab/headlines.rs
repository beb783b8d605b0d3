//! The headline says why a defence did not stop a hit.

use hitlens::lab::{Replay, Scene, presets};
use serde_json::{Value, json};

fn headline(key: &str, change: impl Fn(&mut Value)) -> String {
    let preset = presets().iter().find(|preset| preset.key == key).unwrap();
    let mut file = serde_json::to_value(preset.after()).unwrap();
    change(&mut file);
    let replay = Replay::new(Scene::from_file(file.to_string().as_bytes()).unwrap()).unwrap();
    replay.explanation().lines().nth(1).unwrap().into()
}

#[test]
fn any_defence_that_is_up_is_named_when_a_hit_lands() {
    for preset in presets() {
        for (key, word) in [("parry", "parry"), ("block", "block box"), ("guard", "")] {
            for (facing, dummy) in [("left", false), ("right", false), ("left", true)] {
                let with = |is_up: bool| {
                    headline(&preset.key, |file| {
                        let defender = &mut file["fighters"][1];
                        (defender[key], defender["facing"], defender["dummy"]) = (
                            json!(is_up && defender["prop"].is_null()),
                            json!(facing),
                            json!(dummy),
                        );
                    })
                };
                let (plain, defended) = (with(false), with(true));
                let is_on_defender = plain.contains(" land") && plain.contains("on Defender");
                assert!(
                    !is_on_defender || defended != plain && defended.contains(word),
                    "{}: {defended}",
                    preset.key
                );
            }
        }
    }
}

#[test]
fn a_dummy_parries_from_any_distance() {
    let told = headline("regions", |file| {
        let defender = &mut file["fighters"][1];
        (defender["parry"], defender["dummy"], defender["x"]) =
            (json!(true), json!(true), json!(4000));
    });
    assert!(told.starts_with("No hit. Defender's parry box cancels the attack."), "{told}");
}

#[test]
fn several_hits_keep_the_defences_reason() {
    let told = headline("juggle", |file| file["fighters"][1]["dodge"] = json!([0, 1]));
    assert!(told.starts_with("2 hits") && told.contains("The dodge is over by tick 1."), "{told}");
}

#[test]
fn latency_is_named_whenever_it_moves_the_defender() {
    for judge in ["rewound", "screen"] {
        for defence in ["dodge", "parry", "guard"] {
            for span in [[7, 17], [0, 8]] {
                let told = headline("dodge", |file| {
                    file["network"] = json!({"latency": 8, "judge": judge});
                    file["fighters"][1]["dodge"] = json!(false);
                    file["fighters"][1][defence] = json!(span);
                });
                assert!(told.contains("With latency") && told.contains("8 ticks back"), "{told}");
            }
        }
    }
    let told = headline("dodge", |file| file["network"] = json!({"latency": 8, "judge": "server"}));
    assert!(told.contains("It hits on the attacker's screen."), "{told}");
}

fn duel_headline(changes: Value) -> String {
    let replay = Replay::new(super::scene(&super::duel(changes))).unwrap();
    replay.explanation().lines().next().unwrap().into()
}

#[test]
fn a_mistimed_roll_says_when_its_dodge_frames_are() {
    for (start, dodge, reason) in [
        (0, [0, 2], "Roll's dodge frames are over by tick 2."),
        (0, [3, 6], "Roll's dodge frames start only at tick 3."),
        (4, [3, 6], "Roll's dodge frames start only at tick 7."),
    ] {
        let roll = json!({"name": "Roll", "frames": 9, "dodge": dodge});
        let told = duel_headline(
            json!({"moves.1": roll, "d.acts": [{"tick": start, "move": "Roll"}], "attacks.0.hit_stun": 20}),
        );
        assert!(told.starts_with("1 hit") && told.contains(reason), "{told}");
    }
}

#[test]
fn a_defence_that_fails_in_hit_stun_says_so() {
    let second = super::strike(json!({"start": 6, "end": 7, "id": 2}));
    let roll = json!({"name": "Roll", "frames": 9, "dodge": [0, 6]});
    for (key, value, reason) in [
        ("d.guard", json!([4, 20]), "D is stunned by an earlier hit, so the guard does not hold."),
        ("d.parry", json!([4, 20]), "D is stunned by an earlier hit, so the parry does not hold."),
        (
            "d.acts",
            json!([{"tick": 4, "move": "Roll"}]),
            "Roll has not started, because D is not free yet.",
        ),
    ] {
        let told = duel_headline(
            json!({"m.boxes.1": second, "moves.1": roll, "attacks.0.hit_stun": 9, key: value}),
        );
        assert!(told.starts_with("2 hits") && told.contains(reason), "{told}");
    }
}

#[test]
fn a_roll_that_only_its_travel_saves_is_not_credited_to_its_dodge_frames() {
    for (dodge, by_travel) in [([0, 3], true), ([0, 8], false)] {
        let roll = json!({"name": "Roll", "frames": 9, "dodge": dodge, "travel": -150});
        let told =
            duel_headline(json!({"b.end": 8, "moves.1": roll, "d.acts": [{"move": "Roll"}]}));
        assert!(told.starts_with("No hit."), "{told}");
        assert_eq!(
            told.contains("D escapes because Roll moves them out of the way"),
            by_travel,
            "{told}"
        );
    }
}
