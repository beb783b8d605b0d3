use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{BoxSet, MonsterKind, Skill};
use crate::common::file::is_default;
use crate::common::text::{quoted, same_keyword};
use crate::common::{InputError, Result, check_each, limits};

/// Monsters, skills and box sets: the catalogue's own, or those that a scenario carries from an
/// export.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figures {
    #[serde(skip_serializing_if = "is_default")]
    pub monsters: Vec<MonsterKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub skills: Vec<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    pub sets: Vec<BoxSet>,
}

impl Figures {
    /// Only the catalogue does this, since a small file could ask for a vast number of copies.
    pub(super) fn lend_poses(&mut self) {
        for index in 0..self.monsters.len() {
            let lender = self.monsters[index].body_of.and_then(|id| self.monster(id));
            if let Some(MonsterKind { basis, idle, poses, .. }) = lender.cloned() {
                let own = self.monsters[index].clone();
                self.monsters[index] = MonsterKind { basis, idle, poses, body_of: None, ..own };
            }
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_each("monsters", &self.monsters, (limits::MONSTERS, "monsters"), MonsterKind::check)?;
        check_each("skills", &self.skills, (500, "skills"), Skill::check)?;
        check_each("sets", &self.sets, (500, "sets"), BoxSet::check)?;
        check_unique("monsters", self.monsters.iter().map(|kind| kind.id.to_string()).collect())?;
        check_unique("skills", self.skills.iter().map(|skill| skill.id.to_string()).collect())?;
        check_unique("sets", self.sets.iter().map(|set| set.key.to_ascii_lowercase()).collect())
    }

    pub fn monster(&self, id: u32) -> Option<&MonsterKind> {
        self.monsters.iter().find(|monster| monster.id == id)
    }

    pub fn skill(&self, id: u32) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    pub fn set(&self, key: &str) -> Option<&BoxSet> {
        self.sets.iter().find(|set| same_keyword(key, &set.key))
    }

    /// Adds a monster, in place of any with its id.
    pub fn put_monster(&mut self, monster: MonsterKind) {
        self.monsters.retain(|held| held.id != monster.id);
        self.monsters.push(monster);
    }

    /// Adds a skill, in place of any with its id.
    pub fn put_skill(&mut self, skill: Skill) {
        self.skills.retain(|held| held.id != skill.id);
        self.skills.push(skill);
    }

    /// Adds a set, in place of any with its key.
    pub fn put_set(&mut self, set: BoxSet) {
        self.sets.retain(|held| !same_keyword(&held.key, &set.key));
        self.sets.push(set);
    }
}

fn check_unique(place: &str, ids: Vec<String>) -> Result<()> {
    let mut seen = HashSet::new();
    match ids.iter().find(|&id| !seen.insert(id.clone())) {
        Some(id) => {
            Err(InputError::invalid(place, format!("{} is listed twice; keep one", quoted(id))))
        }
        None => Ok(()),
    }
}
