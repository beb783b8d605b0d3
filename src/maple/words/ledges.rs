//! A reach zone in ledges, and what a jump can add to it.

use super::attack_name;
use crate::common::text::{capitalised, distinct, listed, one_line, with_article};
use crate::maple::Answer;
use crate::maple::analysis::{Region, Zone};
use crate::maple::scenario::Loadout;

/// Pixels of distance past which a player would have to be told to stand back.
const FAR: i32 = 100;

/// What it takes to hit a monster at a height, if anything does.
fn condition(zone: &Zone, height: i32) -> Option<String> {
    let nearest = |region: &Region| Some(region.ends_of_row(-height)?.0);
    let ways = [
        (nearest(&zone.sure), ""),
        (nearest(&zone.standing), " with some swings"),
        (zone.jumping.as_ref().and_then(nearest), " if you jump"),
    ];
    let (distance, way) = ways.into_iter().find_map(|(distance, way)| Some((distance?, way)))?;
    let from = if distance > FAR { format!(" from {distance} px away") } else { String::new() };
    Some(from + way)
}

/// "60 and 120 px up", for heights that are all above the player or all below.
fn one_way(heights: &[i32]) -> String {
    let way = if heights[0] > 0 { "up" } else { "down" };
    match heights {
        [first, _, .., last] => format!("{} to {} px {way}", first.abs(), last.abs()),
        _ => format!("{} px {way}", listed(heights.iter().map(|one| one.abs().to_string()), "and")),
    }
}

/// "Reaches a Stump on the ledge 60 px up, and on the one 120 px up if you jump."
pub fn ledges(zone: &Zone, monster: &str) -> String {
    let name = with_article(&one_line(monster));
    let mut heights = zone.ledges();
    heights.sort_by_key(|&height| (height < 0, height.abs()));
    let reached = heights.iter().filter_map(|&height| Some((height, condition(zone, height)?)));
    let reached: Vec<_> = reached.collect();
    let mut clauses = Vec::new();
    for condition in distinct(reached.iter().map(|(_, condition)| condition)) {
        let alike = reached.iter().filter(|(_, own)| own == condition);
        let alike: Vec<_> = alike.map(|&(height, _)| height).collect();
        let noun = if clauses.is_empty() { "ledge" } else { "one" };
        let plural = if alike.len() > 1 { "s" } else { "" };
        let ways = listed(alike.chunk_by(|a, b| a.signum() == b.signum()).map(one_way), "and");
        clauses.push(format!("on the {noun}{plural} {ways}{condition}"));
    }
    let none_above = if reached.iter().any(|one| one.0 > 0) { "" } else { ", but on none above" };
    match clauses.split_last() {
        None if zone.bounds().is_none() => format!("Never hits {name}."),
        None => {
            let even = if zone.jumping.is_some() { ", even if you jump" } else { "" };
            format!("Does not reach {name} on the ledge above{even}.")
        }
        Some((only, [])) => format!("Reaches {name} {only}{none_above}."),
        Some((last, others)) => {
            format!("Reaches {name} {}, and {last}{none_above}.", others.join(", "))
        }
    }
}

/// Why a jump is no help with an attack, unless it is one.
pub fn no_jump(loadout: &Loadout) -> Option<String> {
    let name = match loadout.skill {
        Some(_) => attack_name(loadout),
        None if loadout.is_prone() => "an attack lying down".into(),
        None => format!("a {} shot", loadout.swing.as_ref()?.weapon.name.to_lowercase()),
    };
    match loadout.in_air() {
        Some(true) => None,
        Some(false) => Some(format!("{} cannot be used in a jump.", capitalised(&name))),
        None => Some(format!("Nobody knows whether {name} can be used in a jump.")),
    }
}

/// What must be said of the jump in a scene, if it has one that is impossible or unconfirmed.
pub(super) fn jump_remark(answer: &Answer) -> Option<String> {
    if answer.scenario.player.jump == 0 {
        return None;
    }
    match answer.scenario.attack_that_grounds() {
        Some(loadout) => Some(format!("{} You attack from the floor.", no_jump(&loadout)?)),
        None => answer.attacks().find_map(|(loadout, _)| no_jump(&loadout)),
    }
}
