//! Files and links that earlier releases made, which every later one must open whole.

use hitlens::open::{Kind, Product, identify};
use hitlens::{Scenario, lab, link};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Stored {
    file: Value,
    /// Nothing if the scene was too large for a link.
    link: Option<String>,
}

fn stored_scenes(product: Product) -> Vec<Stored> {
    let lines = include_str!("../fixtures/released/scenes.jsonl").lines();
    let mut scenes: Vec<Stored> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    scenes.retain(|scene| identify(scene.file.to_string().as_bytes()) == Kind::Scene(product));
    assert!(scenes.len() > 10);
    scenes
}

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

#[test]
fn every_scenario_opens_whole_and_keeps_its_link() {
    for Stored { file, link } in stored_scenes(Product::Maple) {
        let scenario = Scenario::from_file(file.to_string().as_bytes()).unwrap();
        assert!(keeps(&serde_json::to_value(&scenario).unwrap(), &file), "{file}");
        if let Some(link) = link {
            assert_eq!(link::read(&link).unwrap().scenario, scenario);
            assert_eq!(link::write(&scenario, link::LOCAL_SITE).unwrap(), link);
        }
    }
}

#[test]
fn every_lab_scene_opens_whole() {
    for Stored { file, link } in stored_scenes(Product::Lab) {
        let scene = lab::Scene::from_file(file.to_string().as_bytes()).unwrap();
        assert!(keeps(&serde_json::to_value(&scene).unwrap(), &file), "{file}");
        if let Some(link) = link {
            assert_eq!(lab::link::read(&link).unwrap(), scene);
        }
    }
}
