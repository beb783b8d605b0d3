//! The parts of the content pages that respond. The generator renders each into its page, and the
//! browser renders it again live. Prose that never changes is in `site`.

mod attack;
mod attack_card;
mod attack_scene;
mod box_table;
mod class;
mod embed;
mod filters;
mod guides;
mod home;
mod live_scene;
mod monster;
mod monsters;
mod poster;
mod questions;
mod reach;
mod reach_chart;
mod search;
mod settle;
mod side_by_side;
mod skill;
mod skills;
mod verdict_list;
mod versions;
mod weapon;
mod weapons;

use leptos::prelude::*;

use self::class::ClassAttacks;
use self::embed::Embed;
use self::guides::{GuideCards, GuideScene};
use self::home::{FeaturedSkills, MyClass, WeaponReaches};
use self::live_scene::LiveScene;
use self::monster::MonsterReach;
use self::monsters::MonsterList;
use self::questions::ThreeQuestions;
use self::reach::ReachTable;
use self::search::Search;
use self::settle::Trials;
use self::side_by_side::SideBySide;
use self::skill::SkillFigure;
use self::skills::SkillList;
use self::versions::Versions;
use self::weapon::WeaponFigure;
use self::weapons::WeaponList;
use super::island::ContentIsland;
use crate::maple::scenario::presets::presets;

pub use live_scene::sandbox_link;
pub use reach_chart::special_reaches;
pub use verdict_list::VerdictList;

impl ContentIsland {
    pub fn view(self) -> AnyView {
        match self {
            Self::MyClass => MyClass().into_any(),
            Self::FirstScene => {
                let versions = Versions::with_character(&presets()[0].scenario);
                view! { <LiveScene versions for_reader=true /> }.into_any()
            }
            Self::FeaturedSkills => FeaturedSkills().into_any(),
            Self::WeaponReaches => WeaponReaches().into_any(),
            Self::Class(&job) => view! { <ClassAttacks job /> }.into_any(),
            Self::Skills => SkillList().into_any(),
            Self::Skill(skill) => view! { <SkillFigure skill /> }.into_any(),
            Self::Weapons => WeaponList().into_any(),
            Self::Weapon(weapon) => view! { <WeaponFigure weapon /> }.into_any(),
            Self::Monsters => MonsterList().into_any(),
            Self::Monster(kind) => view! { <MonsterReach kind /> }.into_any(),
            Self::SideBySide => SideBySide().into_any(),
            Self::Reach => ReachTable().into_any(),
            Self::Search => Search().into_any(),
            Self::ThreeQuestions => ThreeQuestions().into_any(),
            Self::Guides => GuideCards().into_any(),
            Self::Guide(guide) => view! { <GuideScene guide /> }.into_any(),
            Self::Preset(preset, step) => {
                let versions = match preset.switch() {
                    Some(switch) => Versions::of_switch(&preset.scenario, switch, &preset.key),
                    None => Versions::of_example(&preset.scenario),
                };
                view! { <LiveScene versions step /> }.into_any()
            }
            Self::Trials => Trials().into_any(),
            Self::Embed => Embed().into_any(),
        }
    }
}
