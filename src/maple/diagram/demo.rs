//! What the picture on a skill's or a weapon's page adds to its scene.

use super::Overlay;
use crate::common::picture::ViewArea;
use crate::common::picture::palette::{QUIET, WHITE};
use crate::maple::geometry::Rect;
use crate::maple::scenario::{AttackChoice, Loadout};
use crate::maple::targeting::Shape;
use crate::maple::{Answer, Scenario};

/// Holds the attack at its highest level under every animation, so that the picture stays still
/// while those change.
pub fn demo_view(scenario: &Scenario) -> ViewArea {
    let fullest =
        AttackChoice { level: None, action: None, level_100: true, ..scenario.attack.clone() };
    let mut area = Rect::new(-25, -70, 90, 20);
    if let Ok(loadout) = fullest.loadout(&scenario.imported) {
        for (_, attack) in loadout.variants() {
            let Some(reach) = attack.method.envelope(scenario.reading) else { continue };
            let splash = attack.method.splash().map(|splash| splash.moved(reach.right * 2 / 3, 0));
            area = area.union(reach).union(splash.unwrap_or(reach));
        }
    }
    ViewArea::framing(scenario.player.rect_on_map(area.with_right(area.right + 45)))
}

/// A skill's shape before its last change, as a ghost.
pub fn earlier_shape(answer: &Answer) -> Option<Overlay> {
    let loadout = answer.loadout();
    let shape = |level| {
        Loadout { level, ..loadout.clone() }.attack().method.main_shape(answer.scenario.reading)
    };
    let level = (1..loadout.level).rev().find(|&level| shape(level) != shape(loadout.level))?;
    Some(Overlay::ghost(shape(level), QUIET, format!("level {level}")))
}

/// A weapon's other animations, with the areas that always and sometimes hit.
pub fn weapon_overlay(answer: &Answer) -> Vec<Overlay> {
    let (boxes, always) = answer.loadout().swing_boxes();
    if boxes.len() < 2 || answer.trace.method.first_swing().is_some() {
        return Vec::new();
    }
    let always = always.map(|area| Overlay::filled(Shape::Box(area), WHITE, 25, "always hits"));
    let mut overlays = Vec::from_iter(always);
    let highest = (0..boxes.len()).min_by_key(|&index| boxes[index].top);
    for (index, &area) in boxes.iter().enumerate() {
        let label = if Some(index) == highest { "sometimes hits" } else { "" };
        overlays.push(Overlay::filled(Shape::Box(area), QUIET.faded(45), 7, label));
    }
    overlays
}
