//! Finding a monster among the ordinary ones, and saying what it is.

use crate::common::text::thousands;
use crate::maple::catalog::{AttackArea, HuntingMap, MonsterKind, Query, catalog};
use crate::maple::words;

/// A monster is near a level if it is within this many levels of it.
pub const LEVEL_SPREAD: u32 = 5;

/// Which monsters a list shows, besides its search.
#[derive(Clone, Copy, Default)]
pub struct MonsterFilter {
    pub level: Option<u32>,
    pub only_undead: bool,
    pub only_flying: bool,
}

/// The copies of a monster that events and quests use.
pub fn copies(kind: &MonsterKind) -> impl Iterator<Item = &'static MonsterKind> {
    catalog().monsters().iter().filter(|other| other.copy_of == Some(kind.id))
}

/// The names that a monster is found by: its own, and those of its copies.
pub fn names(kind: &MonsterKind) -> String {
    copies(kind).fold(kind.name.clone(), |names, copy| format!("{names} {}", copy.name))
}

/// The ordinary monsters that a search and a filter allow, from the lowest level.
pub fn find(text: &str, filter: MonsterFilter) -> Vec<&'static MonsterKind> {
    let query = Query::among(text, catalog().ordinary_monsters().map(names));
    let mut kinds: Vec<_> = catalog().ordinary_monsters().collect();
    kinds.retain(|kind| {
        filter.level.is_none_or(|level| kind.level.abs_diff(level) <= LEVEL_SPREAD)
            && (kind.undead || !filter.only_undead)
            && (kind.flying || !filter.only_flying)
            && query.finds(&names(kind))
    });
    kinds.sort_by_key(|kind| kind.level);
    kinds
}

/// Each map that has a monster or a copy of it, with their number of spawns, the most first.
pub fn homes(kind: &MonsterKind) -> Vec<(&'static HuntingMap, u32)> {
    let spawns = |map: &HuntingMap| {
        let ids = copies(kind).map(|copy| copy.id).chain([kind.id]);
        ids.filter_map(|id| map.spawns.get(&id)).sum()
    };
    let mut homes: Vec<_> = HuntingMap::all().iter().map(|map| (map, spawns(map))).collect();
    homes.retain(|&(_, spawns)| spawns > 0);
    homes.sort_by_key(|&(map, spawns)| (map.not_for_training, std::cmp::Reverse(spawns)));
    homes
}

/// "Level 5 · 133 HP · 10 EXP".
pub fn stats(kind: &MonsterKind) -> String {
    let [hp, exp] = [kind.hp, kind.exp].map(|figure| thousands(figure as usize));
    format!("Level {} · {hp}\u{A0}HP · {exp}\u{A0}EXP", kind.level)
}

/// What sets a monster apart, in a word each.
pub fn traits(kind: &MonsterKind) -> Vec<&'static str> {
    let traits = [
        (kind.boss, "boss"),
        (kind.undead, "undead"),
        (kind.flying, "flies"),
        (kind.jumps(), "jumps"),
        (kind.attacks, "attacks"),
    ];
    traits.into_iter().filter_map(|(has, word)| has.then_some(word)).collect()
}

/// What a player would call one of the game's poses.
pub fn pose_name(pose: &str) -> String {
    match pose.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        "stand" => "Standing".into(),
        "move" => "Walking".into(),
        "fly" => "Flying".into(),
        "jump" => "Jumping".into(),
        "hit" => "Being hit".into(),
        "die" => "Dying".into(),
        other => format!("{} {}", crate::common::text::capitalised(other), &pose[other.len()..]),
    }
}

/// "It reaches 314 px ahead, and spreads as it goes."
pub fn attack_extent(area: AttackArea) -> String {
    let bounds = area.bounds().ahead();
    match area {
        AttackArea::Box { .. } => {
            format!("It hits {}, {}.", words::span(bounds), words::rows(bounds.top, bounds.bottom))
        }
        AttackArea::Wedge { .. } => {
            format!("It reaches {} px ahead, and spreads as it goes.", bounds.right)
        }
    }
}
