//! What the first release printed, and what every later one must still print.
//!
//! Each line of the fixture is one input with the commands that were run on it. It is never edited.

#![cfg(feature = "cli")]

use serde_json::Value;

use crate::cli::hitlens;
use crate::scenes::list;

/// Whether `now` has everything that `then` had. Keys may have been added.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

fn cases() -> impl Iterator<Item = Value> {
    let lines = include_str!("../fixtures/released/commands.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn every_command_prints_what_it_did() {
    for case in cases() {
        for run in list(&case["runs"]) {
            let (command, then) = (text(&run["command"]), text(&run["output"]));
            let arguments: Vec<_> = command.split(' ').collect();
            let now = hitlens(&arguments, text(&case["input"])).unwrap();
            match serde_json::from_str(then) {
                Ok(then) => assert!(
                    keeps(&serde_json::from_str(&now).unwrap(), &then),
                    "{command}\nprinted {now}\nand not {then}"
                ),
                Err(_) => assert_eq!(now, then, "{command} on {}", case["input"]),
            }
        }
    }
}

#[test]
fn every_file_and_link_that_it_made_opens_whole() {
    for case in cases() {
        let output = |command: &str| {
            let run = list(&case["runs"]).iter().find(|run| run["command"] == command)?;
            Some(text(&run["output"]))
        };
        let Some(file) = output("scenario -") else { continue };
        for stored in [Some(file), output("link -")].into_iter().flatten() {
            let opened = hitlens(&["scenario", "-"], stored).unwrap();
            let [opened, file] = [&opened, file].map(|text| serde_json::from_str(text).unwrap());
            assert!(keeps(&opened, &file), "{stored} opened as {opened}");
        }
    }
}
