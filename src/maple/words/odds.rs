use super::moment::when;
use super::{rules_name, switch_claim};
use crate::common::text::{capitalised, rounded};
use crate::maple::Answer;
use crate::maple::analysis::{Chance, Odds};
use crate::maple::doubts::Alternative;
use crate::maple::targeting::Verdict;

/// Far above the rounding in a sum of exact chances, and far below any real difference.
const ROUNDING: f64 = 1e-9;

/// "6 in 7", if the chance is a small fraction.
fn fraction(chance: f64) -> Option<String> {
    let exact = (2..=60)
        .map(|whole| (chance * f64::from(whole), whole))
        .find(|(part, _)| (part - part.round()).abs() < ROUNDING);
    exact.map(|(part, whole)| format!("{} in {whole}", part.round() as i32))
}

/// Only a certainty reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as i32 {
        0 if chance > ROUNDING => "<1%".into(),
        100 if chance < 1.0 - ROUNDING => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

pub fn chance(chance: f64) -> String {
    match chance {
        ..ROUNDING => "never".into(),
        _ if chance > 1.0 - ROUNDING => "always".into(),
        _ => fraction(chance).unwrap_or_else(|| percent(chance)),
    }
}

fn mean(odds: &Odds) -> String {
    rounded(odds.expected_hits).to_string()
}

/// "under MeowDB's rules", or "if a basic shot is a cone" where no source has those rules whole.
fn condition(other: &Alternative) -> String {
    match other.switch {
        Some(switch) if !other.is_published() => {
            format!("if {}", switch_claim(switch, other.rules.has(switch)))
        }
        _ => format!("under {}", rules_name(other.rules)),
    }
}

/// The mean number of hits, with any other mean that the sources leave open.
pub fn odds_summary(answer: &Answer) -> String {
    let ours = mean(answer.own_odds());
    let mut text = format!("{ours} hit on average{}.", when(answer));
    let mut named = Vec::<&Alternative>::new();
    for (other, odds) in answer.other_odds() {
        // A switch needs no mention once the rules of a source that flips it are named.
        let is_covered = !other.is_published()
            && other.switch.is_some_and(|switch| {
                named.iter().any(|one| one.rules.has(switch) == other.rules.has(switch))
            });
        if mean(odds) != ours && !is_covered {
            text += &format!(" {}, it is {}.", capitalised(&condition(other)), mean(odds));
            named.push(other);
        }
    }
    text
}

/// "100% under MeowDB's rules", if other rules give this monster another chance.
pub fn disputed_chance(answer: &Answer, monster: usize) -> Option<String> {
    let chance = |odds: &Odds| odds.monsters[monster].chance;
    let ours = chance(answer.own_odds());
    let (other, theirs) =
        answer.other_odds().find(|(_, theirs)| (ours - chance(theirs)).abs() > ROUNDING)?;
    Some(format!("{} {}", percent(chance(theirs)), condition(other)))
}

pub fn chance_working(answer: &Answer, odds: &Odds, monster: usize) -> String {
    let Chance { chance: hit, reached_by, slot_chance } = odds.monsters[monster];
    let mut parts = Vec::new();
    if answer.trace.monsters[monster].verdict == Verdict::Immune {
        return "it is not undead".into();
    } else if odds.animations > 1 {
        let ending = if reached_by == 1 { "es" } else { "" };
        parts.push(format!("{reached_by} of {} animations reach{} it", odds.animations, ending));
    } else if reached_by == 0 {
        parts.push("out of reach".into());
    }
    if reached_by > 0 {
        let given_reach = slot_chance * odds.animations as f64 / reached_by as f64;
        parts.push(match chance(given_reach).as_str() {
            "always" => "it gets a slot in every order".into(),
            "never" => "others take the slots in every order".into(),
            share => format!("{share} arrival orders give it a slot")
                .replace("% arrival", "% of arrival"),
        });
    }
    if hit < slot_chance - ROUNDING {
        parts.push(format!(
            "terrain {} blocks it",
            if hit < ROUNDING { "then" } else { "sometimes" }
        ));
    }
    parts.extend(disputed_chance(answer, monster));
    parts.join("; ")
}

/// "86%, 6 in 7", or as much of that as says something.
pub fn chance_with_percent(value: f64) -> String {
    match chance(value) {
        words if words.contains(" in ") => format!("{}, {words}", percent(value)),
        _ => percent(value),
    }
}
