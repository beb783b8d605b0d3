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

/// Such as "Lupins can jump into you and attack this far", for each group of monsters.
fn clauses(dangers: &[&Danger]) -> Vec<String> {
    let is_touched = dangers.iter().any(|danger| danger.threat == Threat::Touch);
    let mut groups = Vec::<(Vec<String>, Vec<&str>)>::new();
    for same in dangers.chunk_by(|a, b| a.threat == b.threat) {
        let deed = match same[0].threat {
            Threat::Touch => "touch you here",
            // Whoever is walked into gains nothing by hearing of jumps.
            Threat::Jump if is_touched => continue,
            Threat::Jump => "jump into you",
            Threat::Attack => "attack this far",
            Threat::Flyer => "fly anywhere",
        };
        let mut kinds: Vec<_> = same.iter().map(|danger| plural(&danger.monster)).collect();
        kinds.sort();
        match groups.last_mut() {
            Some((last, deeds)) if *last == kinds => deeds.push(deed),
            _ => groups.push((kinds, vec![deed])),
        }
    }
    let clause = |(kinds, deeds)| format!("{} can {}", names(kinds, "and"), listed(deeds, "and"));
    groups.into_iter().map(clause).collect()
}

/// What monsters of these names mean for a whole map, which may have no others.
pub(super) fn flyers_anywhere(names: &[String], are_all: bool) -> String {
    let flyers = listed(names.iter().map(|name| plural(name)), "and");
    if are_all {
        format!(
            "No place here is better than another, and none is safe: {flyers} can fly anywhere."
        )
    } else {
        format!(
            "No place here is safe: {flyers} can fly anywhere, so the hits count only monsters that walk."
        )
    }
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
