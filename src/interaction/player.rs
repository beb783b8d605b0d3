//! What a browser remembers of its player: their character, and what they saw in the game.

use std::iter::once;
use std::mem::replace;

use super::{Choice, number_in};
use crate::common::Result;
use crate::maple::catalog::{Job, MOST_LEVEL};
use crate::maple::scenario::Character;
use crate::maple::scenario::trials::Findings;

const CHARACTER_KEY: &str = "hitlens.character";
const EARLIER_KEY: &str = "hitlens.earlier_characters";
const RULES_KEY: &str = "hitlens.rules";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    character: Character,
    /// The last character of each other job that they have chosen, the latest first.
    earlier: Vec<Character>,
    pub findings: Findings,
}

impl Player {
    /// Reads the entries that `stored` gives by key. A missing one is empty.
    pub fn read(stored: impl Fn(&str) -> String) -> Self {
        let mut earlier: Vec<_> = stored(EARLIER_KEY).split(',').map(Character::read).collect();
        earlier.retain(|character| character.job.is_some());
        Self {
            character: Character::read(&stored(CHARACTER_KEY)),
            earlier,
            findings: Findings::read(&stored(RULES_KEY)),
        }
    }

    /// The key and the text of each entry in storage.
    pub fn entries(&self) -> [(&'static str, String); 3] {
        let earlier: Vec<_> = self.earlier.iter().map(Character::to_string).collect();
        // The character that is replaced is stored first, so that full storage cannot lose it.
        [
            (EARLIER_KEY, earlier.join(",")),
            (CHARACTER_KEY, self.character.to_string()),
            (RULES_KEY, self.findings.to_string()),
        ]
    }

    pub fn character(&self) -> &Character {
        &self.character
    }

    /// The player's character in a job, with every level and weapon that they have set before.
    pub fn character_in(&self, job: Option<Job>) -> Character {
        let known: Vec<_> = once(&self.character).chain(&self.earlier).collect();
        job.map(|job| Character::succeeding(job, &known)).unwrap_or_default()
    }

    /// Changes job. This is the only way that the character is replaced, and it forgets no level.
    pub fn choose_job(&mut self, job: Option<Job>) {
        let next = self.character_in(job);
        self.earlier.insert(0, replace(&mut self.character, next));
        self.earlier.retain(|earlier| earlier.job.is_some() && earlier.job != job);
    }

    /// Changes the character's weapon or one of its levels.
    pub fn adjust(&mut self, setting: CharacterSetting) {
        match setting {
            CharacterSetting::Weapon(key) => self.character.hold(&key),
            CharacterSetting::Level(level) => self.character.level = level,
            CharacterSetting::Passive(level) => self.character.set_range_passive(level),
            CharacterSetting::SkillLevel { skill, level } => {
                self.character.set_skill_level(skill, level)
            }
        }
    }
}

/// A new value for one part of a character.
pub enum CharacterSetting {
    /// The key of a weapon's group.
    Weapon(String),
    /// The character's own level, or nothing to leave it unsaid.
    Level(Option<u32>),
    Passive(u32),
    SkillLevel {
        skill: u32,
        level: u32,
    },
}

/// A character's level as it was typed. A blank gives none.
pub fn read_level(text: &str) -> Result<Option<u32>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    Ok(Some(number_in(text, 1..=MOST_LEVEL as i32)? as u32))
}

/// Each job by name, after a choice of none.
pub fn job_choices() -> Vec<Choice<Option<Job>>> {
    let jobs = Job::playable().map(|job| Choice::new(Some(job), job.name));
    once(Choice::new(None, "Choose a class")).chain(jobs).collect()
}
