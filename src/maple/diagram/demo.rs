//! What the picture on a skill's or a weapon's page adds to its scene.

use super::Overlay;
use crate::common::picture::ViewArea;
use crate::common::picture::palette::{QUIET, WHITE};
use crate::maple::Answer;
use crate::maple::geometry::{Rect, Stance};
use crate::maple::scenario::{AttackChoice, Loadout};
use crate::maple::targeting::Shape;

/// A view that holds the attack at its highest level under every animation, so that the picture
/// stays still while those change. It leaves room for the first monster past its nearest and
/// farthest hit.
pub fn demo_view(answer: &Answer) -> ViewArea {
    let Answer { scenario, scene, .. } = answer;
    let fullest =
        AttackChoice { level: None, action: None, level_100: true, ..scenario.attack.clone() };
    let mut attacks = vec![scene.attack.clone()];
    if let Ok(loadout) = fullest.loadout(&scenario.imported) {
        attacks.extend(loadout.variants().into_iter().map(|(_, attack)| attack));
    }
    let reach = Rect::around(attacks.iter().filter_map(|attack| answer.farthest_area(attack)));
    let mut area = Rect::new(-25, -70, 135, 20);
    let reach = reach.unwrap_or(Rect::new(0, 0, 0, 0));
    area = area.union(reach.with_right(reach.right + 45));
    if let Some(body) = scene.world.bodies.first() {
        let own = Stance { feet: body.feet, ..scene.player }.rect_ahead(body.bounds());
        area = area.union(Rect::new(reach.left - own.right, own.top, reach.right - own.left, 0));
    }
    ViewArea::framing(scene.player.rect_on_map(area))
}

/// A skill's shape before its last change, as a ghost.
pub fn earlier_shape(answer: &Answer) -> Option<Overlay> {
    let loadout = answer.loadout();
    let shape = |level| {
        Loadout { level, ..loadout.clone() }.attack().method.main_shape(answer.scenario.rules)
    };
    let level = (1..loadout.level).rev().find(|&level| shape(level) != shape(loadout.level))?;
    Some(Overlay::ghost(shape(level), QUIET, format!("skill level {level}")))
}

/// A weapon's other animations, with the areas that always and sometimes hit.
pub fn weapon_overlay(answer: &Answer) -> Vec<Overlay> {
    let (boxes, always) = answer.loadout().swing_boxes();
    if boxes.len() < 2 || answer.trace.first_swing.is_some() {
        return Vec::new();
    }
    let always = always
        .map(|area| Overlay::filled(Shape::Box(area), WHITE, 25, "always hits").labelled_inside());
    let mut overlays = Vec::from_iter(always);
    let highest = (0..boxes.len()).min_by_key(|&index| boxes[index].top);
    for (index, &area) in boxes.iter().enumerate() {
        let label = if Some(index) == highest { "sometimes hits" } else { "" };
        overlays
            .push(Overlay::filled(Shape::Box(area), QUIET.faded(45), 7, label).labelled_inside());
    }
    overlays
}
