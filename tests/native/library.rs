//! The library as a bot's author uses it, with no JSON going in.

use hitlens::catalog::{WeaponGroup, catalog};
use hitlens::geometry::Point;
use hitlens::{Answer, AttackChoice, Monster, Reason, Scenario, lab};
use serde_json::{json, to_value};

fn crowd() -> Scenario {
    let (iron_arrow, stump) =
        (catalog().skill_named("iron arrow").unwrap(), catalog().monster_named("Stump").unwrap());
    let scenario =
        Scenario::new(AttackChoice::skill(iron_arrow.id)).with_wall(Point::new(155, 0), 90);
    [110, 200, 215, 230, 245, 260, 275, 400]
        .into_iter()
        .fold(scenario, |scenario, x| scenario.with_monster(Monster::new(stump.id, x, 0)))
}

#[test]
fn the_catalogue_can_be_listed_and_searched() {
    let catalog = catalog();
    assert_eq!(
        [catalog.skills().len(), catalog.weapons().len(), catalog.monsters().len()],
        [68, 15, 128]
    );
    assert_eq!(catalog.skill_named(" RUSH ").map(|skill| skill.id), Some(1101005));
    assert_eq!(catalog.monster_named("nobody"), None);
    assert!(WeaponGroup::all().is_sorted_by(|a, b| a.reach() >= b.reach()));
}

#[test]
fn each_verdict_has_a_typed_reason() {
    let answer = Answer::new(crowd()).unwrap();
    assert!(matches!(answer.reason(0), Reason::Hit(_)));
    assert!(matches!(answer.reason(1), Reason::Blocked(stop) if stop.at.x == 155));
    assert!(matches!(answer.reason(6), Reason::NoSlot(rank) if (rank.place, rank.slots) == (7, 6)));
    assert!(
        matches!(answer.reason(7), Reason::OutOfReach { gap: Some(gap) } if gap.beyond == Some(69))
    );
}

#[test]
fn every_result_serializes() {
    let scenario = crowd().with_platform(Point::new(-50, 0), Point::new(500, 0));
    let answer = Answer::new(scenario.clone()).unwrap();
    assert_eq!(to_value(&answer).unwrap()["monsters"][6]["reason"]["kind"], "no_slot");
    assert_eq!(to_value(answer.trace()).unwrap()["hits"], json!([0]));
    assert_eq!(to_value(answer.odds()).unwrap()["animations"], 1);
    assert_eq!(to_value(answer.fixes(7)).unwrap()[0]["change"].as_object().unwrap().len(), 1);
    assert_eq!(to_value(scenario.scene().unwrap().spots().unwrap()).unwrap()["best"], 6);
    assert_eq!(to_value(&scenario).unwrap()["terrain"][0]["kind"], "wall");
    assert_eq!(to_value(&catalog().monsters()[0]).unwrap()["id"], 1);
    let error = Answer::new(Scenario::new(AttackChoice::skill(5))).unwrap_err();
    assert_eq!(to_value(error).unwrap()["invalid"]["place"], "attack.skill");

    let scene = lab::presets()[1].after();
    let log = scene.run().unwrap();
    assert_eq!(to_value(&scene).unwrap()["walls"][0]["name"], "Wall");
    assert_eq!(to_value(&log).unwrap()["hits"], 0);
    let causes: Vec<_> = log.events.iter().map(|event| to_value(event.cause()).unwrap()).collect();
    assert!(causes.contains(&json!({"wall": {"name": "Wall"}})));
}
