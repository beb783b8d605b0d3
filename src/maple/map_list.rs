//! What can be said of a map without its terrain.

use crate::common::text::{distinct, listed};
use crate::maple::analysis::distances::{Distances, Part, height_miss};
use crate::maple::catalog::{HuntingMap, MonsterKind, Query, catalog};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::{Method, Rules};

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

/// What players shorten a name to: "hhg1" and "1" for Henesys Hunting Ground I.
fn short_names(name: &str) -> Vec<String> {
    const NUMERALS: [&str; 9] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    let words = name.split([' ', ',', '-', '<', '>']).filter(|word| !word.is_empty());
    let (mut initials, mut names) = (String::new(), Vec::new());
    for word in words.skip_while(|&word| word == "The") {
        match NUMERALS.iter().position(|&numeral| numeral == word) {
            Some(index) => initials += names.push_mut((index + 1).to_string()),
            None => initials.extend(word.chars().next()),
        }
    }
    // Two letters would stand for too much else.
    names.extend((initials.len() > 2).then_some(initials));
    names
}

/// The words besides its name that a map is found by.
pub fn keywords(map: &HuntingMap) -> String {
    let short = short_names(&map.name).join(" ");
    format!("{short} {} {} {} {}", map.street, map.region, monster_names(map), map.id)
}

/// The maps that a search finds, with those that it finds by name first. An empty region is any.
pub fn find(text: &str, region: &str, only_undead: bool) -> Vec<&'static HuntingMap> {
    let mut maps: Vec<_> = HuntingMap::all().iter().collect();
    maps.retain(|map| region.is_empty() || map.region == region);
    maps.retain(|map| !only_undead || map.ordinary_spawns().iter().any(|(kind, _)| kind.undead));
    if text.trim().is_empty() {
        return maps;
    }
    let all_words = |map: &HuntingMap| format!("{} {}", map.name, keywords(map));
    let query = Query::among(text, HuntingMap::all().iter().map(all_words));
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
