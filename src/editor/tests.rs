use super::*;
use crate::Scenario;
use crate::catalog::{Figures, catalog};
use crate::geometry::Point;
use crate::scenario::AttackChoice;
use crate::scenario::presets::presets;

/// A floor that rises 1 in 3 from (0, 0), with one monster on it.
fn slope() -> Scenario {
    let file = r#"{"version": 1, "attack": {"weapon": "bow"}, "monsters": [{"monster": 6, "x": 0, "y": 0}],
                   "terrain": [{"kind": "platform", "from": [0, 0], "to": [300, -100]}]}"#;
    Scenario::from_file(file.as_bytes()).unwrap()
}

fn feet(scenario: &Scenario) -> Vec<(i32, i32)> {
    scenario.monsters.iter().map(|monster| (monster.stance.feet.x, monster.stance.feet.y)).collect()
}

#[test]
fn a_drag_snaps_to_the_pixel_at_or_just_above_a_floor() {
    let drag =
        Drag { grip: Grip { item: Item::Monster(0), end: None }, items: vec![Item::Monster(0)], origin: Point::new(5, -20) };
    assert_eq!(feet(&drag.to(&slope(), Point::new(105, -60), 10)), [(100, -34)]);
    assert_eq!(feet(&drag.to(&slope(), Point::new(105, -60), 0)), [(100, -40)]);
}

#[test]
fn a_crowd_follows_the_slope() {
    let mut scenario = slope();
    Tool::Crowd.add(&mut scenario, (&Brush::custom(), 3), Point::new(30, -25), Some(Point::new(270, -25)), 10);
    assert_eq!(feet(&scenario)[1..], [(30, -10), (150, -50), (270, -90)]);
}

#[test]
fn a_reshaped_wall_stays_vertical() {
    let start = &presets()[0].scenario;
    let drag = Drag { grip: Grip { item: Item::Piece(1), end: Some(0) }, items: vec![], origin: Point::new(155, -120) };
    assert_eq!(Item::Piece(1).ends(&drag.to(start, Point::new(190, -60), 10)), Some([Point::new(155, -60), Point::new(155, 0)]));
}

#[test]
fn an_item_that_has_gone_is_harmless() {
    let (mut scenario, gone) = (slope(), [Item::Monster(9), Item::Piece(9), Item::Drop(0), Item::Label(0), Item::Ruler(0)]);
    scenario.shift(&gone, 1, 1);
    scenario.turn(&gone);
    scenario.ground(&gone);
    scenario.delete(&gone);
    assert_eq!((scenario.duplicate(&gone), scenario.reorder(9, 0), scenario), (vec![], 9, slope()));
}

#[test]
fn typing_is_one_step_and_a_new_edit_ends_redo() {
    let mut history = History::new();
    history.record("", Some("title"));
    history.record("a", Some("title"));
    assert_eq!(history.undo("ab"), Some(""));
    assert!(!history.can_undo() && history.can_redo());
    history.record("", None);
    assert!(!history.can_redo());
}

#[test]
fn any_attack_can_be_switched_to_any_other() {
    let none = Figures::default();
    let skills = || catalog().figures.skills.iter().map(|skill| Some(skill.id)).chain([None]);
    let prone = AttackChoice { set: Some("swordTL".into()), action: Some("proneStab".into()), ..AttackChoice::basic("2h_sword") };
    for from in skills().flatten().map(AttackChoice::skill).chain([prone]) {
        for skill in skills() {
            let switched = from.with_skill(skill, false, &none);
            assert_eq!((switched.skill, switched.loadout(&none).is_ok()), (skill, true));
        }
    }
    assert_eq!(AttackChoice::skill(3201004).with_skill(None, false, &none), AttackChoice::basic("crossbow"));
}
