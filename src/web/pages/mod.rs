//! The parts of the content pages that respond. The generator renders each into its page, and the
//! browser renders it again live. Prose that never changes is in `site`.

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
use self::weapon::WeaponFigure;
use self::weapons::WeaponList;
use super::island::ContentIsland;
use crate::maple::scenario::presets::presets;

pub use attack_card::AttackCard;
pub use live_scene::{VerdictList, sandbox_link};
pub use reach_chart::{ReachRow, special_reaches};
pub use skills::is_featured;
pub use viewer::{Viewer, WhoseFigures};

impl ContentIsland {
    pub fn view(self) -> AnyView {
        match self {
            Self::MyClass => MyClass().into_any(),
            Self::FirstScene => {
                let scenario = &presets()[0].scenario;
                view! { <LiveScene scenario toggle=Toggle::None for_reader=true /> }.into_any()
            }
            Self::Class(&job) => view! { <ClassAttacks job /> }.into_any(),
            Self::Skills => SkillList().into_any(),
            Self::Skill(skill) => view! { <SkillFigure skill /> }.into_any(),
            Self::Weapons => WeaponList().into_any(),
            Self::Weapon(weapon) => view! { <WeaponFigure weapon /> }.into_any(),
            Self::Reach => ReachTable().into_any(),
            Self::Search => Search().into_any(),
            Self::Guide(guide) => {
                let (scenario, toggle) = (&guide.scenario, Toggle::Fix(guide));
                view! { <LiveScene scenario toggle for_reader=true /> }.into_any()
            }
            Self::Preset(preset, step) => {
                let toggle = match preset.switch() {
                    Some(switch) => Toggle::Switch { key: &preset.key, switch },
                    None => Toggle::None,
                };
                view! { <LiveScene scenario=&preset.scenario step toggle /> }.into_any()
            }
            Self::Trials => Trials().into_any(),
            Self::Embed => Embed().into_any(),
        }
    }
}
