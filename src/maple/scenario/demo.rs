//! The small scene that shows one attack on its own page.

use super::{AttackChoice, Monster, Scenario};
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::geometry::Point;
use crate::maple::targeting::{Method, Rules};

/// The floor runs this far each way, past the edge of any figure.
const FLOOR: i32 = 1500;
/// The first monster taller than this is one that every attack can reach.
const TALL: i32 = 50;

/// The monster that the pages try attacks on, and compare distances with.
pub fn usual_monster(undead: bool) -> Option<&'static MonsterKind> {
    catalog()
        .monsters()
        .iter()
        .find(|kind| kind.undead == undead && kind.idle_boxes()[0].height() > TALL)
}

/// A floor, and a monster across the attack's front edge. An attack with two stages gets a second
/// monster.
pub fn demo(attack: AttackChoice) -> Scenario {
    with_floor_and_monsters(Scenario::new(attack))
}

/// The [`demo`] of a scenario's attack, under its rules, with this monster's body at rest.
pub fn demo_of(scenario: &Scenario, monster: &Monster) -> Scenario {
    let Scenario { attack, rules, imported, .. } = scenario;
    let empty =
        Scenario { rules: *rules, imported: imported.clone(), ..Scenario::new(attack.clone()) };
    let mut demo = with_floor_and_monsters(empty);
    for placed in &mut demo.monsters {
        placed.take_body_of(&Monster { pose: None, frame: 0, ..monster.clone() });
    }
    demo
}

fn with_floor_and_monsters(scenario: Scenario) -> Scenario {
    let mut scenario = scenario.with_platform(Point::new(-FLOOR, 0), Point::new(FLOOR, 0));
    let Ok(method) = scenario.loadout().map(|loadout| loadout.attack().method) else {
        return scenario;
    };
    let front = method.main_shape(Rules::RELEASE).bounds().map_or(0, |area| area.right);
    let places = match method {
        Method::ExtendedSwing { swing, .. } | Method::SwingThenBox { swing, .. }
            if front > swing.right + 20 =>
        {
            vec![front + 16, swing.middle().x]
        }
        Method::ConeThenSplash { splash: Some(_), .. } => vec![front * 2 / 3, front + 30],
        Method::Drops { .. } => {
            scenario.drops.push(Point::new(front / 2, 0));
            vec![front / 2 + 30]
        }
        _ => vec![front + 18],
    };
    let undead = matches!(method, Method::OwnBox { undead_only: true, .. });
    if let Some(kind) = usual_monster(undead) {
        scenario.monsters = places.into_iter().map(|x| Monster::new(kind.id, x, 0)).collect();
    }
    scenario
}
