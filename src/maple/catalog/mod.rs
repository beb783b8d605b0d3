//! The game's figures: every skill, weapon and monster that Hitlens knows.
//!
//! ```
//! let catalog = hitlens::catalog::catalog();
//! let rush = catalog.skill_named("rush").unwrap();
//! assert_eq!(rush.targets.at(rush.max_level), Some(6));
//! assert!(catalog.weapons().iter().any(|weapon| weapon.key == "spear"));
//! ```

mod by_level;
mod edition;
mod figures;
mod hunting_map;
mod job;
mod monster;
mod player;
mod query;
mod skill;
#[cfg(test)]
mod tests;
mod weapon;
mod weapon_group;

use std::sync::LazyLock;

use serde::Deserialize;

use crate::common::file::named::{self, Named};
use crate::common::text::{one_line, same_keyword};

pub use by_level::ByLevel;
pub(crate) use by_level::LEVEL_LIMIT;
pub(crate) use edition::Change;
#[cfg(feature = "generator")]
pub(crate) use edition::ChangeNote;
pub use edition::{Credit, Edition};
#[doc(hidden)]
pub use figures::Figures;
pub use hunting_map::{CrowdedFloor, HuntingMap};
pub use job::Job;
pub use monster::{AttackArea, Basis, Boxes, MonsterKind};
#[doc(hidden)]
pub use player::{MOST_LEVEL, PlayerFigures, player_figures};
#[doc(hidden)]
pub use query::{LONGEST_QUERY, Match, Query};
pub(crate) use skill::MOST_STATED_TARGETS;
pub use skill::{Doubt, DoubtTopic, Era, RangePassive, Skill, SkillShape};
pub(crate) use weapon::PRONE;
pub use weapon::{BoxSet, Weapon};
pub use weapon_group::WeaponGroup;

pub(crate) const EDITION_JSON: &str = include_str!("../../../data/edition.json");
pub(crate) const SKILLS_JSON: &str = include_str!("../../../data/skills.json");
pub(crate) const WEAPONS_JSON: &str = include_str!("../../../data/weapons.json");
pub(crate) const MONSTERS_JSON: &str = include_str!("../../../data/monsters.json");

#[derive(Deserialize)]
struct SkillsFile {
    range_passives: Vec<RangePassive>,
    skills: Vec<Skill>,
}

#[derive(Deserialize)]
struct WeaponsFile {
    #[serde(with = "named")]
    action_names: Named<String>,
    weapons: Vec<Weapon>,
    sets: Vec<BoxSet>,
}

/// The figures that this build ships. [`catalog`] gives them.
pub struct Catalog {
    pub(crate) figures: Figures,
    pub(crate) action_names: Named<String>,
    range_passives: Vec<RangePassive>,
    weapons: Vec<Weapon>,
    edition: Edition,
}

/// The one catalogue, which is read on first use.
pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::read);
    &CATALOG
}

impl Catalog {
    fn read() -> Self {
        let SkillsFile { range_passives, skills } =
            serde_json::from_str(SKILLS_JSON).expect("the data is tested");
        let WeaponsFile { action_names, weapons, sets } =
            serde_json::from_str(WEAPONS_JSON).expect("the data is tested");
        let mut figures = Figures {
            skills,
            sets,
            ..serde_json::from_str(MONSTERS_JSON).expect("the data is tested")
        };
        figures.lend_poses();
        Self {
            figures,
            action_names,
            range_passives,
            weapons,
            edition: serde_json::from_str(EDITION_JSON).expect("the data is tested"),
        }
    }

    /// Which figures these are, and where they came from.
    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    /// Every skill that picks monsters, once for each class that has it.
    pub fn skills(&self) -> &[Skill] {
        &self.figures.skills
    }

    /// Every type of weapon.
    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// Every monster.
    pub fn monsters(&self) -> &[MonsterKind] {
        &self.figures.monsters
    }

    /// The monsters that have a page: all but the game's test dummies and the copies made for events.
    pub fn ordinary_monsters(&self) -> impl Iterator<Item = &MonsterKind> {
        self.monsters().iter().filter(|kind| kind.is_ordinary())
    }

    /// The skill with this id.
    pub fn skill(&self, id: u32) -> Option<&Skill> {
        self.figures.skill(id)
    }

    /// The first skill with this name, in any letter case.
    pub fn skill_named(&self, name: &str) -> Option<&Skill> {
        self.skills().iter().find(|skill| same_keyword(name, &skill.name))
    }

    /// The monster with this id.
    pub fn monster(&self, id: u32) -> Option<&MonsterKind> {
        self.figures.monster(id)
    }

    /// The first monster with this name, in any letter case.
    pub fn monster_named(&self, name: &str) -> Option<&MonsterKind> {
        self.monsters().iter().find(|monster| same_keyword(name, &monster.name))
    }

    /// The weapon with this key, such as `spear`.
    pub fn weapon(&self, key: &str) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| same_keyword(key, &weapon.key))
    }

    /// The box set with this key, such as `swordOL`.
    pub fn set(&self, key: &str) -> Option<&BoxSet> {
        self.figures.set(key)
    }

    /// The range passive with this skill id.
    pub fn range_passive(&self, id: u32) -> Option<&RangePassive> {
        self.range_passives.iter().find(|passive| passive.id == id)
    }

    /// Every skill that shares this page of the site, which means that only its class differs.
    pub fn skills_on_page<'a>(&'a self, page: &'a str) -> impl Iterator<Item = &'a Skill> {
        self.skills().iter().filter(move |skill| skill.page == page)
    }

    /// The first skill of each page.
    pub fn distinct_skills(&self) -> impl Iterator<Item = &Skill> {
        let first_id = |page| self.skills_on_page(page).next().map(|first| first.id);
        self.skills().iter().filter(move |skill| first_id(&skill.page) == Some(skill.id))
    }

    /// "Swing 1" for `swingO1`. An animation that only an export has keeps the game's name.
    pub fn action_name<'a>(&'a self, action: &'a str) -> &'a str {
        self.action_names.iter().find(|(key, _)| key == action).map_or(action, |(_, name)| name)
    }

    /// "Swing 1 (swingO1)".
    pub(crate) fn action_title(&self, action: &str) -> String {
        match self.action_name(action) {
            name if name == action => one_line(action),
            name => format!("{name} ({action})"),
        }
    }
}
