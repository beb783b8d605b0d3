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

/// Which tint each attack has. The first two are the easiest to tell apart.
pub const TINT_OF: [usize; TINTS.len()] = [0, 3, 1, 2];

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
    for skill in summaries.iter().filter_map(|one| one.skill) {
        match character.skill_level(skill) {
            0 => text += &format!(" {} is not learned yet, so this is its level 1.", skill.name),
            level if level < skill.max_level => {
                text += &format!(" {} is at skill level {level}.", skill.name);
            }
            _ => {}
        }
    }
    text
}

/// Every animation of each attack, in its own colour. Only the farthest is outlined and named.
pub fn draw_options(attacks: &[(String, Summary)]) -> DrawOptions {
    let mut overlays = Vec::new();
    for ((name, summary), tint) in attacks.iter().zip(TINT_OF.map(|index| TINTS[index])) {
        let Ok(loadout) = summary.attack.loadout(&catalog().figures) else { continue };
        let variants = loadout.variants().into_iter();
        let mut shapes =
            distinct(variants.map(|(_, attack)| attack.method.main_shape(summary.rules)));
        shapes.sort_by_key(|shape| shape.bounds().map(|area| -area.right));
        for (index, shape) in shapes.into_iter().enumerate() {
            overlays.push(match index {
                0 => Overlay::filled(shape, tint, 12, format!("{name} {}", summary.area.right)),
                _ => Overlay::filled(shape, tint.faded(0), 12, ""),
            });
        }
    }
    DrawOptions { overlays, overlays_only: true, ..DrawOptions::default() }
}
