//! What can be said of a map without its terrain.

use crate::common::text::{distinct, listed};
use crate::maple::analysis::distances::{Distances, Part, height_miss};
use crate::maple::catalog::{HuntingMap, MonsterKind, Query, catalog};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::{Method, Rules};

/// A map suits a level if one of its monsters is within this many levels of it.
pub const LEVEL_SPREAD: u32 = 5;

pub fn regions() -> Vec<&'static str> {
    distinct(HuntingMap::all().iter().map(|map| map.region.as_str()))
}

/// "Level 5 to 12".
pub fn levels(map: &HuntingMap) -> String {
    let levels = || map.kinds().map(|kind| kind.level);
    match (levels().min().unwrap_or(0), levels().max().unwrap_or(0)) {
        (least, most) if least == most => format!("Level {least}"),
        (least, most) => format!("Level {least} to {most}"),
    }
}

pub fn monster_names(map: &HuntingMap) -> String {
    listed(distinct(map.kinds().map(|kind| &kind.name)), "and")
}

/// The words besides its name that a map is found by.
pub fn keywords(map: &HuntingMap) -> String {
    format!("{} {} {} {}", map.street, map.region, monster_names(map), map.id)
}

/// The maps that a search finds, with those that it finds by name first. An empty region is any.
pub fn find(text: &str, region: &str, level: Option<u32>) -> Vec<&'static HuntingMap> {
    let all_words = |map: &HuntingMap| format!("{} {}", map.name, keywords(map));
    let query = Query::among(text, HuntingMap::all().iter().map(all_words));
    let suits = |map: &HuntingMap, level: u32| {
        map.kinds().any(|kind| kind.level.abs_diff(level) <= LEVEL_SPREAD)
    };
    let mut maps: Vec<_> = HuntingMap::all().iter().collect();
    maps.retain(|map| {
        (region.is_empty() || map.region == region) && level.is_none_or(|level| suits(map, level))
    });
    maps.retain(|map| query.finds(&all_words(map)));
    maps.sort_by_cached_key(|map| query.match_with(&map.name).map_or(u8::MAX, |how| how as u8));
    maps
}

/// Whether an attack can hit a monster that is on the player's own floor, at some distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelReach {
    Always,
    SomeAnimations,
    /// A shot misses, but the swing that it becomes at arm's length does not.
    OnlyUpClose,
    TooLow,
    TooHigh,
    NotUndead,
}

impl LevelReach {
    /// For one of the catalogue's attacks, and a monster in its idle frame.
    pub fn of(attack: &AttackChoice, rules: Rules, kind: &MonsterKind) -> Self {
        let Ok(loadout) = attack.loadout(&catalog().figures) else { return Self::Always };
        if loadout.skill.is_some_and(|skill| skill.undead_only) && !kind.undead {
            return Self::NotUndead;
        }
        let misses = |part| -> Vec<_> {
            let variants = loadout.variants().into_iter();
            variants
                .map(|(_, attack)| height_miss(&attack, part, rules, kind.idle_boxes()))
                .collect()
        };
        let shoots = matches!(loadout.attack().method, Method::BasicShot { .. });
        let main = misses(if shoots { Part::Shot } else { Part::Whole });
        match main.iter().flatten().collect::<Vec<_>>()[..] {
            [] => Self::Always,
            _ if shoots && misses(Part::CloseSwing).contains(&None) => Self::OnlyUpClose,
            ref missed if missed.len() < main.len() => Self::SomeAnimations,
            [Distances::TooHigh, ..] => Self::TooHigh,
            _ => Self::TooLow,
        }
    }

    /// Nothing if it always can.
    pub fn exception(self) -> Option<&'static str> {
        Some(match self {
            Self::Always => return None,
            Self::SomeAnimations => "only with some animations",
            Self::OnlyUpClose => "only as a swing at arm's length",
            Self::TooLow => "passes over it",
            Self::TooHigh => "passes under it",
            Self::NotUndead => "hits only the undead",
        })
    }
}
