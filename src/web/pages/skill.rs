use leptos::prelude::*;

use super::distances;
use super::trial::Trial;
use crate::Answer;
use crate::catalog::Skill;
use crate::diagram::palette::QUIET;
use crate::diagram::{Look, Overlay};
use crate::scenario::{AttackChoice, Loadout};
use crate::web::ui::get;

pub fn skill(skill: &'static Skill) -> AnyView {
    let trial = Trial::new(AttackChoice::skill(skill.id));
    let look = get(move || Look { overlays: earlier_shape(&trial.answer.get()).into_iter().collect(), ..Look::default() });
    vec![trial.view(look, Vec::new()), trial.for_attack(distances::by_animation)].into_any()
}

/// The shape before its last change, as a ghost.
fn earlier_shape(answer: &Answer) -> Option<Overlay> {
    let loadout = answer.loadout();
    let shape = |level| Loadout { level, ..loadout.clone() }.attack().method.main_shape(answer.scenario.reading);
    let level = (1..loadout.level).rev().find(|&level| shape(level) != shape(loadout.level))?;
    Some(Overlay::ghost(shape(level), QUIET, format!("level {level}")))
}
