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
fn a_far_dummys_parry_is_explained() {
    let told = headline("regions", |file| {
        let defender = &mut file["fighters"][1];
        (defender["parry"], defender["dummy"], defender["x"]) =
            (json!(true), json!(true), json!(4000));
    });
    assert!(told.contains("only a dummy's hurt boxes are reached"), "{told}");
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
