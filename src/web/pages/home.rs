//! The parts of the home page that follow the page's character and rules.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::attack_card::AttackCard;
use super::reach_chart::ReachRow;
use super::skills::is_featured;
use crate::interaction::player::job_choices;
use crate::maple::catalog::{Skill, WeaponGroup, catalog};
use crate::maple::scenario::AttackChoice;
use crate::maple::summary::Summary;
use crate::maple::words;
use crate::web::ui::*;

/// The home page's question, and the reach of the character's attacks once there is one.
#[component]
pub fn MyClass() -> impl IntoView {
    let viewer = Viewer::get();
    let control = Control::new(
        move || viewer.read(|page| page.player().character().job),
        move |job| viewer.change(|page| page.choose_job(job)),
    );
    let attacks = move || {
        let settings = viewer.settings.get();
        let job = settings.character.job?;
        let row = |attack: &AttackChoice| {
            let summary = Summary::new(attack, settings.rules);
            view! {
                <li>
                    <a href=dom::href(&summary.path)>{summary.name}</a>
                    <span>{words::span(summary.area)}</span>
                </li>
            }
        };
        let rows = settings.character.main_attacks().iter().map(row).collect_view();
        let is_own = viewer.read(|page| page.has_own_character());
        let whose = format!("The {} in this link", settings.character.title());
        let label = if is_own {
            "See them drawn, and set your weapon and skill levels".into()
        } else {
            format!("See this {}'s attacks drawn", job.name)
        };
        Some(view! {
            <b hidden=is_own>{whose}</b>
            <ul>{rows}</ul>
            <a href=dom::href(&job.path())>{label}</a>
        })
    };
    view! {
        <div class="my-class needs-script">
            <div class="class-and-level">
                <SelectField label="What is your class?" control choices=job_choices() />
                <Show when=move || control.get().flatten().is_some()>
                    <LevelField />
                </Show>
            </div>
            <LevelRemark />
            {attacks}
        </div>
    }
}

/// A card for each skill that carries its own box.
#[component]
pub fn FeaturedSkills() -> impl IntoView {
    let viewer = Viewer::get();
    let card = move |skill: &Skill| {
        let summary = viewer.settings.read().summary(AttackChoice::skill(skill.id));
        view! {
            <li>
                <AttackCard summary />
            </li>
        }
    };
    let cards = move || {
        catalog().distinct_skills().filter(|skill| is_featured(skill)).map(card).collect_view()
    };
    view! {
        <ul class="cards">
            {cards} <li>
                <a class="card more" href=dom::href("skills/")>
                    <strong>"All skills"</strong>
                    <span>"Cones, strips, swings and splashes"</span>
                </a>
            </li>
        </ul>
    }
}

/// A bar for each weapon's shot, or for its swing if it does not shoot.
#[component]
pub fn WeaponReaches() -> impl IntoView {
    let viewer = Viewer::get();
    let rows = move || {
        let settings = viewer.settings.get();
        let shot = |group: &WeaponGroup| settings.shot_reach(group.weapon);
        let mut groups = WeaponGroup::all().to_vec();
        groups.sort_by_cached_key(|group| Reverse(shot(group)));
        let scale = shot(&groups[0]).unwrap_or(groups[0].reach().0);
        let row = |group: WeaponGroup| {
            let (first, rest) = group.items.split_at(group.items.len().min(3));
            let items = first.join(", ") + if rest.is_empty() { "" } else { "…" };
            view! {
                <li>
                    <ReachRow group items shot=shot(&group) scale />
                </li>
            }
        };
        groups.into_iter().map(row).collect_view()
    };
    view! { <ol class="reach">{rows}</ol> }
}
