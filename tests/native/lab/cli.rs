#![cfg(feature = "cli")]

use serde_json::{Value, json};

use super::duel;
use super::rows::{DUMP, grid_row};
use crate::cli::hitlens;

const ROWS: &str = "tests/fixtures/lab/rows.json";

fn hits(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str::<Value>(
        &hitlens(&[&["lab", "--json"], arguments].concat(), input).unwrap(),
    )
    .unwrap()["hits"]
        .take()
}

#[test]
fn a_scene_gives_its_log_from_a_file_or_a_link() {
    let file = duel(json!({})).to_string();
    let printed = hitlens(&["lab", "-", "--json"], &file).unwrap();
    let event = json!({"tick": 2, "attacker": "A", "attack": "M", "hit_box": 0, "defender": "D", "region": "body",
                       "outcome": "hit", "reason": "landed", "damage": 100, "sent": "right", "remarks": []});
    assert_eq!(
        serde_json::from_str::<Value>(&printed).unwrap(),
        json!({"hits": 1, "events": [event]})
    );
    let link = hitlens(&["link", "-"], &file).unwrap();
    assert_eq!(hitlens(&["lab", link.trim(), "--json"], "").unwrap(), printed);
    assert_eq!(hits(&["-"], &hitlens(&["scenario", "-"], &link).unwrap()), 1);
    assert!(
        hitlens(&["lab", "-"], &file)
            .unwrap()
            .starts_with("1 hit, 100 damage. It lands on D's body at tick 2.")
    );
}

#[test]
fn rows_run_against_the_dummy_or_the_stand_in() {
    assert_eq!(hits(&[ROWS, "--script", "two_kicks", "--dummy"], ""), 2);
    assert_eq!(
        [
            hits(&[ROWS, "--script", "WITH_A_STICK", "--dummy"], ""),
            hits(&[ROWS, "--script", "WITH_A_STICK", "--dummy", "--armed"], "")
        ],
        [0, 1]
    );
    let far = grid_row(&[("X", "-99"), ("Y", "99")]);
    assert_eq!([hits(&["-", "--dummy"], &far), hits(&["-"], &far)], [1, 0]);
}

#[test]
fn rows_are_exported_in_either_form() {
    assert_eq!(hitlens(&["lab", ROWS, "--export", "json"], "").unwrap(), DUMP);
    assert_eq!(hitlens(&["lab", "-", "--export", "tsv"], &grid_row(&[])).unwrap(), grid_row(&[]));
}

#[test]
fn the_wrong_command_or_script_says_what_would_be_right() {
    let refusal = |arguments: &[&str]| hitlens(arguments, "").unwrap_err();
    assert!(
        refusal(&["lab", ROWS, "--dummy"])
            .contains("--script: there are several; choose TWO_KICKS or WITH_A_STICK")
    );
    assert!(refusal(&["lab", ROWS, "--export", "tsv"]).contains("--script: there are several"));
    assert!(refusal(&["lab", ROWS, "--script", "X"]).contains("none is named \"X\""));
    assert!(
        refusal(&["lab", "tests/fixtures/lab/everything.json", "--dummy"]).contains("are for rows")
    );
    assert!(refusal(&["lab", "tests/fixtures/v1/crowd.json"]).contains("Use `hitlens explain`"));
    assert!(
        refusal(&["explain", "tests/fixtures/lab/everything.json"]).contains("Use `hitlens lab`")
    );
    assert!(refusal(&["explain", "tests/fixtures/lab/everything.link"]).contains("`hitlens lab`"));
}
