//! Lab files and links. Nothing in `tests/fixtures/lab/` but the presets' hash may ever be edited.

use hitlens::lab::{self, Replay, Scene, presets};
use hitlens::link::{self, LinkError};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{duel, scene, strike};
use crate::scenes::seeded;

const EVERYTHING: &str = include_str!("../../fixtures/lab/everything.json");
const LINK: &str = include_str!("../../fixtures/lab/everything.link");

pub fn everything() -> Scene {
    Scene::from_file(EVERYTHING.as_bytes()).unwrap()
}

fn refusal(changes: Value) -> String {
    Scene::from_file(duel(changes).to_string().as_bytes())
        .and_then(|scene| scene.run())
        .unwrap_err()
        .to_string()
}

#[test]
fn the_frozen_file_and_link_open_whole_and_give_the_frozen_log() {
    let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parsed(&everything().to_file()), parsed(EVERYTHING));
    assert_eq!(lab::link::read(LINK).unwrap(), everything());
    assert_eq!(
        everything().run().unwrap().to_json(),
        include_str!("../../fixtures/lab/everything.log.json")
    );
}

#[test]
fn so_do_those_with_stun_a_roll_and_two_versions() {
    let file = include_str!("../../fixtures/lab/versions.json");
    let scene = Scene::from_file(file.as_bytes()).unwrap();
    assert_eq!(json!(scene), serde_json::from_str::<Value>(file).unwrap());
    assert_eq!(
        scene.run().unwrap().to_json(),
        include_str!("../../fixtures/lab/versions.log.json")
    );
    assert_eq!(lab::link::read(include_str!("../../fixtures/lab/versions.link")), Ok(scene));
}

#[test]
fn every_preset_survives_a_file_and_a_link_that_fits_in_chat() {
    for scene in presets().iter().flat_map(|preset| [preset.before(), preset.after()]) {
        let link = lab::link::write(&scene, "https://example.org/hitlens/").unwrap();
        assert!(
            link.starts_with("https://example.org/hitlens/lab/#L1")
                && link.len() < link::CHAT_CHARS / 2,
            "{link}"
        );
        assert_eq!(
            (
                lab::link::read(&link).unwrap(),
                Scene::from_file(scene.to_file().as_bytes()).unwrap()
            ),
            (scene.clone(), scene)
        );
    }
}

#[test]
fn a_link_survives_chat_and_is_never_read_as_another_scene() {
    let whole = LINK.trim();
    for mangled in [
        format!("<{whole}>."),
        whole.replace('#', "%23"),
        whole.replace("/#", "#"),
        format!("{whole}?utm=1"),
        whole.replace('7', "7\n"),
    ] {
        assert_eq!(lab::link::read(&mangled), Ok(everything()));
    }
    for place in whole.find('#').unwrap() + 1..whole.len() {
        let other = if whole.as_bytes()[place] == b'x' { "y" } else { "x" };
        for damaged in [&whole[..place], &[&whole[..place], other, &whole[place + 1..]].concat()] {
            assert_eq!(lab::link::read(damaged), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn each_kind_of_link_names_the_other() {
    assert_eq!(link::read(LINK), Err(LinkError::IsLab));
    assert_eq!(
        lab::link::read(include_str!("../../fixtures/v1/crowd.link")),
        Err(LinkError::IsScenario)
    );
}

#[test]
fn cropping_drops_idle_moves_and_keeps_the_log() {
    let whole = scene(&duel(
        json!({"m.name": "Idle", "moves.1": {"name": "M", "boxes": [strike(json!({"start": 1}))]}}),
    ));
    assert!(!whole.cropped().to_file().contains("Idle"));
    assert_eq!(whole.cropped().run(), whole.run());
}

#[test]
fn hand_typed_forms_are_accepted() {
    let typed = duel(
        json!({"m.search": " SWEPT ", "d.x": "1000", "b.start": 2.0, "b.bone": null, "d.guard": "True", "a.acts.0.move": "m"}),
    );
    let text = format!(
        "\u{FEFF}```json\r\n{}\r\n```",
        typed.to_string().replace("\"fighters\"", "\" Fighters\"")
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(
            Scene::from_file(bytes).unwrap(),
            scene(&duel(json!({"m.search": "swept", "d.guard": true})))
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (changes, message) in [
        (json!({"d.gaurd": true}), "fighters[1].gaurd: unknown key"),
        (
            json!({"d.x": 0.5}),
            "fighters[1].x: expected a whole number, but found 0.5. Lengths are whole thousandths",
        ),
        (json!({"d.dodge": [5, 5]}), "fighters[1].dodge: it must end later than it starts"),
        (json!({"d.dodge": 5}), "fighters[1].dodge: expected true, or ticks as [from, until]"),
        (json!({"d.name": "A"}), "fighters[1].name: an earlier one has the same"),
        (
            json!({"d.layer": "air"}),
            "fighters[1].layer: no layer is named \"air\"; there are body, prop, scenery and \
             attack",
        ),
        (
            json!({"a.acts.0.move": "N"}),
            "fighters[0].acts[0].move: no move is named \"N\"; there are M",
        ),
        (
            json!({"d.bones": [{"name": "a", "parent": "a"}]}),
            "fighters[1].bones[0].parent: no earlier bone is named \"a\"",
        ),
        (
            json!({"d.x": 200_000}),
            "fighters[1].x: expected from -100.0 to 100.0 units, but found 200.0 units",
        ),
        (
            json!({"b.bone": "tail"}),
            "moves[0].boxes[0].bone: no bone of A is named \"tail\"; there are waist, stomach",
        ),
        (
            json!({"b.flags": "BREAK_ARMOUR"}),
            "moves[0].boxes[0].flags: \"BREAK_ARMOUR\" is no flag",
        ),
        (
            json!({"b.shape": {"polygon": [[0, 0], [9, 0], [2, 2], [0, 9]]}}),
            "moves[0].boxes[0].shape.polygon: not convex: corner [2]",
        ),
        (json!({"b.shape": {"circle": [0, 0]}}), "moves[0].boxes[0].shape.radius: missing"),
        (
            json!({"b.type": "grab", "b.flight": {"velocity": [1, 0]}}),
            "moves[0].boxes[0].type: a box with a flight is a projectile",
        ),
        (
            json!({"m.poses": {"head": [{"frame": 3}, {"frame": 3}]}}),
            "moves[0].poses.head[1].frame: must be later",
        ),
        (json!({"m.speed": 0}), "moves[0].speed: expected a whole number from 10 to 1,000"),
        (json!({"walls": [{"from": [1, 1], "to": [1, 1]}]}), "walls[0]: it has no length"),
        (
            json!({"walls": [{"name": "D", "from": [1, 1], "to": [1, 9]}]}),
            "walls[0].name: a fighter has the same",
        ),
        (json!({"fighters": []}), "fighters: a lab scene needs at least one"),
        (json!({"version": 2, "later": 1}), "version: this file was made by a newer Hitlens"),
        (json!({"ticks": 1201}), "ticks: expected a whole number from 1 to 1,200"),
        (
            json!({"m.boxes": vec![strike(json!({})); 65]}),
            "moves[0].boxes: past the limit of 64 hit boxes",
        ),
    ] {
        let told = refusal(changes);
        assert!(told.starts_with(message), "{told}");
    }
}

#[test]
fn a_scene_within_every_size_limit_still_cannot_hang() {
    let long = strike(json!({"start": 0, "end": 1200}));
    assert!(
        refusal(json!({"m.boxes": vec![long; 64]}))
            .starts_with("the log: past the limit of 20,000 events")
    );
    let whirl = json!({"waist": [{"frame": 0, "angle": -36_000}, {"frame": 1, "angle": 36_000}]});
    let told = refusal(
        json!({"m.search": "swept", "m.poses": whirl, "b.start": 0, "b.shape": {"circle": [100_000, 0], "radius": 9}}),
    );
    assert!(told.starts_with("the scene: past the limit of 5,000,000 steps"), "{told}");
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(members) => members.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    /// Overflow panics in tests, so this also shows that the limits keep every sum in range.
    #[test]
    fn extreme_values_run_or_are_refused(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize), 60)) {
        let mut file: Value = serde_json::from_str(EVERYTHING).unwrap();
        for (place, value) in edits {
            let mut edited = file.clone();
            let mut all = numbers(&mut edited);
            **place.get_mut(&mut all) = [0, 1, -1, 127, -128, 1_000, 10_000, -36_000, 32_767, 100_000, -100_000, 1_000_000][value].into();
            if Scene::from_file(edited.to_string().as_bytes()).is_ok() {
                file = edited;
            }
        }
        file["ticks"] = 40.into();
        let scene = scene(&file);
        prop_assert_eq!(&Scene::from_file(scene.to_file().as_bytes()).unwrap(), &scene);
        match Replay::new(scene) {
            Ok(replay) => prop_assert!(replay.explanation().contains("hit")),
            Err(error) => prop_assert!(error.to_string().contains("past the limit")),
        }
    }
}

#[test]
fn a_link_with_a_later_key_or_section_is_called_newer_and_a_vast_one_damaged() {
    use hitlens::internal::{deflated, pack};
    use hitlens::open::Product;
    let read = |json: &str, more: &[(u8, Vec<u8>)]| {
        let sections = [&[(1, deflated(json, usize::MAX).unwrap())], more].concat();
        lab::link::read(&pack(Product::Lab, &sections).unwrap())
    };
    assert_eq!(read(EVERYTHING, &[]), Ok(everything()));
    assert_eq!(read(EVERYTHING, &[(2, Vec::new())]), Err(LinkError::Newer));
    assert_eq!(read(&duel(json!({"gravity": 1})).to_string(), &[]), Err(LinkError::Newer));
    assert_eq!(read(&" ".repeat(5 << 20), &[]), Err(LinkError::Damaged));
}
