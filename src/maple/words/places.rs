//! Places to stand, and how safe they are.

use super::threats::{flyers_anywhere, safety};
use super::{assumed_bodies, attack_title, rules_name};
use crate::common::Keyword;
use crate::common::text::{counted, distinct, listed, one_line, rounded};
use crate::maple::patrol::{Outlook, Patrols, Place, StillSurvey, Survey, Threat};
use crate::maple::scenario::Monster;
use crate::maple::{Answer, Scenario};

pub const PATROL_MODEL: &str = "Assumed: each monster is equally likely to be anywhere on its \
    patrol, facing either way. No source gives their speed or habits, and none chases you here.";

/// What every listed place rests on, whether or not monsters walk.
pub const PLACE_MODEL: &str = "A place's figures are for the worst point within a small step of it. \
    Safe means that no monster's touch, jump or attack reaches you. Your own box and how you get \
    around are from an old client, and monsters' jumps and attacks from fan clients and the first beta.";

/// "1.52 hits per attack".
pub fn hit_rate(hits: f64) -> String {
    match rounded(hits).to_string().as_str() {
        "0" if hits > 0.0 => "Under 0.01 hits per attack".into(),
        "1" => "1 hit per attack".into(),
        number => format!("{number} hits per attack"),
    }
}

/// "Face left", or "Face left. It takes Haste to get there".
pub fn place_detail(place: &Place) -> String {
    let facing = match (place.either_way, place.inwards) {
        (true, _) => "either way",
        (_, true) => "the middle of the floor",
        _ => place.facing.keyword(),
    };
    let needs = place.needs.map(|aid| format!(". It takes {} to get there", aid.name()));
    format!("Face {facing}{}", needs.unwrap_or_default())
}

/// The heading for a survey's sniping spots, which need not be safe.
pub fn sniping_title(survey: &Survey) -> &'static str {
    if survey.sniping.is_empty() || survey.has_safe_spot() {
        "Sniping spots"
    } else {
        "Safest places"
    }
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

/// The first few names of the monsters that pass a test.
fn names_that(scenario: &Scenario, passes: impl Fn(&Monster) -> bool) -> Vec<String> {
    let monsters = scenario.monsters.iter().filter(|monster| passes(monster));
    let names = distinct(monsters.map(|monster| monster.name(&scenario.imported)));
    names.into_iter().take(5).map(one_line).collect()
}

/// What standing safe costs, or why there is no such choice.
pub fn cost_of_safety(scenario: &Scenario, survey: &Survey) -> String {
    let flyers = names_that(scenario, |one| one.roams(&scenario.imported) && !one.occasional);
    let Some(best) = survey.best.first() else {
        return if scenario.has_only_flyers() {
            flyers_anywhere(&flyers, true)
        } else {
            "No place was found that hits anyone.".into()
        };
    };
    let Some(safe) = survey.sniping.first().filter(|place| place.safe) else {
        return if best.threats.contains(&Threat::Flyer) {
            flyers_anywhere(&flyers, false)
        } else {
            "No safe place hits enough to be worth the walk.".into()
        };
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
    match (survey.best.first(), survey.sniping.first().filter(|place| place.safe)) {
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
        0 => String::new(),
        _ => format!("{alive} of the {patrolling} that patrol are taken to be alive at once."),
    };
    let rare = match listed(names_that(scenario, |monster| monster.occasional), "and") {
        names if names.is_empty() => names,
        names => format!("The figures leave out monsters that seldom appear: {names}."),
    };
    let bodies = Answer::new(scenario.clone()).ok().and_then(|answer| assumed_bodies(&answer));
    let model = if scenario.has_patrols() {
        PATROL_MODEL
    } else {
        "No monster here has a patrol, so each stays where it is."
    };
    let rules = format!("The figures are for {attack}, under {}.", rules_name(scenario.rules));
    let sentences = [&rules, model, &crowd, &rare, PLACE_MODEL, &bodies.unwrap_or_default()];
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The headline for a search among monsters that hold still.
pub fn still_summary(found: &StillSurvey) -> String {
    match found.survey.best.first() {
        Some(best) => format!("The best places hit {}", best.expected_hits),
        None if found.positions == 0 => "The scene has no floor to stand on".into(),
        None => "No place that you can get to and stop in hits anyone".into(),
    }
}

/// "2 hits", for a place among monsters that hold still.
pub fn hit_count(place: &Place) -> String {
    counted(place.expected_hits as usize, "hit")
}

/// Both lists of a survey as plain text. `figure` says what a place hits.
pub(super) fn place_lists(survey: &Survey, figure: impl Fn(&Place) -> String) -> String {
    let mut text = String::new();
    for (title, places) in [("Best places", &survey.best), (sniping_title(survey), &survey.sniping)]
    {
        if !places.is_empty() {
            text += &format!("\n{title}\n");
        }
        for place in places {
            let Place { at, from, to, directions, dangers, .. } = place;
            text += &format!(
                "{} at x {}, y {}, and nearly as good from x {} to {}\n  {directions}\n  {}. {}.\n",
                figure(place),
                at.x,
                at.y,
                from.x,
                to.x,
                place_detail(place),
                safety(dangers)
            );
        }
    }
    text
}

/// The player's own place, and the best ones if they have been searched for, as plain text.
pub fn patrol_report(patrols: &Patrols, outlook: &Outlook, survey: Option<&Survey>) -> String {
    let scenario = patrols.scenario();
    let mut text = format!(
        "{}\nWhere the player stands: {}. {}.\n",
        one_line(&scenario.title),
        hit_rate(outlook.expected_hits).to_lowercase(),
        safety(&outlook.dangers),
    );
    if let Some(survey) = survey {
        text += &place_lists(survey, |place| hit_rate(place.expected_hits));
        text += &format!("\n{}\n", cost_of_safety(scenario, survey));
    }
    format!("{}\n{}\n{}", text.trim_start(), patrol_basis(patrols), close_doubt(scenario))
}
