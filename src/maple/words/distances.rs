//! How near and how far a monster is hit, and which monsters an attack passes over or under.

use crate::common::text::{distinct, listed};
use crate::maple::Answer;
use crate::maple::analysis::reach::{Reach, height_miss, reach};
use crate::maple::catalog::catalog;
use crate::maple::targeting::{Attack, Method};

pub const METHOD: &str =
    "Feet to feet, with the monster alone on your floor, at rest, facing the other way from you.";

/// The runs of distances at which the first monster is hit, or else why there are none.
fn span(answer: &Answer, attack: &Attack) -> Result<String, &'static str> {
    let scenario = &answer.scenario;
    let (boxes, undead) = scenario.monsters[0].figures(&scenario.imported).unwrap_or_default();
    let distance = |x: i32| if x < 0 { format!("{} px behind", -x) } else { format!("{x} px") };
    let run = |(from, to)| format!("{} to {}", distance(from), distance(to));
    match reach(attack, scenario.reading, boxes, undead) {
        Reach::Hit(runs) => Ok(listed(runs.into_iter().map(run), "and")),
        Reach::TooLow => Err("too low"),
        Reach::TooHigh => Err("too high"),
        Reach::Immune => Err("immune"),
        Reach::Never => Err("never hit"),
    }
}

/// The names of the monsters that are too low, and of those that are too high.
fn misses(answer: &Answer, attack: &Attack) -> [String; 2] {
    [Some(Reach::TooLow), Some(Reach::TooHigh)].map(|miss| {
        let kinds = catalog().monsters().iter().filter(|kind| {
            !kind.is_test()
                && height_miss(attack, answer.scenario.reading, kind.idle_boxes()) == miss
        });
        let names = distinct(kinds.map(|kind| kind.name.as_str()));
        if names.is_empty() { "none".into() } else { listed(names, "and") }
    })
}

/// The finding for the attack as it is set, and how it was measured.
pub fn summary(answer: &Answer) -> (String, String) {
    let (name, attack) = (answer.monster_name(0), &answer.scene.attack);
    let finding = match span(answer, attack) {
        Ok(span) => format!("{name} is hit from {span}."),
        Err(miss) => format!("{name} is {miss}."),
    };
    let mut method = String::from(METHOD);
    method += match attack.method {
        Method::ExtendedSwing { .. } | Method::SwingThenBox { .. } => {
            " The longer box needs a second monster, in the swing."
        }
        Method::ConeThenSplash { splash: Some(_), .. } => {
            " A splash needs a second monster, and can reach farther."
        }
        Method::Drops { .. } => " A meso lies at its feet.",
        _ => "",
    };
    // A swing has a table of these, by animation.
    if answer.loadout().swing.is_none() {
        let [low, high] = misses(answer, attack);
        method += &format!(" Too low for it: {low}. Too high: {high}.");
    }
    (finding, method)
}

/// For each animation: its name, its distances, who is too low, and who is too high.
pub fn by_animation(answer: &Answer) -> Vec<Vec<String>> {
    let row = |(action, attack): (Option<&str>, Attack)| {
        let name = catalog().action_title(action?);
        let [low, high] = misses(answer, &attack);
        Some(vec![name, span(answer, &attack).unwrap_or_else(Into::into), low, high])
    };
    answer.loadout().variants().into_iter().filter_map(row).collect()
}
