//! The maps that suit a level, best first.

use serde::Serialize;

use super::{Basis, Rating};
use crate::common::{InputError, Result, check_range};
use crate::maple::Scenario;
use crate::maple::catalog::{HuntingMap, Job, MOST_LEVEL, catalog};
use crate::maple::patrol::Patrols;
use crate::maple::scenario::presets::presets;
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::targeting::Rules;

/// The most damage that one hit may be given.
pub const MOST_DAMAGE: u32 = 999_999;

/// A level and an attack to find maps for.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    level: u32,
    attack: AttackChoice,
    rules: Rules,
    damage: Option<u32>,
}

/// One map of a ranking.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RankedMap {
    /// The game's id for it.
    pub id: u32,
    /// Its name in the game.
    pub name: &'static str,
    /// What its figures come from.
    pub basis: Basis,
    /// The mean number of monsters that one attack hits, from its best place.
    pub expected_hits: Option<f64>,
    /// The mean EXP that one attack is worth, if a damage was given.
    pub exp_per_attack: Option<f64>,
    /// Whether some safe place is worth standing in. Only its terrain can tell.
    pub has_safe_spot: Option<bool>,
}

impl Training {
    /// The skill and the range passive are at the highest levels that a character of this level can
    /// have, unless the attack sets them.
    ///
    /// # Errors
    /// If there is no such level or attack, or no character of that level has the skill.
    pub fn new(level: u32, attack: AttackChoice) -> Result<Self> {
        check_range("level", level.into(), 1..=MOST_LEVEL.into())?;
        let given = attack.with_names_checked(&catalog().figures)?;
        let skill = given.loadout(&catalog().figures)?.skill;
        if let Some(skill) = skill.filter(|skill| skill.highest_at(Some(level)) == 0) {
            let first = (level..MOST_LEVEL).find(|&later| skill.highest_at(Some(later)) > 0);
            let first = first.unwrap_or(MOST_LEVEL);
            let problem = format!("nobody has {} before level {first}", skill.name);
            return Err(InputError::invalid("level", problem));
        }
        let can_use = |job: &&Job| match skill {
            Some(skill) => job.has(skill),
            None => job.weapons().iter().any(|weapon| given.weapon.as_ref() == Some(&weapon.key)),
        };
        let mut character =
            Job::all().iter().find(can_use).map(|&job| Character::of(job)).unwrap_or_default();
        character.level = Some(level);
        if given.weapon.is_some() {
            character.weapon = None;
        }
        let mut attack = character.fitted(given.clone());
        attack.level = given.level.or(attack.level);
        if given.range_passive > 0 {
            attack.range_passive = given.range_passive;
        }
        Ok(Self { level, attack, rules: Rules::default(), damage: None })
    }

    /// Ranks by EXP per attack, for hits that each do this much damage.
    ///
    /// # Errors
    /// If that is not from 1 to [`MOST_DAMAGE`].
    pub fn with_damage(self, damage: u32) -> Result<Self> {
        check_range("damage", damage.into(), 1..=MOST_DAMAGE.into())?;
        Ok(Self { damage: Some(damage), ..self })
    }

    /// Follows these rules in place of the release's.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The attack, with the levels that it is used at.
    pub fn attack(&self) -> &AttackChoice {
        &self.attack
    }

    /// Every map that [suits](HuntingMap::suits) the level, best first. A map is searched if `terrain`
    /// gives it. It is otherwise estimated, and also if the search hits monsters that the map no longer has.
    ///
    /// # Errors
    /// If some terrain cannot be searched.
    pub fn rank(
        &self,
        mut terrain: impl FnMut(&HuntingMap) -> Option<Scenario>,
    ) -> Result<Vec<RankedMap>> {
        let mut ratings = Vec::new();
        for map in HuntingMap::all().iter().filter(|map| map.suits(self.level)) {
            let rating = self.rate(map, terrain(map));
            ratings.push((map, rating.map_err(|error| error.under(&map.name))?));
        }
        Ok(ranked(ratings.iter().map(|(map, rating)| (*map, rating)), self.damage))
    }

    fn rate(&self, map: &HuntingMap, terrain: Option<Scenario>) -> Result<Rating> {
        if let Some(terrain) = terrain {
            let patrols = Patrols::new(&terrain.with_attack(&self.attack, self.rules))?;
            let searched = Rating::searched(&patrols)?;
            if searched.holds_for(map) {
                return Ok(searched);
            }
        }
        Rating::estimated(map, &self.attack, self.rules)
    }
}

/// Best first, by EXP if there is a damage and otherwise by hits. Maps with no figures come last.
pub fn ranked<'a>(
    ratings: impl IntoIterator<Item = (&'static HuntingMap, &'a Rating)>,
    damage: Option<u32>,
) -> Vec<RankedMap> {
    let row = |(map, rating): (&'static HuntingMap, &Rating)| RankedMap {
        id: map.id,
        name: &map.name,
        basis: rating.basis,
        expected_hits: rating.hits(),
        exp_per_attack: damage.and_then(|damage| rating.exp(damage)),
        has_safe_spot: rating.has_safe_spot,
    };
    let figure = |map: &RankedMap| map.exp_per_attack.or(map.expected_hits).unwrap_or(-1.0);
    let mut maps: Vec<_> = ratings.into_iter().map(row).collect();
    maps.sort_by(|a, b| figure(b).total_cmp(&figure(a)).then(a.id.cmp(&b.id)));
    maps
}

impl Scenario {
    /// No terrain and no monsters, with the attack that an imported map starts with.
    #[doc(hidden)]
    pub fn of_no_map() -> Self {
        Self::new(presets()[0].scenario.attack.clone())
    }

    /// This map with one attack, and with nothing of a story or a comparison.
    pub(crate) fn with_attack(&self, attack: &AttackChoice, rules: Rules) -> Self {
        Self {
            attack: attack.clone(),
            rules,
            compare: Vec::new(),
            slides: Vec::new(),
            slide: 0,
            ..self.clone()
        }
    }
}
