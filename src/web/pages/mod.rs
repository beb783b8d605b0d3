//! The parts of the content pages that respond. The generator renders each into its page, and the
//! browser renders it again live.
//!
//! Prose that never changes stays in `site`, and so costs the download nothing.

mod attack;
mod attack_card;
mod box_table;
mod class;
mod embed;
mod live_scene;
mod my_class;
mod reach;
mod reach_chart;
mod search;
mod settle;
mod skills;
mod sorting;
mod viewer;
mod weapon;
mod weapons;

use leptos::prelude::*;

use self::attack::SkillFigure;
use self::class::ClassAttacks;
use self::embed::Embed;
use self::live_scene::{LiveScene, Toggle};
use self::my_class::MyClass;
use self::reach::ReachTable;
use self::search::Search;
use self::settle::Trials;
use self::skills::SkillList;
use self::weapon::{Thumbnails, WeaponFigure};
use self::weapons::WeaponList;
use super::ui::dom;
use super::ui::later::{Fetch, Later};
use crate::common::Keyword;

use crate::maple::catalog::{Job, catalog};
use crate::maple::scenario::guides::guides;
use crate::maple::scenario::presets::{preset, presets};
use crate::maple::targeting::Step;

pub use attack::AttackLater;
pub use attack_card::AttackCard;
pub use live_scene::{VerdictList, sandbox_link};
pub use reach_chart::{ReachRow, special_reaches};
pub use skills::is_featured;
pub use viewer::{Viewer, WhoseFigures};

// Each of these finds a live part by its `data-island` name, such as `skill/rush`. Each has
// a bundle to itself, since one for every content page would be past the size limit.

/// A skill's figure and settings.
pub fn skill_island(name: &str) -> Option<AnyView> {
    let page = name.strip_prefix("skill/")?;
    let skill = catalog().skills().iter().find(|skill| skill.page == page)?;
    Some(view! { <SkillFigure skill /> }.into_any())
}

pub fn weapon_island(name: &str) -> Option<AnyView> {
    let weapon = catalog().weapon(name.strip_prefix("weapon/")?)?;
    Some(view! { <WeaponFigure weapon /> }.into_any())
}

/// The list of skills, or a job's attacks.
pub fn skills_island(name: &str) -> Option<AnyView> {
    if name == "skills" {
        return Some(SkillList().into_any());
    }
    let job = Job::released().find(|job| name.strip_prefix("class/") == Some(&job.page()))?;
    Some(view! { <ClassAttacks job /> }.into_any())
}

pub fn weapons_island(name: &str) -> Option<AnyView> {
    (name == "weapons").then(|| WeaponList().into_any())
}

pub fn lookup_island(name: &str) -> Option<AnyView> {
    match name {
        "reach" => Some(ReachTable().into_any()),
        "search" => Some(Search().into_any()),
        _ => None,
    }
}

pub fn embed_island(name: &str) -> Option<AnyView> {
    (name == "embed").then(|| Embed().into_any())
}

pub fn trials_island(name: &str) -> Option<AnyView> {
    (name == "trials").then(|| Trials().into_any())
}

pub fn home_island(name: &str) -> Option<AnyView> {
    match name {
        "my-class" => Some(MyClass().into_any()),
        "first-scene" => Some(
            view! { <LiveScene scenario=&presets()[0].scenario toggle=Toggle::None for_reader=true /> }.into_any(),
        ),
        _ => None,
    }
}

/// A part of a guide or of the rules.
pub fn scene_island(name: &str) -> Option<AnyView> {
    let (scenario, step, toggle) = match name.split_once('/')? {
        ("guide", key) => {
            let guide = guides().iter().find(|guide| guide.key == key)?;
            (&guide.scenario, Step::Terrain, Toggle::Fix(guide))
        }
        ("scene", rest) => {
            let (key, step) = rest.split_once('/')?;
            let preset = preset(key)?;
            let toggle = preset.switch.map(|switch| Toggle::Switch { key: &preset.key, switch });
            (&preset.scenario, Step::from_keyword(step).ok()?, toggle.unwrap_or_default())
        }
        _ => return None,
    };
    Some(
        view! { <LiveScene scenario step toggle for_reader=matches!(toggle, Toggle::Fix(_)) /> }
            .into_any(),
    )
}

/// Takes over a skill's or a weapon's page.
pub fn start_attack(
    island: impl Fn(&str) -> Option<AnyView> + Copy + 'static,
    fetch: Fetch<AttackLater>,
) {
    start(move |name| {
        provide_context(Later::new(fetch));
        island(name)
    });
}

/// Takes over a weapon's page.
pub fn start_weapon(fetch: Fetch<AttackLater>) {
    let thumbnails: &'static Thumbnails = Box::leak(Thumbnails::on_page().into());
    let island = move |name: &str| {
        provide_context(thumbnails.clone());
        weapon_island(name)
    };
    start_attack(island, fetch);
}

/// Takes over a content page.
pub fn start(island: impl Fn(&str) -> Option<AnyView> + Copy + 'static) {
    dom::take_over(island);
    dom::announce("hitlens:carry-pastes", &wasm_bindgen::JsValue::NULL);
}
