//! Weapons and skills on one picture, and a sentence that compares two of them.

use std::str::FromStr;

use super::diagram::{DrawOptions, Overlay};
use super::summary::Summary;
use crate::common::picture::palette::TINTS;
use crate::common::text::{counted, distinct, quoted};
use crate::common::{InputError, Result, check_limit};
use crate::maple::catalog::{Skill, WeaponGroup, catalog};
use crate::maple::scenario::{AttackChoice, Character, Loadout};
use crate::maple::targeting::Rules;

/// Something that can be compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contender {
    Weapon(WeaponGroup),
    Skill(&'static Skill),
}

impl Contender {
    /// Every weapon, and then every skill.
    pub fn all() -> impl Iterator<Item = Self> {
        let weapons = WeaponGroup::all().iter().copied().map(Self::Weapon);
        weapons.chain(catalog().distinct_skills().map(Self::Skill))
    }

    /// The skill or the weapon of one of the catalogue's attacks.
    pub fn of(loadout: &Loadout) -> Option<Self> {
        Self::all().find(|one| match (one, loadout.skill, &loadout.swing) {
            (Self::Skill(own), Some(skill), _) => own.page == skill.page,
            (Self::Weapon(own), None, Some(swing)) => {
                (own.weapon, own.set) == (swing.weapon, swing.set)
            }
            _ => false,
        })
    }

    /// What an address calls it: a weapon's key with its set, or a skill's id.
    pub fn key(self) -> String {
        match self {
            Self::Weapon(group) => group.key(),
            Self::Skill(skill) => skill.id.to_string(),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Weapon(group) => group.name(),
            Self::Skill(skill) => skill.name.clone(),
        }
    }

    /// Its name in the middle of a sentence.
    fn name_within(self) -> String {
        let mut name = self.name();
        if let Self::Weapon(_) = self {
            name[..1].make_ascii_lowercase();
        }
        name
    }

    /// Its figures at a character's levels.
    pub fn summary(self, character: &Character, rules: Rules) -> Summary {
        let mut character = character.clone();
        let attack = match self {
            Self::Skill(skill) => AttackChoice::skill(skill.id),
            Self::Weapon(group) => {
                character.weapon = None;
                AttackChoice::with_group(group)
            }
        };
        Summary::new(&character.fitted(attack), rules)
    }
}

impl FromStr for Contender {
    type Err = InputError;

    fn from_str(key: &str) -> Result<Self> {
        let skill = || {
            catalog()
                .skill(key.parse().ok()?)
                .and_then(|skill| catalog().skills_on_page(&skill.page).next())
        };
        let found = Self::all().find(|one| one.key() == key).or_else(|| skill().map(Self::Skill));
        found.ok_or_else(|| {
            InputError::because(format!("there is no weapon or skill {}", quoted(key)))
        })
    }
}

/// The contenders in an address, whose keys are joined by hyphens.
pub fn read(text: &str) -> Result<Vec<Contender>> {
    check_limit("", text.split('-').count(), TINTS.len(), "attacks")?;
    text.split('-').filter(|key| !key.is_empty()).map(str::parse).collect()
}

/// "Spear and polearm reach equally far.", with any difference in height or in targets.
pub fn sentence(pair: [Contender; 2], character: &Character, rules: Rules) -> String {
    let summaries = pair.map(|one| one.summary(character, rules));
    // Which is the greater in one measure, and by how much.
    let lead = |measure: fn(&Summary) -> i32| {
        let by = measure(&summaries[0]) - measure(&summaries[1]);
        (by != 0).then(|| (usize::from(by < 0), by.abs()))
    };
    let far = |index: usize| summaries[index].area.right;
    let mut text = match lead(|one| one.area.right) {
        None => format!(
            "{} and {} reach equally far: {} px.",
            pair[0].name(),
            pair[1].name_within(),
            far(0)
        ),
        Some((more, by)) => format!(
            "{} reaches {by} px farther than {}: {} px against {}.",
            pair[more].name(),
            pair[1 - more].name_within(),
            far(more),
            far(1 - more)
        ),
    };
    if let Some((more, by)) = lead(|one| -one.area.top) {
        text += &format!(" {} reaches {by} px higher.", pair[more].name());
    }
    if let Some((more, by)) = lead(|one| one.targets as i32) {
        text += &format!(" {} hits {}.", pair[more].name(), counted(by as usize, "more monster"));
    }
    text
}

/// Every animation of each attack, in its own colour and named at its farthest.
pub fn draw_options(attacks: &[(String, Summary)]) -> DrawOptions {
    let mut overlays = Vec::new();
    for ((name, summary), tint) in attacks.iter().zip(TINTS) {
        let Ok(loadout) = summary.attack.loadout(&catalog().figures) else { continue };
        let variants = loadout.variants().into_iter();
        let mut shapes =
            distinct(variants.map(|(_, attack)| attack.method.main_shape(summary.rules)));
        shapes.sort_by_key(|shape| shape.bounds().map(|area| -area.right));
        for (index, shape) in shapes.into_iter().enumerate() {
            let label =
                if index == 0 { format!("{name} {}", summary.area.right) } else { String::new() };
            overlays.push(Overlay::filled(shape, tint.faded(85), 7, label));
        }
    }
    DrawOptions { overlays, overlays_only: true, ..DrawOptions::default() }
}
