//! What one map gives with one attack.

use serde::{Deserialize, Serialize};

use super::Floor;
use crate::common::Result;
use crate::common::text::distinct;
use crate::maple::catalog::{HuntingMap, catalog};
use crate::maple::patrol::{Patrols, Place};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Rules;

/// The share of a place's hits that must be on monsters that the list gives for its map.
const LEAST_ON_LISTED: f64 = 0.75;

/// What a map's figures come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// A search of its terrain.
    Terrain,
    /// An estimate, from the widths and the monsters of its most crowded floors.
    Floors,
    /// Neither is known, so it has no figures.
    #[default]
    None,
}

/// The hits per attack from one place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Haul {
    hits: f64,
    /// Those hits, by the id of the kind that takes them.
    by_kind: Vec<(u32, f64)>,
}

impl Haul {
    fn exp(&self, damage: u32) -> f64 {
        let worth = |&(id, hits): &(u32, f64)| {
            let kind = catalog().monster(id)?;
            let hits_to_kill = kind.hp.div_ceil(damage.max(1)).max(1);
            Some(hits * f64::from(kind.exp) / f64::from(hits_to_kill))
        };
        self.by_kind.iter().filter_map(worth).fold(0.0, |sum, one| sum + one)
    }
}

/// A map's best places for one attack. It holds for any damage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub basis: Basis,
    places: Vec<Haul>,
    /// Nothing without the terrain.
    pub has_safe_spot: Option<bool>,
}

impl Rating {
    /// From the floors that the list gives, if it gives any.
    pub fn estimated(map: &HuntingMap, attack: &AttackChoice, rules: Rules) -> Result<Self> {
        let mut places = Vec::new();
        for floor in distinct(&map.floors) {
            let by_kind = Floor::of_map(map, floor, attack, rules)?.hits_by_kind()?;
            let hits = by_kind.iter().fold(0.0, |sum, (_, hits)| sum + hits);
            places.push(Haul { hits, by_kind });
        }
        let basis = if places.is_empty() { Basis::None } else { Basis::Floors };
        Ok(Self { basis, places, has_safe_spot: None })
    }

    /// From the same search that a map's page makes.
    pub fn searched(patrols: &Patrols) -> Result<Self> {
        let survey = patrols.survey()?;
        let has_safe_spot = Some(survey.has_safe_spot());
        let haul = |place: Place| Haul { hits: place.expected_hits, by_kind: place.hits_by_kind };
        let places = survey.best.into_iter().map(haul).collect();
        Ok(Self { basis: Basis::Terrain, places, has_safe_spot })
    }

    /// Whether a search's figure holds for today's map. Old terrain may have monsters that are gone.
    pub fn holds_for(&self, map: &HuntingMap) -> bool {
        self.places.iter().all(|place| {
            let listed = place.by_kind.iter().filter(|(id, _)| map.spawns.contains_key(id));
            listed.map(|(_, hits)| hits).sum::<f64>() >= LEAST_ON_LISTED * place.hits
        })
    }

    fn best(&self, figure: impl Fn(&Haul) -> f64) -> Option<f64> {
        (self.basis != Basis::None).then(|| self.places.iter().map(figure).fold(0.0, f64::max))
    }

    /// Hits per attack at the place that has most.
    pub fn hits(&self) -> Option<f64> {
        self.best(|place| place.hits)
    }

    /// EXP per attack at the place that has most, if each hit does this much damage.
    pub fn exp(&self, damage: u32) -> Option<f64> {
        self.best(|place| place.exp(damage))
    }
}
