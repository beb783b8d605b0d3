//! Whether some terrain is the listed map that it claims to be.
//!
//! An id proves nothing, since ids differ between game versions and anyone can rename a file. A patch
//! may change some of a map's monsters, so they need not all match.

use std::collections::BTreeMap;

use crate::common::text::same_keyword;
use crate::maple::catalog::HuntingMap;

/// How many spawn points each kind of monster has, by id.
type Spawns = BTreeMap<u32, u32>;

/// A map keeps at least this share of its spawns' kinds through a patch.
const LEAST_KEPT: f64 = 1.0 / 3.0;
/// Spawns that are this much like a map's are that map's.
const SAME_SPAWNS: f64 = 0.95;

/// Why some terrain is not a listed map.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(super) enum Mismatch {
    #[error("it has no monsters")]
    NoMonsters,
    #[error("it is named {0}")]
    NameOf(&'static str),
    #[error("it has the monsters of {0}")]
    MonstersOf(&'static str),
    #[error("it has other monsters")]
    OtherMonsters,
}

fn total(spawns: &Spawns) -> f64 {
    spawns.values().sum::<u32>().into()
}

/// The share of `spawns` whose kind is among `others`.
fn share_among(spawns: &Spawns, others: &Spawns) -> f64 {
    let shared = spawns.iter().filter(|(id, _)| others.contains_key(id));
    f64::from(shared.map(|(_, count)| count).sum::<u32>()) / total(spawns)
}

/// From 0 for no kind in common, to 1 for the same number of every kind.
fn likeness(a: &Spawns, b: &Spawns) -> f64 {
    let shared = a.iter().filter_map(|(id, count)| Some(count.min(b.get(id)?)));
    f64::from(shared.sum::<u32>()) / total(a).max(total(b))
}

fn listed_name(name: &str) -> Option<&'static str> {
    let mut names = HuntingMap::all().iter().map(|map| map.name.as_str());
    names.find(|listed| same_keyword(name, listed))
}

/// Holds terrain against a listed map, by the name that it gives itself and each spawn's monster id.
pub(super) fn check(
    map: &HuntingMap,
    name: Option<&str>,
    monsters: impl IntoIterator<Item = u32>,
) -> Result<(), Mismatch> {
    let mut spawns = Spawns::new();
    for id in monsters {
        *spawns.entry(id).or_default() += 1;
    }
    if spawns.is_empty() {
        return Err(Mismatch::NoMonsters);
    }
    let is_mostly_listed = share_among(&spawns, &map.spawns) >= LEAST_KEPT;
    match name.and_then(listed_name) {
        Some(name) if name != map.name => return Err(Mismatch::NameOf(name)),
        Some(_) if is_mostly_listed => return Ok(()),
        _ => {}
    }
    // Neighbouring maps often have the same kinds, and differ only in how many.
    let like = |other: &HuntingMap| likeness(&spawns, &other.spawns);
    let likest = HuntingMap::all().iter().max_by(|a, b| like(a).total_cmp(&like(b)));
    match likest.filter(|other| like(other) >= SAME_SPAWNS && like(other) > like(map)) {
        Some(other) => Err(Mismatch::MonstersOf(&other.name)),
        None if is_mostly_listed && share_among(&map.spawns, &spawns) >= LEAST_KEPT => Ok(()),
        None => Err(Mismatch::OtherMonsters),
    }
}

/// What to call terrain that is no listed map, so that it never passes for one.
pub(super) fn unlisted_title(name: &str, id: Option<u32>) -> String {
    match (listed_name(name), id.and_then(HuntingMap::with_id)) {
        (None, _) => name.into(),
        (Some(_), Some(claimed)) => format!("Map {}", claimed.id),
        (Some(_), None) => format!("{name} (another version)"),
    }
}
