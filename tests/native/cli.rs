#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const CROWD: &str = "tests/fixtures/v1/crowd.json";

/// Standard output on success, and standard error on failure.
pub fn hitlens(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitlens"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.success(), !output.stdout.is_empty());
    if output.status.success() {
        Ok(String::from_utf8(output.stdout).unwrap())
    } else {
        Err(String::from_utf8(output.stderr).unwrap())
    }
}

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&hitlens(arguments, "").unwrap()).unwrap()
}

#[test]
fn a_file_a_link_and_standard_input_are_the_same_input() {
    let table = hitlens(&["explain", CROWD], "").unwrap();
    assert!(
        table.contains("#7 Stump  cut      7th of 7 candidates, and Iron Arrow takes 6"),
        "{table}"
    );
    let link = hitlens(&["link", CROWD], "").unwrap();
    assert!(link.starts_with("http://localhost:8080/sandbox/#S1"));
    assert_eq!(hitlens(&["explain", &link], "").unwrap(), table);
    assert_eq!(hitlens(&["explain", "-"], &link).unwrap(), table);
    assert_eq!(
        hitlens(&["explain", "-"], &hitlens(&["scenario", &link], "").unwrap()).unwrap(),
        table
    );
    assert!(
        hitlens(&["link", CROWD, "--base", "https://a.org/x", "--crop"], "")
            .unwrap()
            .starts_with("https://a.org/x/sandbox/#S1")
    );
}

#[test]
fn json_output_keeps_its_keys() {
    let explained = json_of(&["explain", CROWD, "--json"]);
    assert_eq!(explained["hits"], json!([]));
    let first = json!({"verdict": "blocked", "other_reading": "blocked", "other_switches": {}, "gap": null,
        "reason": {"kind": "blocked", "terrain": 1, "at": [155, -24]},
        "overlap": {"body": [169, -51, 231, 0], "attack": [65, -38, 300, -17], "shared": [169, -38, 231, -17]},
        "rank": {"place": 1, "of": 7, "slots": 6, "splash": false},
        "check_line": {"from": [0, 0], "to": [169, -26], "stop": {"terrain": 1, "at": [155, -24]}}});
    assert_eq!(explained["monsters"][0], first);
    assert_eq!(
        json_of(&["odds", CROWD, "--json"])["monsters"][0],
        json!({"chance": 0.0, "slot_chance": 6.0 / 7.0, "reached_by": 1})
    );
    let spots = json_of(&["spots", CROWD, "--json"]);
    assert_eq!(
        (&spots["best"], &spots["stretches"][0]),
        (&json!(6), &json!({"from": [310, 0], "to": [530, 0], "facing": "left", "hits": 6}))
    );
    let changed = json!({"kind": "skill", "id": "1101005", "name": "Rush", "figure": "box", "levels": [19, 20], "ours": [-220, -50, 0, 0], "theirs": [-260, -50, 0, 0]});
    assert_eq!(
        json_of(&["diff", "tests/fixtures/exports/110.img.xml", "--json"])["differences"][0],
        changed
    );
}

#[test]
fn every_command_takes_the_flags_and_prints_the_keys_that_the_manual_lists() {
    let cases = [
        ("explain CROWD --rules bands --slide 1", "", "rules hits monsters"),
        ("odds CROWD", "", "expected_hits animations monsters"),
        ("spots CROWD", "", "best positions stretches"),
        (
            "patrol WALKING --spots",
            "",
            "expected_hits error reaches safe threats beats best sniping",
        ),
        (
            "patrol WALKING --spots",
            "/best/0",
            "from to facing either_way directions at expected_hits error reaches safe threats dangers needs inwards",
        ),
        ("diff SKILLS", "", "added changed unchanged assumed_skills differences"),
        ("lab ROLL --window dodge", "", "reach works cells"),
        ("list skills", "/0", "id name"),
        ("list weapons", "/0", "key name"),
        ("list maps", "/0", "id name"),
    ];
    let roll = hitlens::lab::presets().iter().map(|preset| preset.after().to_file());
    let roll = roll.into_iter().find(|file| file.contains("\"dodge\"")).unwrap();
    let patrols: Value = serde_json::from_str(include_str!("../fixtures/patrols.json")).unwrap();
    let walking = patrols[0]["scenario"].to_string();
    for (command, pointer, keys) in cases {
        let input = match command.split(' ').nth(1) {
            Some("ROLL") => &roll,
            Some("WALKING") => &walking,
            _ => "",
        };
        let command = command
            .replace("CROWD", CROWD)
            .replace("WALKING", "-")
            .replace("SKILLS", "tests/fixtures/exports/110.img.xml")
            .replace("ROLL", "-");
        let arguments: Vec<_> = command.split(' ').chain(["--json"]).collect();
        let printed: Value = serde_json::from_str(&hitlens(&arguments, input).unwrap()).unwrap();
        for key in keys.split(' ') {
            assert!(printed.pointer(&format!("{pointer}/{key}")).is_some(), "{command}: {key}");
        }
    }
}

#[test]
fn picture_and_import_take_the_flags_that_the_manual_lists() {
    let printed = |command: &str| hitlens(&command.split(' ').collect::<Vec<_>>(), "").unwrap();
    let flags = "--width 640 --light --full --view --slide 1 --base https://a.org/x";
    let picture = printed(&format!("picture {CROWD} {flags}"));
    assert!(picture.contains("width=\"640\"") && picture.contains("a.org/x"), "{picture:.300}");

    let spawns = |percent: u32| {
        let map = format!("import tests/fixtures/exports/900000001.img.xml --spawns {percent}");
        hitlens::Scenario::from_file(printed(&map).as_bytes()).unwrap().monsters.len()
    };
    assert_eq!([100, 50].map(spawns), [4, 2]);

    let entries =
        printed("import tests/fixtures/exports/110.img.xml --shape cone --checks-terrain");
    let unknown = &serde_json::from_str::<Value>(&entries).unwrap()["skills"][1];
    assert_eq!((&unknown["shape"], &unknown["checks_terrain"]), (&json!("cone"), &json!(true)));
}

#[test]
fn an_imported_map_can_be_explained() {
    let map = hitlens(&["import", "tests/fixtures/exports/900000001.img.xml"], "").unwrap();
    assert!(hitlens(&["explain", "-"], &map).unwrap().contains("2 of 4 hit."));
}

#[test]
fn errors_go_to_standard_error() {
    assert!(
        hitlens(&["explain", "nowhere.json"], "").unwrap_err().contains("cannot read nowhere.json")
    );
    assert!(
        hitlens(&["explain", "http://localhost:8080/sandbox/#S1abc"], "")
            .unwrap_err()
            .contains("This link is damaged")
    );
    assert!(
        hitlens(&["scenario", "-"], "{\"version\": 1}").unwrap_err().contains("attack: missing")
    );
    assert!(
        hitlens(&["import", "tests/fixtures/exports/900000002.img.xml"], "")
            .unwrap_err()
            .contains("only a link")
    );
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let file = json!({"version": 1, "title": "\u{1B}[2J", "attack": {"weapon": "bow"}, "monsters": [{"monster": 6, "name": "a\n\u{1B}b", "x": 0, "y": 0}]});
    assert!(!hitlens(&["explain", "-"], &file.to_string()).unwrap().contains('\u{1B}'));
}

#[test]
fn a_scenario_can_name_things_in_words_and_the_ids_are_listed() {
    let file = |skill: Value, monster: Value| {
        json!({"version": 1, "attack": {"skill": skill}, "monsters": [{"monster": monster, "x": 90, "y": 0}]}).to_string()
    };
    let told = |skill, monster| hitlens(&["scenario", "-"], &file(skill, monster));
    assert_eq!(told(json!(" iron arrow"), json!("STUMP")), told(json!(3201004), json!("6")));
    assert!(
        told(json!("Iron Arow"), json!(6))
            .unwrap_err()
            .contains("attack.skill: no skill is named \"Iron Arow\"")
    );
    assert!(told(json!("Final Attack: Sword"), json!(6)).unwrap_err().contains("several skills"));
    assert!(hitlens(&["list", "skills"], "").unwrap().contains("3201004  Iron Arrow"));
    assert_eq!(json_of(&["list", "monsters", "--json"])[0]["id"], 1);
}

#[test]
fn a_folder_of_exports_is_read_and_what_else_it_holds_is_passed_over() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports");
    std::fs::create_dir_all(folder.join("Map")).unwrap();
    let map = "tests/fixtures/exports/900000001.img.xml";
    std::fs::copy(map, folder.join("Map/900000001.img.XML")).unwrap();
    std::fs::write(folder.join("settings.json"), "{}").unwrap();
    assert_eq!(hitlens(&["import", folder.to_str().unwrap()], ""), hitlens(&["import", map], ""));
}

#[test]
fn a_file_that_could_not_be_read_back_is_not_written() {
    let cell = format!("\"{}\"", "x".repeat(1997));
    let moves = (0..1000).map(|number| json!({"name": format!("M{number}"), "boxes": [{"start": 0, "end": 5, "name": "n".repeat(104), "kept": {"a": cell, "b": cell}}]}));
    let file =
        json!({"version": 1, "fighters": [{"name": "A"}], "moves": moves.collect::<Vec<_>>()})
            .to_string();
    assert!(hitlens(&["lab", "-"], &file).is_ok(), "{} bytes", file.len());
    assert!(
        hitlens(&["scenario", "-"], &file)
            .unwrap_err()
            .contains("written out, the scene would be past the limit")
    );
}
