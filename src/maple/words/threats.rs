//! What threatens a place, in a player's words.

use crate::common::text::{capitalised, distinct, listed};
use crate::maple::patrol::{Danger, Threat};

/// Kinds of monster that a sentence names for one threat.
const MOST_NAMED: usize = 3;

/// A name that would read badly with an s, such as Octopus or Fairy 2, is left as it is.
fn plural(name: &str) -> String {
    let takes_s = name.ends_with(|last: char| last.is_ascii_lowercase() && !"sxy".contains(last));
    format!("{name}{}", if takes_s { "s" } else { "" })
}

/// "Pigs and Slimes", or "Pigs, Slimes and others".
fn names(mut names: Vec<String>, last: &str) -> String {
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED - 1);
        names.push("others".into());
    }
    listed(names, last)
}

/// Such as "Lupins can attack this far", for each threat.
fn clauses(dangers: &[&Danger]) -> Vec<String> {
    let is_touched = dangers.iter().any(|danger| danger.threat == Threat::Touch);
    let clause = |same: &[&Danger]| {
        let deed = match same[0].threat {
            Threat::Touch => "can touch you here",
            // Whoever is walked into gains nothing by hearing of jumps.
            Threat::Jump if is_touched => return None,
            Threat::Jump => "can jump into you",
            Threat::Attack => "can attack this far",
            Threat::Flyer => "can fly anywhere",
        };
        let kinds = same.iter().take(MOST_NAMED + 1).map(|danger| plural(&danger.monster));
        Some(format!("{} {deed}", names(kinds.collect(), "and")))
    };
    dangers.chunk_by(|a, b| a.threat == b.threat).filter_map(clause).collect()
}

/// "Safe", or what threatens a place: "Nothing can walk into you, but Lupins can attack this far".
pub fn safety(dangers: &[Danger]) -> String {
    let (occasional, ordinary): (Vec<_>, Vec<_>) =
        dangers.iter().partition(|danger| danger.occasional);
    let visitors = names(distinct(occasional.iter().map(|danger| danger.monster.clone())), "or");
    let threats = clauses(&ordinary).join(", and ");
    let usual = match ordinary.first().map(|danger| danger.threat) {
        None if visitors.is_empty() => return "Safe".into(),
        None => return format!("Safe, except when {visitors} appears"),
        Some(Threat::Touch) => capitalised(&threats),
        Some(_) => format!("Nothing can walk into you, but {threats}"),
    };
    if visitors.is_empty() { usual } else { format!("{usual}. Watch for {visitors} too") }
}
