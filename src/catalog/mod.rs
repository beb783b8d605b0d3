//! The game's figures, read from `data/` and checked on first use.

mod by_level;
mod check;
mod edition;
mod figures;
mod monster;
mod skill;
mod weapon;

use std::sync::OnceLock;

pub(crate) use by_level::{ByLevel, LEVEL_LIMIT};
pub(crate) use edition::{Credit, Edition};
pub(crate) use figures::Figures;
pub(crate) use monster::{Frame, MonsterKind, Poses};
pub(crate) use skill::{Doubt, DoubtTopic, MOST_STATED_TARGETS, RangePassive, Skill, SkillShape};
pub(crate) use weapon::{BoxSet, PRONE, Weapon};

use crate::InputError;
use crate::json::{self, Field};
use crate::text::same_keyword;

pub(crate) const SKILLS_JSON: &str = include_str!("../../data/skills.json");
pub(crate) const WEAPONS_JSON: &str = include_str!("../../data/weapons.json");
pub(crate) const MONSTERS_JSON: &str = include_str!("../../data/monsters.json");
pub(crate) const EDITION_JSON: &str = include_str!("../../data/edition.json");

pub(crate) struct Catalog {
    pub figures: Figures,
    pub range_passives: Vec<RangePassive>,
    pub weapons: Vec<Weapon>,
    pub action_names: Vec<(String, String)>,
    pub edition: Edition,
}

/// The catalogue that this build ships.
pub(crate) fn catalog() -> &'static Catalog {
    static CATALOG: OnceLock<Catalog> = OnceLock::new();
    CATALOG.get_or_init(|| {
        Catalog::read(SKILLS_JSON, WEAPONS_JSON, MONSTERS_JSON).unwrap_or_else(|error| panic!("data/ is wrong at {error}"))
    })
}

impl Catalog {
    fn read(skills: &str, weapons: &str, monsters: &str) -> Result<Self, InputError> {
        let files = [json::parse(skills)?, json::parse(weapons)?, json::parse(monsters)?, json::parse(EDITION_JSON)?];
        let [skills, weapons, monsters, edition] = files.each_ref().map(Field::root);
        let catalog = Self {
            figures: Figures::read(&monsters.get("monsters"), &skills.get("skills"), &weapons.get("sets"))?,
            range_passives: skills.get("range_passives").each(usize::MAX, "passives", RangePassive::read)?,
            weapons: weapons.get("weapons").each(usize::MAX, "weapons", Weapon::read)?,
            action_names: weapons.get("action_names").named(|item| item.text())?,
            edition: Edition::read(&edition)?,
        };
        catalog.check()?;
        Ok(catalog)
    }

    pub(crate) fn weapon(&self, key: &str) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| same_keyword(key, &weapon.key))
    }

    pub(crate) fn range_passive(&self, id: u32) -> Option<&RangePassive> {
        self.range_passives.iter().find(|passive| passive.id == id)
    }

    /// "Swing 1" for `swingO1`. An animation that only an export has keeps the game's name.
    pub(crate) fn action_name<'a>(&'a self, action: &'a str) -> &'a str {
        self.action_names.iter().find(|(key, _)| key == action).map_or(action, |(_, name)| name)
    }
}
