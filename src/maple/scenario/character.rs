//! The player's own character, which sets the defaults of every attack.

use std::fmt;
use std::str::FromStr;

use super::AttackChoice;
use crate::common::text::quoted;
use crate::common::{InputError, Result};
use crate::maple::catalog::{Job, RangePassive, Skill, WeaponGroup, catalog};

/// What an address calls the default character.
const NOBODY: &str = "nobody";

/// A job with its weapon and its levels. The default is nobody, who changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Character {
    pub job: Option<Job>,
    pub weapon: Option<WeaponGroup>,
    pub range_passive: u32,
    /// Each skill's id and its level, in order of id. Any other skill is at its highest.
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

    /// A character in `job` that has whatever applies of these, the first taking precedence.
    pub fn succeeding(job: Job, earlier: &[&Self]) -> Self {
        let mut character = Self::of(job);
        for before in earlier.iter().rev() {
            character.take_over_from(before);
        }
        // A weapon that was chosen for this very job wins over one that merely suits it.
        if let Some(same) = earlier.iter().find(|before| before.job == Some(job)) {
            character.weapon = same.weapon;
        }
        character
    }

    fn take_over_from(&mut self, before: &Self) {
        let (Some(job), Some(job_before)) = (self.job, before.job) else { return };
        for skill in job.skills().filter(|skill| before.has(skill)) {
            self.set_level(skill.id, before.level(skill).unwrap_or(skill.max_level));
        }
        if job.range_passive() == job_before.range_passive() {
            self.range_passive = before.range_passive;
        }
        if let Some(weapon) = before.weapon {
            self.hold(&weapon.key());
        }
    }

    /// Reads the text that it displays as. A part that makes no sense keeps its default.
    pub fn read(text: &str) -> Self {
        let mut character = Self::default();
        for (index, part) in text.split('-').enumerate() {
            character.read_part(index, part);
        }
        character
    }

    /// Takes one part of its text, unless that makes no sense.
    fn read_part(&mut self, index: usize, part: &str) -> Option<()> {
        let number = |text: &str| text.parse::<u32>().ok();
        match index {
            0 => *self = Self::of(Job::playable().find(|job| Some(job.number) == number(part))?),
            _ if self.job.is_none() => return None,
            _ if part.is_empty() => {}
            1 => self.weapon = Some(self.weapons().into_iter().find(|group| group.key() == part)?),
            2 => {
                let is_level = |level: &u32| *level <= RangePassive::MAX_LEVEL;
                self.range_passive = number(part).filter(is_level)?;
            }
            _ => {
                let (id, level) = part.split_once('.')?;
                let skill = catalog().skill(number(id)?).filter(|skill| self.has(skill))?;
                let level = number(level).filter(|level| (1..=skill.max_level).contains(level))?;
                self.set_level(skill.id, level);
            }
        }
        Some(())
    }

    /// What an address calls it.
    pub fn param(&self) -> String {
        if self.job.is_some() { self.to_string() } else { NOBODY.into() }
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

    /// Its level in a skill, unless that is the highest.
    pub fn level(&self, skill: &Skill) -> Option<u32> {
        let is_same = |id| catalog().skill(id).is_some_and(|own| own.page == skill.page);
        self.levels.iter().find(|(id, _)| is_same(*id)).map(|(_, level)| *level)
    }

    pub fn set_level(&mut self, id: u32, level: u32) {
        let Some(skill) = catalog().skill(id).filter(|skill| self.has(skill)) else { return };
        self.levels.retain(|(own, _)| *own != id);
        if (1..skill.max_level).contains(&level) {
            self.levels.push((id, level));
            self.levels.sort_unstable();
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

/// Reads an address's character, in which every part must make sense.
impl FromStr for Character {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self> {
        let mut character = Self::default();
        if text == NOBODY {
            return Ok(character);
        }
        for (index, part) in text.split('-').enumerate() {
            if character.read_part(index, part).is_none() {
                let expected = match index {
                    0 => "the number of a class, or nobody",
                    1 => "one of that class's weapons",
                    2 => "a level of the range passive",
                    _ => "one of that class's skills with its level",
                };
                let problem = format!("expected {expected}, but found {}", quoted(part));
                return Err(InputError::because(problem));
            }
        }
        Ok(character)
    }
}
