//! Places to stand, and how safe they are.

use super::{assumed_bodies, attack_title, rules_name};
use crate::common::Keyword;
use crate::common::text::{aligned, counted, distinct, listed, one_line, rounded};
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::geometry::Point;
use crate::maple::patrol::{Outlook, Patrols, Place, Survey};
use crate::maple::{Answer, Scenario};

pub const PATROL_MODEL: &str = "Assumed: each monster is equally likely to be anywhere on its \
    patrol, facing either way. No source gives their speed or habits, and none chases you here.";

/// "1.52 hits per attack".
pub fn hit_rate(hits: f64) -> String {
    match rounded(hits).to_string().as_str() {
        "0" if hits > 0.0 => "Under 0.01 hits per attack".into(),
        "1" => "1 hit per attack".into(),
        number => format!("{number} hits per attack"),
    }
}

/// "±0.01", rounded up so that a sample never looks exact.
pub fn margin(error: f64) -> String {
    if error == 0.0 {
        "exact".into()
    } else {
        format!("±{}", rounded((error * 100.0).ceil() / 100.0))
    }
}

fn names_that(scenario: &Scenario, has: impl Fn(&MonsterKind) -> bool) -> Vec<String> {
    let kinds = scenario.monsters.iter().filter_map(|monster| monster.kind(&scenario.imported));
    distinct(kinds.filter(|kind| has(kind)).map(|kind| one_line(&kind.name)))
}

/// What a safe place is called. Nowhere is simply safe on a map with a flyer.
pub fn safety(scenario: &Scenario, is_safe: bool) -> &'static str {
    match (is_safe, names_that(scenario, |kind| kind.flying).is_empty()) {
        (false, _) => "can be touched",
        (true, true) => "safe from touch",
        (true, false) => "safe, but not from flyers",
    }
}

/// What "safe" leaves out on this map.
pub fn dangers(scenario: &Scenario) -> String {
    // An export does not say whether a monster attacks.
    let attacks = |kind: &MonsterKind| {
        kind.attacks || catalog().monster_named(&kind.name).is_some_and(|ours| ours.attacks)
    };
    let sentence = |names: Vec<String>, rest: &str| {
        (!names.is_empty()).then(|| format!(" {} {rest}.", listed(names, "and")))
    };
    let sentences = [
        sentence(names_that(scenario, |kind| kind.flying), "can fly, and so may be anywhere"),
        sentence(names_that(scenario, MonsterKind::jumps), "can jump"),
        sentence(names_that(scenario, attacks), "may attack you"),
    ];
    format!(
        "Safe means that no monster can walk into you.{}",
        String::from_iter(sentences.into_iter().flatten())
    )
}

/// "reaches 4 monsters · safe from touch".
pub fn outlook_detail(scenario: &Scenario, reaches: usize, safe: bool) -> String {
    format!("reaches {} · {}", counted(reaches, "monster"), safety(scenario, safe))
}

/// "facing left · about as good along 120 px".
pub fn place_detail(place: &Place) -> String {
    let facing = if place.either_way { "either way" } else { place.facing.keyword() };
    format!("facing {facing} · about as good along {} px", place.to.x - place.from.x + 1)
}

/// A warning if the one disputed rule that depends on where the player stands can matter.
pub fn close_doubt(scenario: &Scenario) -> String {
    let may_swing = scenario.loadout().is_ok_and(|loadout| loadout.close_swing.is_some());
    if !may_swing || scenario.rules.swings_when_close {
        return String::new();
    }
    format!(
        "The sources disagree on whether {} becomes a swing with a monster at arm's length. If it does, places among the monsters are worse than this.",
        short_attack_name(scenario)
    )
}

/// What standing safe costs.
pub fn cost_of_safety(survey: &Survey) -> String {
    let Some(best) = survey.best.first() else {
        return "No place was found that hits anyone.".into();
    };
    let Some(safe) = survey.sniping.first() else {
        return "No safe place was found that reaches a monster.".into();
    };
    // From the figures as they are shown, so that the sum adds up.
    let [most, safely] = [best, safe].map(|place| (place.expected_hits * 100.0).round() / 100.0);
    if best.safe || most - safely <= 2.0 * best.error.hypot(safe.error) {
        return "Standing safe costs nothing here.".into();
    }
    format!(
        "Standing safe costs {}: {} against {}.",
        hit_rate(most - safely),
        rounded(safely),
        rounded(most)
    )
}

/// An attack's name for a list, in which a character has one basic attack.
pub fn short_attack_name(scenario: &Scenario) -> String {
    let skill = scenario.loadout().ok().and_then(|loadout| loadout.skill);
    skill.map_or_else(|| "Basic attack".into(), |skill| one_line(&skill.name))
}

/// "1.52, or 0.8 safely".
pub fn attack_rank(survey: &Survey) -> String {
    match (survey.best.first(), survey.sniping.first()) {
        (None, _) => "no hit found".into(),
        (Some(best), None) => rounded(best.expected_hits).to_string(),
        (Some(best), _) if best.safe => {
            format!("{}, from a safe place", rounded(best.expected_hits))
        }
        (Some(best), Some(safe)) => format!(
            "{}, or {} from a safe place",
            rounded(best.expected_hits),
            rounded(safe.expected_hits)
        ),
    }
}

/// The attack, the rules and every assumption that a map's figures rest on.
pub fn patrol_basis(patrols: &Patrols) -> String {
    let scenario = patrols.scenario();
    let (alive, patrolling) = patrols.headcount();
    let attack = scenario.loadout().map(|loadout| attack_title(&loadout)).unwrap_or_default();
    let crowd = match patrolling {
        0 => "No monster here has a patrol, so each stays where it is".into(),
        _ => format!("{alive} of the {patrolling} that patrol are taken to be alive at once"),
    };
    let bodies = Answer::new(scenario.clone()).ok().and_then(|answer| assumed_bodies(&answer));
    format!(
        "The figures are for {attack}, under {}. ± is the standard error of the sampling. {PATROL_MODEL} {crowd}, and your own box is the v83 client's. {}",
        rules_name(scenario.rules),
        bodies.unwrap_or_default()
    )
}

/// A warning for a place in a scene where nothing walks.
pub fn touch_warning(answer: &Answer, feet: Point) -> Option<String> {
    Some(format!("{} touches you there", answer.monster_title(answer.scene.touching(feet)?)))
}

/// The player's own place, and the best ones if they have been searched for, as plain text.
pub fn patrol_report(patrols: &Patrols, outlook: &Outlook, survey: Option<&Survey>) -> String {
    let scenario = patrols.scenario();
    let mut text = format!(
        "{}\nWhere the player stands: {} ({}), {}.\n",
        one_line(&scenario.title),
        hit_rate(outlook.expected_hits),
        margin(outlook.error),
        outlook_detail(scenario, outlook.reaches, outlook.safe),
    );
    let row = |place: &Place| {
        vec![
            format!("{} ({})", hit_rate(place.expected_hits), margin(place.error)),
            format!("x {}, y {}, facing {}", place.at.x, place.at.y, place.facing.keyword()),
            safety(scenario, place.safe).into(),
            place.directions.clone(),
        ]
    };
    if let Some(survey) = survey {
        for (title, places) in [("Best places", &survey.best), ("Sniping spots", &survey.sniping)] {
            if !places.is_empty() {
                text +=
                    &format!("\n{title}\n{}", aligned(&places.iter().map(row).collect::<Vec<_>>()));
            }
        }
        text += &format!("\n{}\n", cost_of_safety(survey));
    }
    format!(
        "{}\n{}\n{}\n{}",
        text.trim_start(),
        dangers(scenario),
        patrol_basis(patrols),
        close_doubt(scenario)
    )
}
