//! Every field of both kinds of file survives a file and a link.

use std::collections::{BTreeMap, BTreeSet};

use hitlens::{InputError, Scenario, lab, link};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::scenes::seeded;

/// The first release's file of every field, with those that have come since.
fn scenario_of_every_field() -> Value {
    let mut file: Value = serde_json::from_str(crate::files::EVERYTHING).unwrap();
    file["thinning"] =
        json!({"percent": 50, "left_out": [[1, {"monster": 6, "x": 5, "y": 0, "spawn": 6}]]});
    file["labels"][0]["monster"] = json!(0);
    for key in ["arrows", "circles"] {
        file[key] = json!([{"from": [0, -90], "to": [40, -60]}]);
    }
    let line = json!([{"from": [1, 2], "to": [3, 4]}]);
    file["slides"] = json!([{
        "caption": "Before", "rules": {"shot": "cone"}, "player": {"x": 7, "y": 1, "facing": "left", "jump": 9}, "attack": {"weapon": "bow"},
        "monsters": [{"monster": 2, "x": 9, "y": 0}], "thinning": {"percent": 90, "left_out": []},
        "drops": [[8, 0]], "labels": [], "rulers": line, "arrows": line, "circles": line,
        "terrain": [{"kind": "wall", "from": [5, 0], "to": [5, -40]}]
    }, {"caption": "After"}]);
    file["slide"] = json!(1);
    file["from_screenshot"] = json!(true);
    file["backdrop"] = crate::screenshots::backdrop();
    file["alive"] = json!(1);
    file["monsters"][0]["patrol"] = json!([-50, 900]);
    file["monsters"][1]["paused_patrol"] = json!([-20, 700]);
    file["ropes"] = json!([{"x": 5, "top": -90, "bottom": -20, "ladder": true}]);
    file["portals"] = json!([[40, 0]]);
    file["entrances"] = json!([[60, -9]]);
    file["passages"] = json!([{"from": [40, 0], "to": [90, -200]}]);
    (file["bounds"], file["aid"]) = (json!([-900, -900, 900, 300]), json!("haste"));
    file["joints"] =
        json!([{"floor": [[0, 0], [9, 0]], "end": "right", "joins": [[9, 0], [30, 2]]}]);
    file["terrain"][0]["no_drop"] = json!(true);
    file["monsters"][0]["floor"] = json!([[0, 0], [9, 0]]);
    file["monsters"][0]["occasional"] = json!(true);
    let imported = &mut file["imported"];
    let pebble = &mut imported["monsters"][0];
    for (key, value) in [
        ("undead", json!(true)),
        ("flying", json!(true)),
        ("attacks", json!(true)),
        ("attack_areas", json!([{"box": [-90, -40, 0, 0]}, {"from": [-5, -20], "range": 200}])),
        ("page", json!("pebble")),
        ("hp", json!(50)),
        ("exp", json!(3)),
        ("copy_of", json!(2)),
        ("basis", json!("cot1")),
    ] {
        pebble[key] = value;
    }
    imported["sets"][0]["beta_only"] = json!(["lunge"]);
    // Between them, the catalogue's skills use every field of a skill.
    let mut seen = BTreeSet::new();
    for skill in hitlens::catalog::catalog().skills() {
        let skill = json!(skill);
        let keys_before = seen.len();
        seen.extend(skill.as_object().unwrap().keys().cloned());
        if seen.len() > keys_before {
            imported["skills"].as_array_mut().unwrap().push(skill);
        }
    }
    file
}

fn lab_scene_of_every_field() -> Value {
    let file = crate::lab::files::everything().to_file();
    let mut file: Value = serde_json::from_str(&file).unwrap();
    file["reaction_ms"] = json!(300);
    file["fighters"][0]["path"][1]["y"] = json!(10);
    for key in ["hit_stun", "block_stun", "hit_stop"] {
        file["attacks"][0][key] = json!(4);
    }
    (file["moves"][0]["dodge"], file["moves"][0]["travel"]) = (json!([2, 5]), json!(300));
    let other = json!({"version": 1, "fighters": [{"name": "Alone", "x": 0, "facing": "right"}]});
    file["comparison"] = json!({"shown": "after", "before": "Old", "after": "New", "other": other});
    for pointer in pointers(&file, "").iter().filter(|pointer| pointer.ends_with("/crouch")) {
        file.pointer_mut(pointer).unwrap()["x"] = json!(10);
    }
    file
}

fn read_scenario(file: &Value) -> Result<Scenario, InputError> {
    Scenario::from_file(file.to_string().as_bytes())
}

fn read_lab_scene(file: &Value) -> Result<lab::Scene, InputError> {
    lab::Scene::from_file(file.to_string().as_bytes())
}

/// A JSON pointer to every value.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(members) => members.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(key, child)| pointers(child, &format!("{at}/{key}")));
    below.chain([at.to_owned()]).collect()
}

/// The keys that the schema has and that `file` never uses. A reader lists an object's keys when it
/// meets one that it does not know.
fn unused_keys(file: &Value, refusal: impl Fn(&Value) -> Option<InputError>) -> Vec<String> {
    let mut used: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for pointer in pointers(file, "") {
        let mut probe = file.clone();
        let Some(object) = probe.pointer_mut(&pointer).and_then(Value::as_object_mut) else {
            continue;
        };
        let keys: Vec<_> = object.keys().cloned().collect();
        object.insert("?".into(), json!(1));
        let message = refusal(&probe).map_or(String::new(), |error| error.to_string());
        if let Some((_, schema)) = message.split_once("the keys here are ") {
            used.entry(schema.replace(" and ", ", ")).or_default().extend(keys);
        }
    }
    assert!(used.len() > 8);
    let unused = used
        .iter()
        .flat_map(|(schema, used)| schema.split(", ").filter(|key| !used.contains(*key)));
    unused.map(String::from).collect()
}

/// Only the catalogue may use `body_of`.
#[test]
fn the_files_of_every_field_have_every_field() {
    assert_eq!(
        unused_keys(&scenario_of_every_field(), |file| read_scenario(file).err()),
        ["body_of"]
    );
    assert_eq!(
        unused_keys(&lab_scene_of_every_field(), |file| read_lab_scene(file).err()),
        [""; 0]
    );
}

/// A place in a file, whether to drop what is there, and else a number and a text to change it by.
type Change = (Index, bool, i64, String);

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let amount = prop_oneof![-3..=3i64, -5000..5000i64];
    prop::collection::vec(
        (any::<Index>(), prop::bool::weighted(0.15), amount, "(?s).{0,12}"),
        0..40,
    )
}

/// Makes each change that leaves the file valid.
fn changed<T>(
    mut file: Value,
    changes: Vec<Change>,
    read: fn(&Value) -> Result<T, InputError>,
) -> T {
    for (place, is_dropped, amount, text) in changes {
        let mut next = file.clone();
        let value = next.pointer_mut(place.get::<String>(&pointers(&file, ""))).unwrap();
        *value = match &*value {
            Value::Bool(on) if !is_dropped => json!(!on),
            Value::Number(number) if !is_dropped => json!(number.as_i64().unwrap() + amount),
            Value::String(_) if !is_dropped => json!(text),
            _ => Value::Null,
        };
        if read(&next).is_ok() {
            file = next;
        }
    }
    read(&file).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_scenario_survives(changes in changes()) {
        let scenario = changed(scenario_of_every_field(), changes, read_scenario);
        // The worker, like any program, reads it with serde_json itself.
        prop_assert_eq!(&serde_json::from_str::<Scenario>(&scenario.to_file()).unwrap(), &scenario);
        let address = link::write(&scenario, "").unwrap();
        // A link leaves out the screenshot, and nothing else.
        let mut linked = json!(scenario);
        linked.as_object_mut().unwrap().remove("backdrop");
        prop_assert_eq!(json!(link::read(&address).unwrap().scenario), linked);
        prop_assert_eq!(Scenario::from_file(scenario.to_file().as_bytes()), Ok(scenario));
    }

    #[test]
    fn a_lab_scene_survives(changes in changes()) {
        let scene = changed(lab_scene_of_every_field(), changes, read_lab_scene);
        let address = lab::link::write(&scene, "").unwrap();
        prop_assert_eq!(&lab::link::read(&address).unwrap(), &scene);
        prop_assert_eq!(lab::Scene::from_file(scene.to_file().as_bytes()), Ok(scene));
    }
}
