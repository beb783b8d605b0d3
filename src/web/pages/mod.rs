//! The parts of the content pages that respond. The generator renders each into its page, and the browser renders it again live.
//!
//! Prose that never changes stays in `site`, and so costs the download nothing.

mod demo;
mod distances;
mod embed;
mod live_scene;
mod params;
mod reach_chart;
mod skill;
mod skills;
mod trial;
mod weapon;
mod weapons;

pub(super) use demo::{demo, demo_window};
use leptos::prelude::*;
pub(super) use live_scene::sandbox_link;
pub(super) use reach_chart::{Armament, reach_chart};
pub(super) use skills::{skill_cards, skill_pages};
use wasm_bindgen::JsCast;
pub(super) use weapon::weapon_look;

use super::ui::dom;
use crate::catalog::catalog;
use crate::scenario::presets::preset;
use crate::targeting::Step;

/// A skill's or a weapon's page, from a `data-island` name such as `skill/rush`. These have a bundle to themselves.
pub(super) fn attack_island(name: &str) -> Option<AnyView> {
    match name.split_once('/')? {
        ("skill", page) => catalog().figures.skills.iter().find(|skill| skill.page == page).map(skill::skill),
        ("weapon", key) => catalog().weapon(key).map(weapon::weapon),
        _ => None,
    }
}

/// Any other component that a `data-island` attribute names.
pub(super) fn other_island(name: &str) -> Option<AnyView> {
    Some(match name.split('/').collect::<Vec<_>>()[..] {
        ["skills"] => skills::skills(),
        ["weapons"] => weapons::weapons(),
        ["scene", key, step] => live_scene::live_scene(preset(key)?, Step::ALL.into_iter().find(|known| known.name() == step)?),
        _ => return None,
    })
}

/// Takes over a skill's or a weapon's page.
pub fn start_attack() {
    start(attack_island);
}

/// Takes over any other content page.
pub fn start_pages() {
    start(other_island);
}

/// Takes over the embed, whose link reader no other content page needs.
pub fn start_embed() {
    start(|_| Some(embed::embed()));
}

fn start(island: fn(&str) -> Option<AnyView>) {
    dom::report_panics();
    let Ok(hosts) = document().query_selector_all("[data-island]") else { return };
    for host in (0..hosts.length()).filter_map(|index| hosts.item(index)?.dyn_into::<web_sys::HtmlElement>().ok()) {
        let name = host.dataset().get("island").unwrap_or_default();
        dom::take_over(host, move || island(&name).into_any());
    }
}
