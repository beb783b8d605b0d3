//! How near and how far the chosen monster is hit, and which monsters an attack passes over or under.

use leptos::prelude::*;

use super::trial::Trial;
use crate::analysis::reach::{Reach, height_miss, reach};
use crate::catalog::catalog;
use crate::targeting::{Attack, Method};
use crate::text::listed;
use crate::web::ui::*;
use crate::{Answer, words};

const METHOD: &str = "Feet to feet, with the monster alone on your floor, at rest, facing the other way from you.";

/// The runs of distances, or else why there are none.
fn span(answer: &Answer, attack: &Attack) -> Result<String, &'static str> {
    let scenario = &answer.scenario;
    let (boxes, undead) = scenario.monsters[0].body.figures(&scenario.imported).unwrap_or_default();
    let distance = |x: i32| if x < 0 { format!("{} px behind", -x) } else { format!("{x} px") };
    match reach(attack, scenario.reading, boxes, undead) {
        Reach::Hit(runs) => {
            Ok(listed(runs.into_iter().map(|(from, to)| format!("{} to {}", distance(from), distance(to))), "and"))
        }
        Reach::TooLow => Err("too low"),
        Reach::TooHigh => Err("too high"),
        Reach::Immune => Err("immune"),
        Reach::Never => Err("never hit"),
    }
}

/// The names of the monsters that are too low, and of those that are too high.
fn misses(answer: &Answer, attack: &Attack) -> [String; 2] {
    [Reach::TooLow, Reach::TooHigh].map(|miss| {
        let mut names = Vec::new();
        for kind in catalog().figures.monsters.iter().filter(|kind| !kind.is_test()) {
            if height_miss(attack, answer.scenario.reading, kind.idle_boxes()).as_ref() == Some(&miss)
                && !names.contains(&&kind.name)
            {
                names.push(&kind.name);
            }
        }
        if names.is_empty() { "none".into() } else { listed(names, "and") }
    })
}

/// For the attack as it is set.
pub fn summary(_: Trial, answer: &Answer) -> AnyView {
    let (name, attack) = (answer.monster_name(0), &answer.scene.attack);
    let finding =
        span(answer, attack).map_or_else(|miss| format!("{name} is {miss}."), |span| format!("{name} is hit from {span}."));
    // A swing has a table of these, by animation.
    let misses = answer
        .loadout()
        .swing
        .is_none()
        .then(|| misses(answer, attack))
        .map(|[low, high]| format!(" Too low for it: {low}. Too high: {high}."));
    let proviso = match attack.method {
        Method::ExtendedSwing { .. } | Method::SwingThenBox { .. } => " The longer box needs a second monster, in the swing.",
        Method::ConeThenSplash { splash: Some(_), .. } => " A splash needs a second monster, and can reach farther.",
        Method::Drops { .. } => " A meso lies at its feet.",
        _ => "",
    };
    view! { <div class="findings"><b>{finding}</b><small>{METHOD}{proviso}{misses}</small></div> }.into_any()
}

pub fn by_animation(_: Trial, answer: &Answer) -> AnyView {
    let loadout = answer.loadout();
    let row = |(action, attack): (Option<&str>, Attack)| {
        let [low, high] = misses(answer, &attack);
        Some([words::action(action?), span(answer, &attack).unwrap_or_else(Into::into), low, high].map(IntoAny::into_any).into())
    };
    let rows: Vec<_> = loadout.variants().into_iter().filter_map(row).collect();
    let titles =
        headings(&["Animation", &format!("Hits {} from", answer.monster_name(0)), "Monsters too low", "Monsters too high"]);
    let section = || view! { <section><h2>"How far each animation hits"</h2>{paragraph("quiet", METHOD)}{table("Distances by animation", titles, rows)}</section> };
    loadout.swing.is_some().then(section).into_any()
}
