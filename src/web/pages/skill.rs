//! The figures on a skill's page.

use leptos::prelude::*;

use super::attack::{AttackFigure, DistanceTable};
use super::attack_scene::AttackScene;
use crate::maple::catalog::Skill;
use crate::maple::headlines::skill_headline;
use crate::maple::level_table::{changed_levels, level_table};
use crate::maple::scenario::AttackChoice;
use crate::web::ui::*;

/// The live part of a skill's page.
#[component]
pub fn SkillFigure(
    /// The first skill of the page.
    skill: &'static Skill,
) -> impl IntoView {
    let scene = AttackScene::new(AttackChoice::skill(skill.id));
    let headline = move || {
        let answer = scene.placeless.get();
        skill_headline(skill, &answer.scenario.attack, answer.scenario.rules)
    };
    let unlearned = move || {
        let settings = Viewer::get().settings.read();
        let is_unlearned = settings.character.skill_level(skill) == 0;
        let text = format!("A {} has not learned it yet.", settings.character.title());
        if is_unlearned { text } else { String::new() }
    };
    let levels = move || {
        let answer = scene.placeless.get();
        let table = level_table(skill, &answer.scenario.attack, answer.scenario.rules);
        view! { <TextTable caption="Figures by level" headings=table.headings rows=table.rows /> }
    };
    let steady = (changed_levels(skill).len() == 1).then(|| {
        let text = format!("Its reach and count are the same at all {} levels.", skill.max_level);
        view! { <p class="quiet">{text}</p> }
    });
    view! {
        <p class="lead">{headline}" "{unlearned}</p>
        <AttackFigure scene />
        <DistanceTable scene />
        <section>
            <h2>"Skill levels where something changes"</h2>
            {steady}
            {levels}
        </section>
    }
}
