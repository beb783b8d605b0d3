//! Switching attacks while keeping every setting that still makes sense.

use crate::Scenario;
use crate::catalog::{BoxSet, Figures, PRONE, Skill, catalog};
use crate::scenario::AttackChoice;

/// The weapon for an attack that needs one and names none.
const FALLBACK_WEAPON: &str = "1h_sword";

impl AttackChoice {
    /// Drops the least that it must to be valid: first the animation, then the set, then the weapon.
    pub(crate) fn mended(self, imported: &Figures) -> Self {
        let no_action = Self { action: None, ..self.clone() };
        let no_set = Self { set: None, imported_set: false, ..no_action.clone() };
        let no_weapon = Self { weapon: None, ..no_set.clone() };
        let armed = Self { weapon: Some(FALLBACK_WEAPON.into()), ..no_set.clone() };
        [self, no_action, no_set, no_weapon]
            .into_iter()
            .find(|choice| choice.spelt_right(imported).is_ok() && choice.loadout(imported).is_ok())
            .unwrap_or(armed)
    }

    /// Another skill, or a basic attack with the weapon that was in hand.
    pub(crate) fn with_skill(&self, skill: Option<u32>, imported_skill: bool, imported: &Figures) -> Self {
        let implied = self.loadout(imported).ok().and_then(|loadout| loadout.skill?.weapons.first().cloned());
        let weapon = self.weapon.clone().or(implied.filter(|_| skill.is_none()));
        Self {
            skill,
            imported_skill,
            level: None,
            weapon,
            action: self.action.clone().filter(|action| action != PRONE),
            ..self.clone()
        }
        .mended(imported)
    }
}

impl Scenario {
    /// 0 is the scenario's own attack, and the compared ones follow.
    pub(crate) fn attack_mut(&mut self, slot: usize) -> Option<&mut AttackChoice> {
        std::iter::once(&mut self.attack).chain(&mut self.compare).nth(slot)
    }

    /// Something to compare that does not hide under an attack already there: level 1, or else a basic attack.
    pub(crate) fn another_attack(&self) -> AttackChoice {
        let figures = |choice: &AttackChoice| choice.loadout(&self.imported).ok().map(|loadout| loadout.attack());
        let first = [AttackChoice { level: Some(1), ..self.attack.clone() }, self.attack.with_skill(None, false, &self.imported)];
        let mut choices = first.into_iter().chain(catalog().weapons.iter().map(|weapon| AttackChoice::basic(&weapon.key)));
        choices.find(|choice| self.attacks().all(|held| figures(held) != figures(choice))).unwrap_or_else(|| self.attack.clone())
    }

    /// Uses an imported skill, beside the catalogue's if there is one.
    pub(crate) fn try_skill(&mut self, skill: Skill) {
        let id = skill.id;
        self.imported.put_skill(skill);
        let ours = catalog().figures.skill(id).map(|_| self.attack.with_skill(Some(id), false, &self.imported));
        self.attack = self.attack.with_skill(Some(id), true, &self.imported);
        self.compare = ours.into_iter().collect();
    }

    /// Swings an imported set, beside the catalogue's if there is one.
    pub(crate) fn try_set(&mut self, set: BoxSet) {
        let key = set.key.clone();
        self.imported.put_set(set);
        let owner = catalog().weapons.iter().find(|weapon| weapon.sets().contains(&key.as_str()));
        let ours = AttackChoice { set: Some(key), ..AttackChoice::basic(owner.map_or(FALLBACK_WEAPON, |weapon| &weapon.key)) };
        self.attack = AttackChoice { imported_set: true, ..ours.clone() };
        self.compare = owner.map(|_| ours).into_iter().collect();
    }
}
