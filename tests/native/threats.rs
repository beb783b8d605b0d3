//! What makes a place unsafe, and how that is said.

use hitlens::patrol::{Outlook, Patrols, Survey, Threat};
use hitlens::words;
use serde_json::{Value, json};

use crate::scenes::scenario;

fn above_a_jumper() -> Value {
    serde_json::from_str(include_str!("../fixtures/ledge-above-a-jumper.json")).unwrap()
}

fn within_a_throw() -> Value {
    serde_json::from_str(include_str!("../fixtures/ledge-within-a-throw.json")).unwrap()
}

fn searched(file: &Value) -> (Outlook, Survey) {
    let map = scenario(file);
    let patrols = Patrols::new(&map).unwrap();
    (patrols.outlook(map.player).unwrap(), patrols.survey().unwrap())
}

#[test]
fn a_ledge_within_a_jump_or_a_throw_is_not_safe_and_is_listed_with_its_threat() {
    for (file, threat, words) in [
        (above_a_jumper(), Threat::Jump, "Zombie Mushrooms can jump into you"),
        (within_a_throw(), Threat::Attack, "Lupins can attack this far"),
    ] {
        let (outlook, survey) = searched(&file);
        assert!(!outlook.safe && outlook.threats == [threat], "{outlook:?}");
        assert_eq!(
            words::safety(&outlook.dangers),
            format!("Nothing can walk into you, but {words}")
        );
        assert!(!survey.has_safe_spot() && survey.sniping[0].threats == [threat], "{survey:?}");
        assert_eq!(words::sniping_title(&survey), "Safest places");
    }
}

#[test]
fn an_attacker_with_no_known_area_has_the_stand_in() {
    for (nearest, threats) in [(351, vec![Threat::Attack]), (352, vec![])] {
        let mut file = within_a_throw();
        file["monsters"] =
            json!([{"monster": "Skeleton Soldier", "x": 400, "y": 0, "patrol": [nearest, 400]}]);
        assert_eq!(searched(&file).0.threats, threats);
    }
}

#[test]
fn an_occasional_monster_counts_in_nothing_and_is_named() {
    let mut file = within_a_throw();
    file["monsters"][0]["occasional"] = json!(true);
    let (outlook, survey) = searched(&file);
    assert!(outlook.safe && outlook.expected_hits == 0.0 && survey.best.is_empty());
    assert_eq!(words::safety(&outlook.dangers), "Safe, except when Lupin appears");

    // Nor does it take the turn of another.
    let stump = json!({"monster": "Stump", "x": 250, "y": 0, "patrol": [200, 260]});
    (file["monsters"], file["alive"]) = (json!([file["monsters"][0], stump]), json!(1));
    assert_eq!(searched(&file).0.expected_hits, 1.0);
}

#[test]
fn a_flyer_with_a_patrol_is_never_hit_and_leaves_no_place_safe() {
    let mut file = within_a_throw();
    let flyer = json!({"monster": 17, "x": 200, "y": -10, "patrol": [200, 400]});
    file["monsters"] = json!([flyer]);
    let (outlook, survey) = searched(&file);
    assert!(outlook.threats == [Threat::Flyer] && outlook.expected_hits == 0.0);
    assert!(survey.pins().is_empty());
    assert!(
        words::cost_of_safety(&scenario(&file), &survey)
            .starts_with("No place here is better than another")
    );

    // It takes its share of those that are alive.
    let stump = json!({"monster": "Stump", "x": 250, "y": 0, "patrol": [200, 260]});
    (file["monsters"], file["alive"]) = (json!([flyer, stump]), json!(1));
    let (outlook, survey) = searched(&file);
    assert_eq!(outlook.expected_hits, 0.5);
    assert!(survey.pins().iter().all(|place| place.threats.contains(&Threat::Flyer)));
    assert_eq!(survey.sniping[0].threats, [Threat::Flyer]);
}

#[test]
fn a_flyer_with_no_patrol_stays_where_it_is() {
    let mut file = within_a_throw();
    file["monsters"] = json!([{"monster": 17, "x": 200, "y": -10}]);
    let (outlook, _) = searched(&file);
    assert!(outlook.safe && outlook.expected_hits == 1.0);
}
