//! The move lab, through its public interface.

mod cli;
mod columns;
mod combos;
mod defaults;
pub mod files;
mod flags;
mod frames;
mod headlines;
mod move_check;
mod presets;
mod projectiles;
mod retiming;
pub mod rows;
mod rules;
mod stun;
mod window;

use hitlens::Verdict;
use hitlens::lab::{Log, Scene};
use serde_json::{Value, json};

/// `A` at 0 swings one box, on tick 2 only, at `D`. That is a plain box from x 800 to 1200 and y 0
/// to 1600, facing `A`.
///
/// Each of `changes` sets a value by its path, where `a`, `d`, `m` and `b` stand for the two
/// fighters, the move and its first box.
pub fn duel(changes: Value) -> Value {
    let mut file = json!({
        "version": 1,
        "attacks": [{"row": 0, "damage": 100}],
        "fighters": [
            {"name": "A", "acts": [{"move": "M"}]},
            {"name": "D", "x": 1000, "facing": "left", "hurt": [{"shape": {"box": [0, 800], "half": [200, 800]}}]}
        ],
        "moves": [{"name": "M", "boxes": [strike(json!({}))]}]
    });
    let mut changes: Vec<_> = changes.as_object().unwrap().iter().collect();
    changes.sort_by_key(|(path, _)| path.starts_with("b."));
    for (path, value) in changes {
        let (first, rest) = path.split_once('.').unwrap_or((path, ""));
        let short =
            [("a", "fighters.0"), ("d", "fighters.1"), ("m", "moves.0"), ("b", "moves.0.boxes.0")];
        let first =
            short.iter().find(|(letter, _)| *letter == first).map_or(first, |(_, long)| long);
        let place =
            first.split('.').chain(rest.split_terminator('.')).fold(&mut file, |place, step| {
                match step.parse::<usize>() {
                    Ok(index) => {
                        let list = place.as_array_mut().unwrap();
                        list.resize(list.len().max(index + 1), Value::Null);
                        &mut list[index]
                    }
                    Err(_) => &mut place[step],
                }
            });
        *place = value.clone();
    }
    file
}

/// The duel's box, from x 700 to 900 and y 800 to 1000, with `changes`.
pub fn strike(changes: Value) -> Value {
    let mut hit_box =
        json!({"start": 2, "end": 3, "x": 800, "half_width": 100, "half_height": 100});
    hit_box.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    hit_box
}

pub fn scene(file: &Value) -> Scene {
    Scene::from_file(file.to_string().as_bytes()).unwrap()
}

pub fn log(changes: Value) -> Log {
    scene(&duel(changes)).run().unwrap()
}

pub fn reasons(changes: Value) -> Vec<String> {
    log(changes).events.iter().map(|event| event.cause().keyword()).collect()
}

/// Each hit's tick, defender, region and damage.
pub fn hits(log: &Log) -> Vec<(u32, &str, &str, u32)> {
    let hits = log.events.iter().filter(|event| event.outcome == Verdict::Hit);
    hits.map(|hit| (hit.tick, hit.defender.as_str(), hit.region.as_str(), hit.damage.unwrap()))
        .collect()
}

pub fn first_event(changes: Value) -> Value {
    serde_json::from_str::<Value>(&log(changes).to_json()).unwrap()["events"][0].take()
}

/// Checks the reasons that a duel with these changes logs, in order.
macro_rules! logs {
    ($changes:tt => $($reason:literal),*) => {{
        let expected: &[&str] = &[$($reason),*];
        assert_eq!(crate::lab::reasons(serde_json::json!($changes)), expected, "{}", stringify!($changes))
    }};
}
pub(crate) use logs;
