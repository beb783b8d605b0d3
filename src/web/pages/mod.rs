//! The parts of the content pages that respond. The generator renders each into its page, and the
//! browser renders it again live.
//!
//! Prose that never changes stays in `site`, and so costs the download nothing.

mod attack;
mod box_table;
mod embed;
mod live_scene;
mod reach_chart;
mod skills;
mod weapon;
mod weapons;

use leptos::prelude::*;

use self::attack::SkillFigure;
use self::embed::Embed;
use self::live_scene::LiveScene;
use self::skills::SkillList;
use self::weapon::WeaponFigure;
use self::weapons::WeaponList;
use super::ui::dom;
use crate::common::Keyword;
use crate::common::link::Product;
use crate::maple::catalog::catalog;
use crate::maple::scenario::presets::preset;
use crate::maple::targeting::Step;

pub use live_scene::sandbox_link;
pub use reach_chart::{ReachRow, special_reaches};
pub use skills::{SkillCard, is_featured};

// Each of these three finds a live part by its `data-island` name, such as `skill/rush`. Each has
// a bundle to itself, since one for every content page would be past the size limit.

/// A skill's or a weapon's figure and settings.
pub fn attack_island(name: &str) -> Option<AnyView> {
    Some(match name.split_once('/')? {
        ("skill", page) => {
            let skill = catalog().skills().iter().find(|skill| skill.page == page)?;
            view! { <SkillFigure skill /> }.into_any()
        }
        ("weapon", key) => view! { <WeaponFigure weapon=catalog().weapon(key)? /> }.into_any(),
        _ => return None,
    })
}

/// The list of skills, or of weapons.
pub fn list_island(name: &str) -> Option<AnyView> {
    match name {
        "skills" => Some(SkillList().into_any()),
        "weapons" => Some(WeaponList().into_any()),
        _ => None,
    }
}

/// A scene on the home page, in the rules, or in the embed.
pub fn scene_island(name: &str) -> Option<AnyView> {
    if name == "embed" {
        return Some(Embed().into_any());
    }
    let (key, step) = name.strip_prefix("scene/")?.split_once('/')?;
    let step = Step::from_keyword(step).ok()?;
    Some(view! { <LiveScene preset=preset(key)? step /> }.into_any())
}

/// Takes over a content page.
pub fn start(island: fn(&str) -> Option<AnyView>) {
    dom::take_over(island);
    dom::on_paste(|file, kind| dom::hand_over(&file, kind.product().unwrap_or(Product::Maple)));
}
