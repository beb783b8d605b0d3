//! The settings of one attack, and changing one while keeping every other that still makes sense.

use super::Choice;
use super::fields::number_in;
use crate::common::Result;
use crate::maple::catalog::{Figures, Job, PRONE, Skill, catalog};
use crate::maple::scenario::{AttackChoice, Character, Loadout};

/// The weapon for an attack that needs one and names none.
pub(super) const FALLBACK_WEAPON: &str = "1h_sword";
/// Marks an imported skill or set in a choice's value.
const IMPORTED: &str = "imported";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttackField {
    Skill,
    Level,
    /// A weapon type and one of its sets.
    Weapon,
    Animation,
    Passive,
    Ammo,
    Prone,
    Level100,
}

impl AttackField {
    /// Nothing if the setting does not apply to this attack.
    pub fn read(self, loadout: &Loadout) -> Option<String> {
        let Loadout { choice, skill, level, passive, .. } = *loadout;
        let swing = loadout.swing.as_ref();
        let standing = swing.filter(|_| !loadout.is_prone());
        match self {
            Self::Skill => {
                Some(skill.map_or(String::new(), |skill| skill_value(skill, choice.imported_skill)))
            }
            Self::Level => (skill?.max_level > 1).then(|| level.to_string()),
            Self::Weapon => {
                let set = if choice.imported_set { IMPORTED } else { &swing?.set.key };
                Some(format!("{} {set}", swing?.weapon.key))
            }
            Self::Animation => Some(standing?.action.into()),
            Self::Passive => passive.map(|_| choice.range_passive.to_string()),
            Self::Ammo => {
                standing?.weapon.range.filter(|_| skill.is_none()).map(|_| choice.ammo.to_string())
            }
            Self::Prone => swing?
                .set
                .area(PRONE, false)
                .filter(|_| skill.is_none())
                .map(|_| loadout.is_prone().to_string()),
            Self::Level100 => {
                (!swing?.set.level_100.is_empty()).then(|| choice.level_100.to_string())
            }
        }
    }

    pub fn write(self, attack: &mut AttackChoice, text: &str, imported: &Figures) -> Result<()> {
        let (mut changed, is_on) = (attack.clone(), text == "true");
        match self {
            Self::Skill => {
                let id = text.trim_start_matches(IMPORTED).parse().ok();
                changed = attack.with_skill(id, text.starts_with(IMPORTED), imported);
            }
            Self::Level => changed.level = Some(number_in(text, 1..=i32::MAX)? as u32),
            Self::Weapon => {
                let Some((weapon, set)) = text.split_once(' ').filter(|(_, set)| *set != IMPORTED)
                else {
                    return Ok(());
                };
                let held = attack.loadout(imported)?.swing.map(|swing| swing.weapon.key.as_str());
                let is_usual = catalog().weapon(weapon).is_some_and(|weapon| weapon.set == set);
                changed.action =
                    changed.action.filter(|action| held == Some(weapon) || action == PRONE);
                changed.weapon = Some(weapon.into());
                changed.set = (!is_usual).then(|| set.into());
                changed.imported_set = false;
            }
            Self::Animation => changed.action = Some(text.into()),
            Self::Passive => changed.range_passive = number_in(text, 0..=i32::MAX)? as u32,
            Self::Ammo => changed.ammo = is_on,
            Self::Prone => changed.action = is_on.then(|| PRONE.into()),
            Self::Level100 => changed.level_100 = is_on,
        }
        *attack = changed.made_valid(imported);
        Ok(())
    }
}

fn skill_value(skill: &Skill, is_imported: bool) -> String {
    format!("{}{}", if is_imported { IMPORTED } else { "" }, skill.id)
}

/// The character's own come first.
pub fn skill_choices(imported: &Figures, character: &Character) -> Vec<Choice> {
    let mine: Vec<_> = character.job.into_iter().flat_map(Job::skills).collect();
    let mut choices = vec![Choice::new("", "Basic attack")];
    choices
        .extend(mine.iter().map(|skill| Choice::new(skill.id, &skill.name).under("Your skills")));
    for skill in &imported.skills {
        let label = format!("{} (imported)", skill.name);
        choices.push(Choice::new(skill_value(skill, true), label).under("Imported"));
    }
    for skill in catalog().skills().iter().filter(|skill| mine.iter().all(|own| own.id != skill.id))
    {
        choices.push(if skill.is_cot2() {
            Choice::new(skill.id, format!("{} (beta only)", skill.name))
                .under(format!("{} (third job, beta only)", skill.class))
        } else {
            Choice::new(skill.id, &skill.name).under(&skill.class)
        });
    }
    choices
}

/// With `any_type`, a basic attack may change its weapon type, and not only its set.
pub fn weapon_choices(loadout: &Loadout, any_type: bool) -> Vec<Choice> {
    let Some(swing) = &loadout.swing else { return Vec::new() };
    let mut choices = Vec::new();
    if loadout.choice.imported_set {
        let name = format!("{} (imported)", swing.weapon.name);
        choices.push(Choice::new(format!("{} {IMPORTED}", swing.weapon.key), name));
    }
    for weapon in catalog().weapons() {
        let is_allowed = match loadout.skill {
            Some(skill) => skill.weapons.is_empty() || skill.weapons.contains(&weapon.key),
            None => any_type || weapon.key == swing.weapon.key,
        };
        for set in weapon.sets().into_iter().filter(|_| is_allowed) {
            choices.push(Choice::new(format!("{} {set}", weapon.key), weapon.title(set)));
        }
    }
    choices
}

pub fn animation_choices(loadout: &Loadout) -> Vec<Choice> {
    let Some(swing) = loadout.swing.as_ref().filter(|_| !loadout.is_prone()) else {
        return Vec::new();
    };
    let choice = |action: &str| Choice::new(action, catalog().action_title(action));
    let mut choices: Vec<_> = swing.pool.iter().copied().map(choice).collect();
    for action in swing.set.actions() {
        if action != PRONE && !swing.pool.contains(&action) {
            choices.push(choice(action).under("Not drawn by this attack"));
        }
    }
    choices
}

impl AttackChoice {
    /// Drops the least that it must: first the animation, then the set, then the weapon.
    fn made_valid(self, imported: &Figures) -> Self {
        let no_action = Self { action: None, ..self.clone() };
        let no_set = Self { set: None, imported_set: false, ..no_action.clone() };
        let no_weapon = Self { weapon: None, ..no_set.clone() };
        let armed = Self { weapon: Some(FALLBACK_WEAPON.into()), ..no_set.clone() };
        let is_valid = |choice: &Self| {
            choice.with_names_checked(imported).is_ok() && choice.loadout(imported).is_ok()
        };
        [self, no_action, no_set, no_weapon].into_iter().find(is_valid).unwrap_or(armed)
    }

    /// Another skill, or a basic attack with the weapon that was in hand.
    pub(super) fn with_skill(
        &self,
        skill: Option<u32>,
        imported_skill: bool,
        imported: &Figures,
    ) -> Self {
        let implied =
            self.loadout(imported).ok().and_then(|loadout| loadout.skill?.weapons.first());
        let weapon = self.weapon.as_ref().or(implied.filter(|_| skill.is_none())).cloned();
        let action = self.action.clone().filter(|action| action != PRONE);
        Self { skill, imported_skill, level: None, weapon, action, ..self.clone() }
            .made_valid(imported)
    }
}
