//! Shapes that are drawn besides the one that the attack searched.

use crate::common::picture::Color;
use crate::common::picture::palette::{ATTACK, TINTS, WHITE};
use crate::maple::geometry::Stance;
use crate::maple::targeting::{Shape, Stage, Step, Trace};
use crate::maple::{Answer, words};

/// A shape that is measured from the player's feet, and how it looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub shape: Shape,
    pub color: Color,
    /// In percent.
    pub fill: u8,
    pub dashed: bool,
    pub label: String,
    /// Where it is measured from, if its attack is not made at the same height as the scene's own.
    pub player: Option<Stance>,
}

impl Overlay {
    /// A dashed outline of something that is not in effect.
    pub fn ghost(shape: Shape, color: Color, label: impl Into<String>) -> Self {
        Self { shape, color, fill: 0, dashed: true, label: label.into(), player: None }
    }

    pub fn filled(shape: Shape, color: Color, fill: u8, label: impl Into<String>) -> Self {
        Self { shape, color, fill, dashed: false, label: label.into(), player: None }
    }
}

/// The shapes that an attack has besides the one that it searched.
fn stages(trace: &Trace, step: Step) -> Vec<Overlay> {
    let ghost = |shape, label| Overlay::ghost(shape, ATTACK.faded(70), label);
    let stage = match &trace.search.stage {
        Stage::Only => trace.first_swing.map(|swing| ghost(Shape::Box(swing), "close swing")),
        Stage::SwungInstead { shot } => Some(ghost(shot.clone(), "shot, not used")),
        Stage::Opened { swing, .. } => Some(ghost(Shape::Box(*swing), "swing")),
        Stage::StayedShut { larger } => Some(ghost(Shape::Box(*larger), "not opened")),
        Stage::Exploded { area, .. } => Some(ghost(Shape::Box(*area), "finds mesos")),
    };
    let splash = if step == Step::Terrain { trace.splash.as_ref() } else { None };
    let splash = splash.map(|splash| Overlay::filled(splash.shape.clone(), TINTS[2], 9, "splash"));
    stage.into_iter().chain(splash).collect()
}

/// The attack's other stages at this step, and then each attack that it is compared with.
pub(super) fn of_attacks(answer: &Answer, step: Step) -> Vec<Overlay> {
    let mut overlays = stages(&answer.trace, step);
    for (index, (loadout, trace)) in answer.attacks().enumerate().skip(1) {
        let weapon =
            || loadout.swing.as_ref().map_or(String::new(), |swing| swing.weapon.name.clone());
        let name = loadout.skill.map_or_else(weapon, |skill| skill.name.clone());
        let label = format!("{} {name}", words::letter(index));
        let overlay = Overlay::filled(trace.search.shape.clone(), TINTS[index], 6, label);
        overlays.push(Overlay { player: Some(trace.player), ..overlay });
    }
    overlays
}

/// The shape that the other source's rules would search.
pub(super) fn of_other_rules(answer: &Answer) -> Overlay {
    let other = answer.under_other_rules();
    Overlay::ghost(other.search.shape.clone(), WHITE, words::rules_name(other.rules))
}
