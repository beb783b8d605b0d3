use hitlens::import::{Library, SkillRule};
use hitlens::link;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::files::utf16;
use crate::scenes::*;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/exports/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn library(names: &[&str]) -> Library {
    let files: Vec<_> = names.iter().map(|name| (*name, fixture(name))).collect();
    let mut library = Library::default();
    for report in library.add(files.iter().map(|(name, text)| (*name, text.as_bytes()))) {
        assert!(report.found.is_ok(), "{report:?}");
    }
    library
}

/// A map's scenario, or else the entries.
pub fn result(library: &Library) -> Value {
    serde_json::from_str(
        &library
            .scenario(0, 100)
            .map_or_else(|| library.entries(None), |scenario| scenario.to_file()),
    )
    .unwrap()
}

pub fn result_of(name: &str, bytes: &[u8]) -> Result<Value, String> {
    let mut library = Library::default();
    let failure = library.add([(name, bytes)]).into_iter().find_map(|report| report.found.err());
    failure.map_or_else(|| Ok(result(&library)), |error| Err(error.to_string()))
}

#[test]
fn a_map_is_the_same_in_all_four_encodings() {
    for name in ["900000001.img.json", "900000001.img.xml", "900000001.r2.xml", "flat-map.json"] {
        let map = result(&library(&[name]));
        assert_eq!(map["player"], json!({"x": 10, "y": 100, "facing": "right"}), "{name}");
        assert_eq!(list(&map["terrain"]).len(), 5, "{name}");
        assert_eq!(
            map["terrain"][1],
            json!({"kind": "foothold", "from": [300, 100], "to": [300, 40], "group": 3}),
            "{name}"
        );
        assert_eq!(map["terrain"][4]["group"], 7, "{name}");
        assert_eq!(list(&map["monsters"]).len(), 4, "{name}");
        assert_eq!(
            map["monsters"][0],
            json!({"monster": 6, "x": 150, "y": 100, "facing": "left", "spawn": 6, "assumed": true}),
            "{name}"
        );
        let stand_in = json!({"name": "Monster 500", "boxes": [[-25, -50, 25, 0]], "x": 220, "y": 100, "facing": "right", "spawn": 500, "assumed": true});
        assert_eq!(map["monsters"][1], stand_in, "{name}");
    }
}

#[test]
fn a_monster_has_all_its_poses_and_rectangles() {
    for name in ["0000500.img.json", "0000500.img.xml", "0000500.r2.xml"] {
        let poses = json!({"move": [[[-9, -40, 12, 0]], [[-11, -38, 11, 0], [0, -44, 4, -38]]], "stand": [[[-9, -40, 12, 0]]]});
        let expected = json!({"id": 500, "name": "Monster 500", "level": 4, "undead": true, "idle": "stand", "poses": poses});
        assert_eq!(result(&library(&[name]))["monsters"][0], expected, "{name}");
    }
}

#[test]
fn odd_names_in_a_monster_do_not_change_what_it_is() {
    let odd = fixture("0000500.img.xml")
        .replace(r#""move">"#, r#""skill"><string name="say" value="Q&A"/>"#)
        .replace("../move", "../skill");
    assert_eq!(
        result_of("a", odd.as_bytes()).unwrap()["monsters"][0]["poses"]["skill"][0],
        json!([[-9, -40, 12, 0]])
    );
}

#[test]
fn a_link_borrows_frames_and_nothing_else() {
    let monsters = &result(&library(&["0000501.img.json", "0000500.img.xml"]))["monsters"];
    assert_eq!(
        (&monsters[0]["poses"], &monsters[0]["level"], &monsters[0]["undead"]),
        (&monsters[1]["poses"], &json!(9), &Value::Null)
    );
    assert_eq!(
        library(&["900000002.img.xml", "900000001.img.json"]).map_titles(),
        ["Map 900000001"]
    );
}

#[test]
fn exports_and_names_dress_the_spawns_and_travel_in_the_link() {
    let library =
        library(&["900000001.img.xml", "0000500.img.json", "Mob.img.xml", "0000501.img.json"]);
    let map = result(&library);
    assert_eq!(
        map["monsters"][1],
        json!({"monster": 500, "imported": true, "x": 220, "y": 100, "facing": "right", "spawn": 500})
    );
    assert_eq!(
        list(&map["imported"]["monsters"]).iter().map(|kind| &kind["name"]).collect::<Vec<_>>(),
        ["Pebble & <Co>"]
    );
    // The table calls 39 a Snail, which wins over the catalogue's Ghost Stump.
    assert_eq!(
        (&map["monsters"][2]["monster"], &map["monsters"][2]["assumed"]),
        (&json!(2), &Value::Null)
    );
    let scenario = library.scenario(0, 100).unwrap();
    assert_eq!(link::read(&link::write(&scenario, "").unwrap()).unwrap().scenario, scenario);
    assert_eq!(
        [0, 25, 50].map(|percent| library
            .scenario(0, percent)
            .unwrap()
            .scene()
            .unwrap()
            .trace()
            .monsters
            .len()),
        [0, 1, 2]
    );
}

#[test]
fn the_diff_is_by_level() {
    let diff = library(&["110.img.xml", "barehands.img.json"]).diff();
    let lines: Vec<_> = diff.differences.iter().map(|one| format!("{} {one}", one.id)).collect();
    let expected = [
        "1101005 box, levels 19 to 20: [-220, -50, 0, 0] becomes [-260, -50, 0, 0]",
        "1109999 highest level: new, 2",
        "1109999 box, level 1: new, [-90, -40, 0, 0]",
        "1109999 box, level 2: new, [-120, -40, 0, 0]",
        "1109999 targets, levels 1 to 2: new, 3",
        "barehands stabO1: [-64, -33, -27, -18] becomes [-70, -33, -27, -18]",
        "barehands stabO2 at level 100: [-60, -31, -27, -15] becomes [-66, -31, -27, -15]",
    ];
    assert_eq!((lines, diff.added, diff.changed), (expected.map(String::from).to_vec(), 1, 2));
}

#[test]
fn an_unknown_skill_has_no_shape_until_it_is_given_one() {
    let library = library(&["110.img.xml"]);
    assert_eq!(
        (library.unknown_skills(), &result(&library)["skills"][1]["shape"]),
        (vec![1109999], &Value::Null)
    );
    let entries: Value =
        serde_json::from_str(&library.entries(Some(SkillRule::new("own_box", false).unwrap())))
            .unwrap();
    let file = json!({"version": 1, "attack": {"skill": 1109999, "imported_skill": true}, "imported": entries, "monsters": [{"monster": 6, "x": 150, "y": 0}]});
    assert_eq!(answer(&file).trace().hits, [0]);
}

#[test]
fn exports_as_people_save_them_give_the_same_result() {
    for name in [
        "900000001.img.json",
        "900000001.img.xml",
        "0000500.img.json",
        "0000500.r2.xml",
        "110.img.xml",
        "barehands.img.json",
        "Mob.img.xml",
    ] {
        let text = fixture(name);
        let clean = result_of(name, text.as_bytes());
        let marked = format!("\u{FEFF}{text}");
        let bare = text.split_once("?>").map_or(text.as_str(), |(_, rest)| rest);
        let one_line: String = text.lines().map(str::trim).collect();
        let texts = [&marked, bare, &one_line, &text.replace('\n', "\r\n")]
            .map(|form: &str| form.as_bytes().to_vec());
        for form in texts
            .into_iter()
            .chain([utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)])
        {
            assert_eq!(result_of(name, &form), clean, "{name}");
        }
        let renamed = if name.ends_with("xml") {
            "notes.txt".into()
        } else {
            format!("Copy of {}", name.replace(".json", " (1).txt"))
        };
        assert_eq!(result_of(&renamed, text.as_bytes()), clean, "{renamed}");
    }
    assert_eq!(
        result_of("fists.txt", fixture("barehands.img.json").as_bytes()).unwrap()["sets"][0]["key"],
        "barehands"
    );
}

#[test]
fn a_monster_keeps_its_id_when_its_file_is_downloaded_twice() {
    for name in
        ["0000500 (1).img.json", "0000500 (1).json", "Mob.wz_0000500.img - Copy.json", "500.json"]
    {
        assert_eq!(
            result_of(name, fixture("0000500.img.json").as_bytes()).unwrap()["monsters"][0]["id"],
            500,
            "{name}"
        );
    }
}

#[test]
fn what_cannot_be_read_is_reported_and_not_guessed() {
    let skipped = |name: &str, from: &str, to: &str| {
        Library::default().add([(name, fixture(name).replace(from, to).as_bytes())])[0]
            .skipped
            .join("\n")
    };
    assert!(
        skipped("110.img.xml", r#"value="6""#, r#"value="3+d(x/5)""#)
            .contains("a formula or out of bounds, in skill 1101005")
    );
    assert!(
        skipped("0000500.img.xml", "../move/0", "../../0000002.img/stand/0")
            .contains(r#"stand/0 to "../../0000002.img/stand/0""#)
    );
    let late_count = fixture("110.img.xml").replacen(r#"<int name="mobCount" value="3"/>"#, "", 1);
    assert_eq!(
        result_of("110.img.xml", late_count.as_bytes()).unwrap()["skills"][1]["targets"],
        json!([[1, 1], [2, 3]])
    );
}

#[test]
fn a_name_table_can_show_that_a_skill_id_means_another_skill() {
    let mut library = library(&["110.img.xml"]);
    library.add([("a", br#"<imgdir name="Skill.img"><imgdir name="1101005"><string name="name" value="Booster"/><string name="h1" value=""/></imgdir></imgdir>"#.as_slice())]);
    assert_eq!(library.unknown_skills(), [1101005, 1109999]);
}

#[test]
fn the_games_name_for_a_skill_may_add_its_weapon() {
    for (name, is_ours) in
        [("Iron Arrow: Crossbow", true), ("Iron Arrow : Crossbow", true), ("Iron Body", false)]
    {
        let skills = json!({"skill": {"3201004": {"level": {"1": {"mobCount": 2}}}}}).to_string();
        let names = json!({"3201004": {"name": name, "h1": ""}}).to_string();
        let mut library = Library::default();
        library.add([("320.img.json", skills.as_bytes()), ("Skill.img.json", names.as_bytes())]);
        assert_eq!(library.unknown_skills().is_empty(), is_ours, "{name}");
        assert_eq!(
            result(&library)["skills"][0]["name"],
            if is_ours { "Iron Arrow" } else { name }
        );
        assert!(library.diff().assumed_skills.is_empty());
    }
}

#[test]
fn other_tools_forms_are_read_or_refused_for_the_true_reason() {
    let monster = &result(&library(&["0000999.img.json"]))["monsters"][0];
    assert_eq!(monster["id"], 999);
    assert_eq!(monster["poses"], json!({"stand": [[[-30, -50, 30, 0]]]}));
    for name in ["monster-with-frame-lists.json", "map-with-bare-floors.json"] {
        let refusal = result_of(name, fixture(name).as_bytes()).unwrap_err();
        assert!(refusal.contains("laid out in a form that Hitlens does not read"), "{refusal}");
    }
}

#[test]
fn a_combined_dump_gives_each_image() {
    let inner = |name| fixture(name).split_once("?>").unwrap().1.to_owned();
    let dump = format!(
        r#"<xmldump><wzdir name="Mob.wz"><wzimg name="0000500.img">{}</wzimg>{}</wzdir></xmldump>"#,
        inner("0000500.img.xml"),
        inner("Mob.img.xml")
    );
    assert_eq!(
        result_of("dump.xml", dump.as_bytes()).unwrap()["monsters"][0]["name"],
        "Pebble & <Co>"
    );
}

#[test]
fn each_refusal_names_the_cause_and_the_next_step() {
    let (xml, json) = (fixture("900000001.img.xml"), fixture("900000001.img.json"));
    let spawns = r#"<imgdir name="0"><string name="type" value="m"/><int name="id" value="1"/><int name="x" value="0"/><int name="cy" value="0"/></imgdir>"#;
    let refusals: [(Vec<u8>, &str, &str); 15] = [
        (
            fixture("0000500.img.xml").replace("../move/0", &"./".repeat(15_100_000)).into(),
            "with its links followed",
            "at a time",
        ),
        (
            fixture("900000002.img.xml").into(),
            "its terrain is in map 900000001",
            "Export 900000001.img",
        ),
        (
            fixture("0000501.img.json").into(),
            "its frames are in monster 0000500",
            "Export 0000500.img",
        ),
        (fixture("0000502.img.xml").into(), "goes round in a cycle", "export the file again"),
        (xml[..xml.len() / 2].into(), "cut off", "whole file"),
        (json[..json.len() / 2].into(), "cut off", "whole file"),
        (b"PKG1\x10\x20\0\0".into(), "packed game data", "export one .img"),
        (
            b"\x73\xF8\x6C\x77\xFC\x79\x83\x27\x19\x58\0\0".into(),
            "packed game data",
            "export one .img",
        ),
        (b"\x89PNG\r\n\x1A\n".into(), "a picture", "export the map's"),
        (
            br#"<!DOCTYPE a [<!ENTITY b "c">]><imgdir name="&b;"/>"#.into(),
            "entity definitions",
            "Export it again",
        ),
        ("<imgdir>".repeat(100_000).into(), "64 levels of nesting", "one map or monster at a time"),
        (vec![b' '; 33 << 20], "32 MB", "one map or monster at a time"),
        (
            xml.replace(
                r#"<imgdir name="life">"#,
                &format!(r#"<imgdir name="life">{}"#, spawns.repeat(2000)),
            )
            .into(),
            "2,000 spawns",
            "at a time",
        ),
        (
            xml.replace("2600", "2600000").into(),
            "foothold/0/3/4: 2600000 is past the limit",
            "export it again",
        ),
        (
            br#"{"hello": 1}"#.into(),
            "no terrain, boxes or monster names",
            "Bring an XML or JSON export",
        ),
    ];
    for (bytes, cause, step) in refusals {
        let message = result_of("file", &bytes).unwrap_err();
        assert!(message.contains(cause) && message.contains(step), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_mutated_export_is_refused_or_gives_something_sound(
        name in prop::sample::select(vec!["900000001.img.json", "900000001.img.xml", "flat-map.json", "0000500.img.json", "0000500.r2.xml", "110.img.xml", "barehands.img.json"]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b"0199-./a"[..])], 1..8usize), 1..4),
    ) {
        let mut bytes = fixture(name).into_bytes();
        for (place, byte, copies) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, vec![byte; copies]);
        }
        let mut library = Library::default();
        library.add([(name, bytes.as_slice())]);
        library.diff();
        let entries: Value = serde_json::from_str(&library.entries(None)).unwrap();
        let imported = json!({"monsters": entries["monsters"], "sets": entries["sets"]});
        scenario(&json!({"version": 1, "attack": {"weapon": "bow"}, "imported": imported}));
        prop_assert!(library.scenario(0, 100).is_none_or(|map| map.scene().is_ok()));
    }
}
