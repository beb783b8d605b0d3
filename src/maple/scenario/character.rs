//! The player's own character, which sets the defaults of every attack.

use std::fmt;
use std::str::FromStr;

use super::AttackChoice;
use crate::common::text::{quoted, with_article};
use crate::common::{InputError, Result};
use crate::maple::catalog::{
    Job, MOST_LEVEL, RangePassive, Skill, WeaponGroup, catalog, player_figures,
};

/// What an address calls the default character.
const NOBODY: &str = "nobody";
/// It starts the part of a character's text that holds its level.
const LEVEL_MARK: &str = "lv";

/// A job with its weapon and its levels. The default is nobody, who changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Character {
    pub job: Option<Job>,
    pub weapon: Option<WeaponGroup>,
    /// The character's own level, if the player has given it.
    pub level: Option<u32>,
    /// The level of the range passive, if the player has set it.
    passive: Option<u32>,
    /// The id and the level of each skill that the player has set, in order of id.
    skill_levels: Vec<(u32, u32)>,
}

/// The highest level of a skill that a character of `level` can have, with every point put into it.
fn affordable(level: Option<u32>, job: u32, points_before: u32, max_level: u32) -> u32 {
    let points = level.and_then(|level| player_figures().skill_points(job, level));
    points.map_or(max_level, |points| points.saturating_sub(points_before).min(max_level))
}

impl Skill {
    /// The highest level of it that a character of this level can have, which may be 0.
    pub fn highest_at(&self, character_level: Option<u32>) -> u32 {
        affordable(character_level, self.job, self.points_before, self.max_level)
    }
}

impl RangePassive {
    /// The highest level of it that a character of this level can have, which may be 0.
    pub fn highest_at(&self, character_level: Option<u32>) -> u32 {
        affordable(character_level, Self::JOB, self.points_before, Self::MAX_LEVEL)
    }
}

impl Character {
    /// With the job's first weapon, and every skill at its highest level.
    pub fn of(job: Job) -> Self {
        let mut character = Self { job: Some(job), ..Self::default() };
        character.weapon = character.weapons().first().copied();
        character
    }

    /// A character in `job` that has whatever applies of these, the first taking precedence.
    pub fn succeeding(job: Job, earlier: &[&Self]) -> Self {
        let mut character = Self::of(job);
        for before in earlier.iter().rev() {
            character.take_over_from(before);
        }
        // What was chosen for this very job wins over what merely suits it.
        if let Some(same) = earlier.iter().find(|before| before.job == Some(job)) {
            character.weapon = same.weapon;
            character.level = same.level.or(character.level);
        }
        character
    }

    fn take_over_from(&mut self, before: &Self) {
        let (Some(job), Some(job_before)) = (self.job, before.job) else { return };
        self.level = before.level;
        for skill in job.skills().filter(|skill| before.has(skill)) {
            self.put_skill_level(skill.id, before.chosen_level(skill));
        }
        if job.range_passive() == job_before.range_passive() {
            self.passive = before.passive;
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
        let number = |text: &str, most: u32| text.parse::<u32>().ok().filter(|&one| one <= most);
        match (index, part.strip_prefix(LEVEL_MARK)) {
            (0, _) => *self = Self::of(Job::playable().find(|job| part.parse() == Ok(job.number))?),
            _ if self.job.is_none() => return None,
            _ if part.is_empty() => {}
            (_, Some(level)) => {
                self.level = Some(number(level, MOST_LEVEL).filter(|&one| one > 0)?)
            }
            (1, _) => {
                self.weapon = Some(self.weapons().into_iter().find(|group| group.key() == part)?);
            }
            (2, _) => {
                let level = number(part, RangePassive::MAX_LEVEL)?;
                self.passive = (level < RangePassive::MAX_LEVEL).then_some(level);
            }
            _ => {
                let (id, level) = part.split_once('.')?;
                let id = id.parse().ok()?;
                if self.job?.range_passive().is_some_and(|passive| passive.id == id) {
                    self.passive = Some(number(level, RangePassive::MAX_LEVEL)?);
                } else {
                    let skill = catalog().skill(id).filter(|skill| self.has(skill))?;
                    self.put_skill_level(id, Some(number(level, skill.max_level)?));
                }
            }
        }
        Some(())
    }

    /// What an address calls it.
    pub fn param(&self) -> String {
        if self.job.is_some() { self.to_string() } else { NOBODY.into() }
    }

    /// "level 33 Hunter", or only the job if no level is given. It is empty for nobody.
    pub fn title(&self) -> String {
        match (self.job, self.level) {
            (None, _) => String::new(),
            (Some(job), None) => job.name.into(),
            (Some(job), Some(level)) => format!("level {level} {}", job.name),
        }
    }

    /// Its level, or else the one at which its job begins.
    pub fn likely_level(&self) -> u32 {
        let first = || player_figures().first_level(self.job?.advancement());
        self.level.or_else(first).unwrap_or(1)
    }

    /// A sentence that says so, if its level is below that at which its job begins.
    pub fn too_young(&self) -> Option<String> {
        let job = self.job?;
        let first = player_figures().first_level(job.advancement())?;
        let level = self.level.filter(|&level| level < first)?;
        Some(format!(
            "Level {level} is too low for {}, who starts at {first}.",
            with_article(job.name)
        ))
    }

    /// The weapons that its job can choose from, each type's usual reach first.
    pub fn weapons(&self) -> Vec<WeaponGroup> {
        self.job.into_iter().flat_map(Job::weapons).flat_map(WeaponGroup::of).collect()
    }

    /// Takes up the weapon with this key, if its job uses it.
    pub fn hold(&mut self, key: &str) {
        self.weapon = self.weapons().into_iter().find(|group| group.key() == key).or(self.weapon);
    }

    /// Whether its job has a skill, even if it has not learned that yet.
    pub fn has(&self, skill: &Skill) -> bool {
        self.job.is_some_and(|job| job.has(skill))
    }

    fn chosen_level(&self, skill: &Skill) -> Option<u32> {
        let is_same = |id| catalog().skill(id).is_some_and(|own| own.page == skill.page);
        self.skill_levels.iter().find(|(id, _)| is_same(*id)).map(|(_, level)| *level)
    }

    /// Its level in a skill, which is 0 if that is not learned. Another job's skill is at its highest.
    pub fn skill_level(&self, skill: &Skill) -> u32 {
        let level = if self.has(skill) { self.level } else { None };
        self.chosen_level(skill).unwrap_or(skill.highest_at(level))
    }

    /// A skill that is set to the level that it would have anyway goes on following the character's.
    pub fn set_skill_level(&mut self, id: u32, level: u32) {
        if let Some(skill) = catalog().skill(id).filter(|skill| self.has(skill)) {
            let level = level.min(skill.max_level);
            self.put_skill_level(id, (level != skill.highest_at(self.level)).then_some(level));
        }
    }

    fn put_skill_level(&mut self, id: u32, level: Option<u32>) {
        self.skill_levels.retain(|(own, _)| *own != id);
        self.skill_levels.extend(level.map(|level| (id, level)));
        self.skill_levels.sort_unstable();
    }

    /// Its level in its job's range passive. Nobody has none.
    pub fn range_passive(&self) -> u32 {
        self.passive.unwrap_or(self.highest_passive())
    }

    fn highest_passive(&self) -> u32 {
        match self.job.map(Job::range_passive) {
            None => 0,
            Some(None) => RangePassive::MAX_LEVEL,
            Some(Some(passive)) => passive.highest_at(self.level),
        }
    }

    pub fn set_range_passive(&mut self, level: u32) {
        self.passive = (level != self.highest_passive()).then_some(level);
    }

    /// The attack with this character's skill level, weapon and range passive, where they apply. A
    /// skill that it has not learned is at level 1.
    pub fn fitted(&self, attack: AttackChoice) -> AttackChoice {
        let mut fitted = attack.clone();
        let (Some(job), Ok(loadout)) = (self.job, attack.loadout(&catalog().figures)) else {
            return attack;
        };
        if attack.imported_skill || attack.imported_set {
            return attack;
        }
        fitted.level = loadout.skill.and_then(|skill| {
            let level = self.skill_level(skill).max(1);
            (level < skill.max_level).then_some(level)
        });
        if loadout.passive.is_some() && loadout.passive == job.range_passive() {
            fitted.range_passive = self.range_passive();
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

    /// Its job's skills, learned or not, the latest job's first and Final Attack last.
    pub fn skills(&self) -> Vec<&'static Skill> {
        let mut skills: Vec<_> = self.job.into_iter().flat_map(Job::skills).collect();
        skills.sort_by_key(|skill| skill.final_attack);
        skills
    }

    /// Whether a skill would only crowd a summary of its job. In the second job, those are Final
    /// Attack, which is never aimed, and the Beginner's.
    pub fn is_minor(&self, skill: &Skill) -> bool {
        self.job.is_some_and(|job| job.advancement() >= 2) && (skill.final_attack || skill.job == 0)
    }

    /// The [skills](Self::skills) that it has learned, and then a basic attack with its weapon.
    pub fn attacks(&self) -> Vec<AttackChoice> {
        self.attacks_with(|_| true)
    }

    /// Its attacks, without the [minor](Self::is_minor) ones.
    pub fn main_attacks(&self) -> Vec<AttackChoice> {
        self.attacks_with(|skill| !self.is_minor(skill))
    }

    fn attacks_with(&self, is_wanted: impl Fn(&Skill) -> bool) -> Vec<AttackChoice> {
        let mut skills = self.skills();
        skills.retain(|skill| is_wanted(skill) && self.skill_level(skill) > 0);
        let skills = skills.into_iter().map(|skill| AttackChoice::skill(skill.id));
        let basic = self.weapon.map(AttackChoice::with_group);
        skills.chain(basic).map(|attack| self.fitted(attack)).collect()
    }
}

/// As storage and addresses hold it: `320-crossbow.crossBow-15-lv33-3201004.20`. `docs/formats.md`
/// describes it.
impl fmt::Display for Character {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(job) = self.job else { return Ok(()) };
        let weapon = self.weapon.map(WeaponGroup::key).unwrap_or_default();
        let most = RangePassive::MAX_LEVEL;
        write!(f, "{}-{weapon}-{}", job.number, self.passive.unwrap_or(most))?;
        if let Some(level) = self.level {
            write!(f, "-{LEVEL_MARK}{level}")?;
        }
        // In its own place, the passive's highest level stands for the highest that the character has.
        if let Some(passive) = job.range_passive()
            && self.passive == Some(most)
        {
            write!(f, "-{}.{most}", passive.id)?;
        }
        self.skill_levels.iter().try_for_each(|(id, level)| write!(f, "-{id}.{level}"))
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
                    0 => "the number of a class, or nobody".into(),
                    _ if part.starts_with(LEVEL_MARK) => {
                        format!("a character level from 1 to {MOST_LEVEL}")
                    }
                    1 => "one of that class's weapons".into(),
                    2 => "a level of the range passive".into(),
                    _ => "one of that class's skills with its level".to_owned(),
                };
                let problem = format!("expected {expected}, but found {}", quoted(part));
                return Err(InputError::because(problem));
            }
        }
        Ok(character)
    }
}
