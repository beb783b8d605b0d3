//! What the picture on a skill's or a weapon's page adds to its scene.

use super::Overlay;
use crate::common::picture::ViewArea;
use crate::common::picture::palette::QUIET;
use crate::maple::Answer;
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Rect, Stance};
use crate::maple::scenario::{AttackChoice, Loadout};

/// A view that holds the attack at its highest level under every animation, so that the picture
/// stays still while those change. It leaves room for the first monster past its nearest and
/// farthest hit.
pub fn demo_view(answer: &Answer) -> ViewArea {
    ViewArea::framing(demo_bounds(answer, false))
}

/// A [`demo_view`] that also holds the first monster's reach zone, and the first ledge up.
pub fn zone_view(answer: &Answer) -> ViewArea {
    let area = demo_bounds(answer, true);
    // The zone is room enough for most labels.
    ViewArea::exactly(area.grown(area.width() / 12 + 8, area.height() / 12 + 12))
}

fn demo_bounds(answer: &Answer, with_zone: bool) -> Rect {
    let Answer { scenario, scene, .. } = answer;
    let fullest =
        AttackChoice { level: None, action: None, level_100: true, ..scenario.attack.clone() };
    let mut attacks = vec![scene.attack.clone()];
    if let Ok(loadout) = fullest.loadout(&scenario.imported) {
        attacks.extend(loadout.variants().into_iter().map(|(_, attack)| attack));
    }
    let reach = Rect::around(attacks.iter().filter_map(|attack| answer.farthest_area(attack)));
    let reach = reach.unwrap_or(Rect::new(0, 0, 0, 0));
    let mut area = Rect::new(-25, -70, 135, 20).union(reach.with_right(reach.right + 45));
    if let Some(body) = scene.world.bodies.first() {
        let own = Stance::at(body.feet, scene.player.facing).rect_ahead(body.bounds());
        area = area.union(Rect::new(reach.left - own.right, own.top, reach.right - own.left, 0));
        if with_zone {
            let can_jump = answer.loadout().in_air() == Some(true);
            let jump = if can_jump { player_figures().plain_jump() } else { 0 };
            let top = reach.top - own.bottom - jump.max(scene.player.jump) as i32;
            let bottom = if scene.attack.checks_terrain { 0 } else { reach.bottom - own.top };
            area = area.union(Rect::new(0, top.min(own.top - player_figures().ledge()), 0, bottom));
        }
    }
    Stance::at(scene.player.feet, scene.player.facing).rect_on_map(area)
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
