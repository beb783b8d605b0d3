use hitlens::Scenario;
use proptest::prelude::*;
use serde_json::json;

use crate::scenes::*;

pub const EVERYTHING: &str = include_str!("../fixtures/v1/everything.json");

fn refusal(text: &str) -> String {
    Scenario::from_file(text.as_bytes()).unwrap_err().to_string()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn the_frozen_version_1_file_opens_whole() {
    let written = Scenario::from_file(EVERYTHING.as_bytes()).unwrap().to_file();
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&written).unwrap(),
        serde_json::from_str::<serde_json::Value>(EVERYTHING).unwrap()
    );
}

#[test]
fn saved_forms_read_the_same() {
    let marked = format!("\u{FEFF}{}", EVERYTHING.replace('\n', "\r\n"));
    let forms = [
        format!("```json\n{EVERYTHING}```\n").into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(Scenario::from_file(&form), Scenario::from_file(EVERYTHING.as_bytes()));
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_and_never_guessed_at() {
    let refusal = |bytes: &[u8]| Scenario::from_file(bytes).unwrap_err().to_string();
    assert!(refusal(&utf16(EVERYTHING, u16::to_le_bytes)).contains("no byte-order mark"));
    assert!(refusal(b"{\n\"title\": \"caf\xE9\"}").starts_with("line 2 is not UTF-8"));
}

#[test]
fn typed_forms_read_the_same() {
    let typed = json!({"version": "1", "title": null, "rules": " BANDS ", "player": {"x": 200.0, "y": null, "facing": "Left"},
        "attack": {"weapon": " Spear", "set": "SPEAR", "action": "swingp1 ", "ammo": null, "level_100": "TRUE"}, "drops": null,
        "monsters": [{"monster": "6", "x": " 200 ", "y": "0.0", "pose": "Move", "boxes": null}],
        "Terrain": [{"kind": "Wall ", "from": ["5", 0], "to": [5.0, -9], "group": null}]});
    let clean = json!({"version": 1, "rules": "bands", "player": {"x": 200, "facing": "left"},
        "attack": {"weapon": "spear", "set": "spear", "action": "swingP1", "level_100": true},
        "monsters": [{"monster": 6, "x": 200, "y": 0, "pose": "move"}], "terrain": [{"kind": "wall", "from": [5, 0], "to": [5, -9]}]});
    assert_eq!(scenario(&typed), scenario(&clean));
}

#[test]
fn attack_fields_that_do_not_apply_are_kept_and_have_no_effect() {
    let mut file = json!({"version": 1, "attack": {"skill": 1101005}, "monsters": [{"monster": 6, "x": 250, "y": 0}, {"monster": 6, "x": 251, "y": 0}]});
    let plain = verdicts(&file);
    file["attack"] = json!({"skill": 1101005, "action": "proneStab", "set": "spear", "ammo": false, "range_passive": 15});
    assert_eq!(verdicts(&file), plain);
    assert!(
        scenario(&file).to_file().contains(
            r#""set": "spear", "action": "proneStab", "ammo": false, "range_passive": 15"#
        )
    );
}

#[test]
fn a_mistake_is_named_with_its_place_and_what_would_be_right() {
    let mistakes = [
        (r#""monstres": []"#, "monstres: unknown key; the keys here are version, title"),
        (r#""rules": "band""#, r#"rules: expected release or bands, but found "band""#),
        (r#""title": "a", "title": "b""#, "title: given twice"),
        (
            r#""monsters": [{"monster": 6, "x": 1.5, "y": 0}]"#,
            "monsters[0].x: expected a whole number",
        ),
        (r#""monsters": [{"monster": 6, "y": 0}]"#, "monsters[0].x: missing; give a whole number"),
        (
            r#""monsters": [{"monster": 6, "x": 100001, "y": 0}]"#,
            "monsters[0].x: expected a coordinate within the limit of ±100,000",
        ),
        (
            r#""monsters": [{"monster": 6, "x": -2147483648, "y": 0}]"#,
            "monsters[0].x: expected a coordinate",
        ),
        (
            r#""monsters": [{"monster": 999, "x": 0, "y": 0}]"#,
            "monsters[0].monster: no monster has the id 999",
        ),
        (
            r#""monsters": [{"monster": 6, "x": 0, "y": 0, "pose": "fly"}]"#,
            "monsters[0].pose: expected stand, move or hit1",
        ),
        (
            r#""monsters": [{"monster": 6, "x": 0, "y": 0, "frame": 1}]"#,
            "monsters[0].frame: the pose \"stand\" has frames 0 to 0",
        ),
        (
            r#""monsters": [{"monster": 6, "x": 0, "y": 0, "undead": true}]"#,
            "monsters[0].undead: the monster's id settles",
        ),
        (
            r#""monsters": [{"boxes": [[0, 0, 0, 5]], "x": 0, "y": 0}]"#,
            "monsters[0].boxes[0]: the box [0, 0, 0, 5] is empty",
        ),
        (
            r#""monsters": [{"boxes": [], "x": 0, "y": 0}]"#,
            "monsters[0].boxes: give at least one box",
        ),
        (
            r#""monsters": [{"monster": 6, "boxes": [[0, 0, 1, 1]], "x": 0, "y": 0}]"#,
            "monsters[0]: it has both monster and boxes",
        ),
        (
            r#""terrain": [{"kind": "wall", "from": [0, 0], "to": [1, 9]}]"#,
            "terrain[0]: a wall must be vertical",
        ),
        (
            r#""terrain": [{"kind": "platform", "from": [0, 0], "to": [0, 9]}]"#,
            "terrain[0]: a platform cannot be vertical",
        ),
        (
            r#""terrain": [{"kind": "foothold", "from": [3, 3], "to": [3, 3]}]"#,
            "terrain[0]: it has no length",
        ),
        (
            r#""imported": {"monsters": [{"id": 1, "name": "a", "body_of": 2}]}"#,
            "imported.monsters[0].body_of: only the catalogue",
        ),
        (r#""drops": [[1, 2, 3]]"#, "drops[0]: expected a point, [x, y], but found a list of 3"),
    ];
    for (member, message) in mistakes {
        let found =
            refusal(&format!(r#"{{"version": 1, "attack": {{"weapon": "bow"}}, {member}}}"#));
        assert!(found.starts_with(message), "{found}");
    }
    let attacks = [
        ("{}", "attack.weapon: missing"),
        (r#"{"skill": 5}"#, "attack.skill: no skill has the id 5"),
        (r#"{"skill": 3201004, "level": 31}"#, "attack.level: \"Iron Arrow\" has levels 1 to 30"),
        (r#"{"skill": 3201004, "weapon": "bow"}"#, "attack.weapon: this skill needs crossbow"),
        (r#"{"weapon": "spear", "set": "mace"}"#, "attack.set: expected spear"),
        (r#"{"weapon": "spear", "action": "swingO1"}"#, "attack.action: expected swingT2"),
        (r#"{"skill": 1001001, "action": "proneStab"}"#, "attack.action: only a basic attack"),
        (
            r#"{"weapon": "bow", "range_passive": 16}"#,
            "attack.range_passive: expected a whole number from 0 to 15",
        ),
    ];
    for (attack, message) in attacks {
        let found = refusal(&format!(r#"{{"version": 1, "attack": {attack}}}"#));
        assert!(found.starts_with(message), "{found}");
    }
    assert!(
        refusal(r#"{"attack": {"weapon": "bow"}}"#).starts_with("version: a scenario must have")
    );
    assert!(refusal(r#"{"version": 2, "new": 1}"#).contains("newer Hitlens"));
    assert!(refusal("{\"version\": 1,\n}").contains("line 2"));
    assert!(refusal("{\"version\": 1").contains("cut off"));
}

#[test]
fn each_limit_is_allowed_and_one_more_is_named() {
    let monster = |boxes: usize| json!({"boxes": vec![[0, 0, 1, 1]; boxes], "x": 0, "y": 0});
    type Make<'a> = &'a dyn Fn(usize) -> serde_json::Value;
    let limits: [(&str, usize, Make, &str); 6] = [
        (
            "monsters",
            2000,
            &|count| json!(vec![monster(1); count]),
            "monsters: past the limit of 2,000 monsters",
        ),
        (
            "monsters",
            16,
            &|count| json!([monster(count)]),
            "monsters[0].boxes: past the limit of 16 boxes",
        ),
        (
            "terrain",
            20_000,
            &|count| json!(vec![json!({"kind": "wall", "from": [0, 0], "to": [0, 1]}); count]),
            "terrain: past the limit of 20,000 pieces of terrain",
        ),
        ("drops", 500, &|count| json!(vec![[0, 0]; count]), "drops: past the limit of 500 drops"),
        (
            "title",
            120,
            &|count| json!("단".repeat(count)),
            "title: past the limit of 120 characters",
        ),
        (
            "note",
            2000,
            &|count| json!("n".repeat(count)),
            "note: past the limit of 2,000 characters",
        ),
    ];
    for (key, limit, make, message) in limits {
        let file = |count| json!({"version": 1, "attack": {"weapon": "bow"}, key: make(count)});
        scenario(&file(limit));
        assert_eq!(refusal(&file(limit + 1).to_string()), message);
    }
    let vast = format!("[{}0]", "0,".repeat(1_000_000));
    assert_eq!(refusal(&vast), "line 1: past the limit of 1,000,000 items in a list");
    assert!(refusal(&"[".repeat(100_000)).ends_with("past the limit of 64 levels of nesting"));
    assert_eq!(refusal(&" ".repeat(32 * 1024 * 1024 + 1)), "the file: past the limit of 32 MB");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn random_bytes_and_text_are_refused(bytes in any::<Vec<u8>>(), text in ".*") {
        prop_assert!(Scenario::from_file(&bytes).is_err() && Scenario::from_file(text.as_bytes()).is_err());
    }

    #[test]
    fn a_mutated_file_is_refused_or_runs(edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0189-e\" ,[]"[..])), 1..3)) {
        let mut bytes = EVERYTHING.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        if let Ok(scenario) = Scenario::from_file(&bytes) {
            prop_assert!(hitlens::words::explanation(&hitlens::Answer::new(scenario).unwrap()).contains(" hit. "));
        }
    }
}
