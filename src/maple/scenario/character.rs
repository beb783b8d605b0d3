//! The player's own character, which sets the defaults of every attack.

use std::fmt;

use super::AttackChoice;
use crate::maple::catalog::{Job, RangePassive, Skill, WeaponGroup, catalog};

/// The default is nobody, who changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Character {
    pub job: Option<Job>,
    pub weapon: Option<WeaponGroup>,
    pub range_passive: u32,
    /// A skill's id and its level. Any other skill is at its highest.
    levels: Vec<(u32, u32)>,
}

impl Character {
    /// With the job's first weapon, and every skill at its highest level.
    pub fn of(job: Job) -> Self {
        let mut character =
            Self { job: Some(job), range_passive: RangePassive::MAX_LEVEL, ..Self::default() };
        character.weapon = character.weapons().first().copied();
        character
    }

    /// Reads the text that it displays as. A part that makes no sense keeps its default.
    pub fn read(text: &str) -> Self {
        let mut parts = text.split('-');
        let number = parts.next().and_then(|number| number.parse().ok());
        let Some(job) = Job::playable().find(|job| Some(job.number) == number) else {
            return Self::default();
        };
        let mut character = Self::of(job);
        character.hold(parts.next().unwrap_or_default());
        let passive = parts.next().and_then(|level| level.parse().ok());
        character.range_passive = character.range_passive.min(passive.unwrap_or(u32::MAX));
        for (id, level) in parts.filter_map(|part| part.split_once('.')) {
            if let Some((id, level)) = id.parse().ok().zip(level.parse().ok()) {
                character.set_level(id, level);
            }
        }
        character
    }

    /// The weapons that its job can choose from, each type's usual reach first.
    pub fn weapons(&self) -> Vec<WeaponGroup> {
        self.job.into_iter().flat_map(Job::weapons).flat_map(WeaponGroup::of).collect()
    }

    /// Takes up the weapon with this key, if its job uses it.
    pub fn hold(&mut self, key: &str) {
        self.weapon = self.weapons().into_iter().find(|group| group.key() == key).or(self.weapon);
    }

    pub fn has(&self, skill: &Skill) -> bool {
        self.job.is_some_and(|job| job.has(skill))
    }

    /// Nothing if it is the highest.
    pub fn level(&self, skill: &Skill) -> Option<u32> {
        let is_same = |id| catalog().skill(id).is_some_and(|own| own.page == skill.page);
        self.levels.iter().find(|(id, _)| is_same(*id)).map(|(_, level)| *level)
    }

    pub fn set_level(&mut self, id: u32, level: u32) {
        let Some(skill) = catalog().skill(id).filter(|skill| self.has(skill)) else { return };
        self.levels.retain(|(own, _)| *own != id);
        if (1..skill.max_level).contains(&level) {
            self.levels.push((id, level));
        }
    }

    /// The attack with this character's skill level, weapon and range passive, where they apply.
    pub fn fitted(&self, attack: AttackChoice) -> AttackChoice {
        let mut fitted = attack.clone();
        let (Some(job), Ok(loadout)) = (self.job, attack.loadout(&catalog().figures)) else {
            return attack;
        };
        if attack.imported_skill || attack.imported_set {
            return attack;
        }
        fitted.level = loadout.skill.and_then(|skill| self.level(skill));
        if loadout.passive.is_some() && loadout.passive == job.range_passive() {
            fitted.range_passive = self.range_passive;
        }
        let is_allowed = |group: &WeaponGroup| match loadout.skill {
            Some(skill) => skill.weapons.contains(&group.weapon.key),
            None => attack.weapon.as_ref() == Some(&group.weapon.key),
        };
        if let Some(group) = self.weapon.filter(is_allowed) {
            let AttackChoice { weapon, set, .. } = AttackChoice::with_group(group);
            fitted = AttackChoice { weapon, set, action: None, ..fitted };
        }
        fitted
    }

    /// Its skills, the latest job's first and Final Attack last, and then a basic attack with its weapon.
    pub fn attacks(&self) -> Vec<AttackChoice> {
        let (last, first): (Vec<_>, Vec<_>) =
            self.job.into_iter().flat_map(Job::skills).partition(|skill| skill.final_attack);
        let skills = [first, last].concat().into_iter().map(|skill| AttackChoice::skill(skill.id));
        skills
            .chain(self.weapon.map(AttackChoice::with_group))
            .map(|attack| self.fitted(attack))
            .collect()
    }
}

/// As storage and addresses hold it: `320-crossbow.crossBow-15-3201004.20`. `docs/formats.md`
/// describes it.
impl fmt::Display for Character {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(job) = self.job else { return Ok(()) };
        let weapon = self.weapon.map(WeaponGroup::key).unwrap_or_default();
        write!(f, "{}-{weapon}-{}", job.number, self.range_passive)?;
        self.levels.iter().try_for_each(|(id, level)| write!(f, "-{id}.{level}"))
    }
}
