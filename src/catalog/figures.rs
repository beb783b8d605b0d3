use super::{BoxSet, MonsterKind, Skill};
use crate::json::{Field, Json};
use crate::text::same_keyword;
use crate::{InputError, limits};

/// Monsters, skills and box sets: the catalogue's own, or those that a scenario carries from an export.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    pub monsters: Vec<MonsterKind>,
    pub skills: Vec<Skill>,
    pub sets: Vec<BoxSet>,
}

impl Figures {
    pub(crate) fn read(monsters: &Field, skills: &Field, sets: &Field) -> Result<Self, InputError> {
        let mut figures = Self {
            monsters: monsters.each(limits::MONSTERS, "monsters", MonsterKind::read)?,
            skills: skills.each(500, "skills", Skill::read)?,
            sets: sets.each(500, "sets", BoxSet::read)?,
        };
        for index in 0..figures.monsters.len() {
            let Some(id) = figures.monsters[index].body_of else { continue };
            let Some(lender) = figures.monster(id).filter(|lender| lender.body_of.is_none()).cloned() else {
                return Err(monsters.wrong(format!("body_of names {id}, which is not a monster here with poses of its own")));
            };
            let borrower = &mut figures.monsters[index];
            (borrower.idle, borrower.poses, borrower.from_beta) = (lender.idle, lender.poses, lender.from_beta);
        }
        for monster in &mut figures.monsters {
            monster.body_of = None;
        }
        check_unique(monsters, figures.monsters.iter().map(|monster| monster.id.to_string()).collect())?;
        check_unique(skills, figures.skills.iter().map(|skill| skill.id.to_string()).collect())?;
        check_unique(sets, figures.sets.iter().map(|set| set.key.to_ascii_lowercase()).collect())?;
        Ok(figures)
    }

    pub(crate) fn read_object(field: &Field) -> Result<Self, InputError> {
        field.keys("monsters skills sets")?;
        // Borrowed poses are copied, so a small file could ask for a vast number of them.
        field.get("monsters").each(limits::MONSTERS, "monsters", |monster| match monster.get("body_of") {
            borrowed if borrowed.is_given() => Err(borrowed.wrong("only the catalogue can borrow poses; give them in full")),
            _ => Ok(()),
        })?;
        Self::read(&field.get("monsters"), &field.get("skills"), &field.get("sets"))
    }

    pub(crate) fn json(&self) -> Json<'_> {
        Json::object(vec![
            ("monsters", Json::list(self.monsters.iter().map(MonsterKind::json))),
            ("skills", Json::list(self.skills.iter().map(Skill::json))),
            ("sets", Json::list(self.sets.iter().map(BoxSet::json))),
        ])
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.monsters.is_empty() && self.skills.is_empty() && self.sets.is_empty()
    }

    pub(crate) fn monster(&self, id: u32) -> Option<&MonsterKind> {
        self.monsters.iter().find(|monster| monster.id == id)
    }

    pub(crate) fn skill(&self, id: u32) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    pub(crate) fn set(&self, key: &str) -> Option<&BoxSet> {
        self.sets.iter().find(|set| same_keyword(key, &set.key))
    }

    /// Adds a monster, in place of any with its id.
    pub(crate) fn put_monster(&mut self, monster: MonsterKind) {
        self.monsters.retain(|held| held.id != monster.id);
        self.monsters.push(monster);
    }

    /// Adds a skill, in place of any with its id.
    pub(crate) fn put_skill(&mut self, skill: Skill) {
        self.skills.retain(|held| held.id != skill.id);
        self.skills.push(skill);
    }

    /// Adds a set, in place of any with its key.
    pub(crate) fn put_set(&mut self, set: BoxSet) {
        self.sets.retain(|held| !same_keyword(&held.key, &set.key));
        self.sets.push(set);
    }
}

fn check_unique(list: &Field, ids: Vec<String>) -> Result<(), InputError> {
    match ids.iter().enumerate().find(|(index, id)| ids[..*index].contains(id)) {
        Some((_, id)) => Err(list.wrong(format!("{} is listed twice; keep one", crate::text::quoted(id)))),
        None => Ok(()),
    }
}
