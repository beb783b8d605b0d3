//! An attack's reach in ledges, and what a jump can add to it.

use super::attack_name;
use crate::common::text::{capitalised, distinct, listed, one_line, with_article};
use crate::maple::Answer;
use crate::maple::analysis::ledges::{Hitting, Ledge, Ledges, Often};
use crate::maple::scenario::Loadout;

/// Pixels of distance past which a player would have to be told to stand back.
const FAR: i32 = 100;

/// What the easiest way of hitting a monster on a ledge takes, if there is one.
fn condition(ledge: &Ledge) -> Option<String> {
    let Hitting { often, from } = ledge.standing.or(ledge.jumping)?;
    let from = if from > FAR { format!(" from {from} px away") } else { String::new() };
    let swings = if often == Often::Sometimes { " with some swings" } else { "" };
    let jump = if ledge.standing.is_none() { " if you jump" } else { "" };
    Some(format!("{from}{swings}{jump}"))
}

/// "60 and 120 px up", for heights that are all above the player or all below.
fn one_way(heights: &[i32]) -> String {
    let way = if heights[0] > 0 { "up" } else { "down" };
    match heights {
        [first, _, .., last] => format!("{} to {} px {way}", first.abs(), last.abs()),
        _ => format!("{} px {way}", listed(heights.iter().map(|one| one.abs().to_string()), "and")),
    }
}

/// "Reaches a Stump on the ledge 60 px up if you jump."
pub fn ledge_above(ledges: &Ledges, monster: &str) -> String {
    let name = with_article(&one_line(monster));
    let ledge = &ledges.above;
    if let Some(condition) = condition(ledge) {
        let is_surer = ledge.standing.is_some() && ledge.jumping.is_some();
        let surer = if is_surer { ", and with all of them if you jump" } else { "" };
        format!("Reaches {name} on the ledge {} px up{condition}{surer}.", ledge.height)
    } else if ledge.close_swing.is_some() {
        format!(
            "A shot does not reach {name} on the ledge above. Only a swing at arm's length can."
        )
    } else if ledges.ahead.is_none() && ledges.others.is_empty() {
        format!("Never hits {name}.")
    } else {
        let even = if ledges.can_jump { ", even if you jump" } else { "" };
        format!("Does not reach {name} on the ledge above{even}.")
    }
}

/// "Also reaches the ledge 120 px up if you jump.", or nothing if no other ledge is reached.
pub fn other_ledges(ledges: &Ledges) -> Option<String> {
    let reached = ledges.others.iter().filter_map(|ledge| Some((ledge.height, condition(ledge)?)));
    let reached: Vec<_> = reached.collect();
    let mut clauses = Vec::new();
    for condition in distinct(reached.iter().map(|(_, condition)| condition)) {
        let alike = reached.iter().filter(|(_, own)| own == condition);
        let alike: Vec<_> = alike.map(|&(height, _)| height).collect();
        let noun = if clauses.is_empty() { "ledge" } else { "one" };
        let plural = if alike.len() > 1 { "s" } else { "" };
        let ways = listed(alike.chunk_by(|a, b| a.signum() == b.signum()).map(one_way), "and");
        clauses.push(format!("the {noun}{plural} {ways}{condition}"));
    }
    let lead = if condition(&ledges.above).is_some() { "Also reaches" } else { "It does reach" };
    Some(match clauses.split_last()? {
        (only, []) => format!("{lead} {only}."),
        (last, others) => format!("{lead} {}, and {last}.", others.join(", ")),
    })
}

/// The ledge above, and then any others.
pub fn all_ledges(ledges: &Ledges, monster: &str) -> String {
    let above = ledge_above(ledges, monster);
    match other_ledges(ledges) {
        Some(others) => format!("{above} {others}"),
        None => above,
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
    answer.attacks().find_map(|(loadout, trace)| {
        let instead = if trace.player.jump == 0 { " You attack from the floor." } else { "" };
        Some(no_jump(&loadout)? + instead)
    })
}
