//! How near and how far a monster is hit, and which monsters an attack passes over or under.

use crate::common::text::{distinct, listed, rounded};
use crate::maple::analysis::distances::{Distances, Part, height_miss};
use crate::maple::catalog::catalog;
use crate::maple::targeting::{Attack, Method};
use crate::maple::{Answer, Scenario};

/// The runs of distances at which the first monster is hit, or else why there are none.
fn span(reach: Distances) -> Result<String, &'static str> {
    let distance = |x: i32| if x < 0 { format!("{} px behind", -x) } else { format!("{x} px") };
    let run = |(from, to)| format!("{} to {}", distance(from), distance(to));
    match reach {
        Distances::Hit(runs) => Ok(listed(runs.into_iter().map(run), "and")),
        Distances::TooLow => Err("too low"),
        Distances::TooHigh => Err("too high"),
        Distances::Immune => Err("immune"),
        Distances::Never => Err("never hit"),
    }
}

/// "is hit from 12 px to 90 px", or "is too low".
fn finding(reach: Distances) -> String {
    match span(reach) {
        Ok(span) => format!("is hit from {span}"),
        Err(miss) => format!("is {miss}"),
    }
}

/// The names of the monsters that are too low, and of those that are too high.
fn misses(answer: &Answer, attack: &Attack, part: Part) -> [String; 2] {
    [Some(Distances::TooLow), Some(Distances::TooHigh)].map(|miss| {
        let kinds = catalog().monsters().iter().filter(|kind| {
            let rules = answer.scenario.rules;
            kind.is_ordinary() && height_miss(attack, part, rules, kind.idle_boxes()) == miss
        });
        let names = distinct(kinds.map(|kind| kind.name.as_str()));
        listed(names, "and")
    })
}

/// The farthest hit in widths of the monster itself, which a player can judge by eye.
fn comparison(answer: &Answer, reach: &Distances) -> String {
    let Distances::Hit(runs) = reach else {
        return String::new();
    };
    let farthest = runs[runs.len() - 1].1;
    let width = answer.scene.world.bodies[0].bounds().width();
    let halves = (2.0 * f64::from(farthest) / f64::from(width)).round();
    format!(
        "It is {width} px wide, so the farthest is about {} times its width. ",
        rounded(halves / 2.0)
    )
}

/// How the distances are measured.
pub fn method(answer: &Answer) -> String {
    let company = match answer.scenario.monsters.len() {
        _ if !answer.scenario.drops.is_empty() => " The meso stays where it lies.",
        1 => "",
        _ => " The second monster stays where it stands.",
    };
    format!("Feet to feet, on your floor, at rest and facing you.{company}")
}

/// The finding for the first monster of the scene, and what qualifies it.
pub fn summary(answer: &Answer) -> (String, String) {
    let reach_in = |answer: &Answer| answer.distances(&answer.scene.attack, Part::Whole);
    let reach = reach_in(answer);
    let mut alone = Scenario::clone(&answer.scenario);
    let mut remarks = comparison(answer, &reach) + &method(answer);
    alone.monsters.truncate(1);
    if answer.scenario.monsters.len() > 1
        && let Ok(alone) = Answer::new(alone)
    {
        remarks += &format!(" Alone, it {}.", finding(reach_in(&alone)));
    }
    // A swing has a table of these, by animation.
    if answer.loadout().swing.is_none() {
        let [low, high] = misses(answer, &answer.scene.attack, Part::Whole);
        for (names, way) in [(low, "over"), (high, "under")] {
            if !names.is_empty() {
                remarks += &format!(" On level ground it passes {way} {names}.");
            }
        }
    }
    let with = if answer.loadout().variants().len() > 1 { " with this animation" } else { "" };
    (format!("{} {}{with}.", answer.monster_name(0), finding(reach)), remarks)
}

/// For any shot and then each animation: its name, its distances, who is too low, and who is too
/// high.
pub fn by_animation(answer: &Answer) -> Vec<Vec<String>> {
    let row = |name: String, attack: &Attack, part: Part| {
        let [low, high] = misses(answer, attack, part)
            .map(|names| if names.is_empty() { "no monster".into() } else { names });
        vec![name, span(answer.distances(attack, part)).unwrap_or_else(Into::into), low, high]
    };
    let shoots = matches!(answer.scene.attack.method, Method::BasicShot { .. });
    let mut rows =
        Vec::from_iter(shoots.then(|| row("Shot".into(), &answer.scene.attack, Part::Shot)));
    let (ending, part) =
        if shoots { (", when too close", Part::CloseSwing) } else { ("", Part::Whole) };
    for (action, attack) in answer.loadout().variants() {
        rows.extend(
            action.map(|action| {
                row(catalog().action_name(action).to_owned() + ending, &attack, part)
            }),
        );
    }
    rows
}
