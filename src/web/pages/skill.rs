use leptos::prelude::*;

use super::trial::Trial;
use super::weapon::unreachable_monsters;
use crate::Answer;
use crate::catalog::Skill;
use crate::diagram::palette::QUIET;
use crate::diagram::{Look, Overlay};
use crate::scenario::{AttackChoice, Loadout};
use crate::web::ui::get;

pub fn skill(skill: &'static Skill) -> AnyView {
    let trial = Trial::new(AttackChoice::skill(skill.id));
    let look = get(move || Look { overlays: earlier_shape(&trial.answer.get()).into_iter().collect(), ..Look::default() });
    vec![trial.view(look, Vec::new()), trial.reach_table(), trial.for_attack(|_, answer| unreachable_monsters(answer))].into_any()
}

/// The shape before its last change, as a ghost.
fn earlier_shape(answer: &Answer) -> Option<Overlay> {
    let loadout = answer.loadout();
    let shape = |level| Loadout { level, ..loadout.clone() }.attack().method.main_shape(answer.scenario.reading);
    let level = (1..loadout.level).rev().find(|&level| shape(level) != shape(loadout.level))?;
    Some(Overlay::ghost(shape(level), QUIET, format!("level {level}")))
}
