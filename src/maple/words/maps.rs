//! A ranking of maps, and a map's places for someone else.

use super::places::{hit_rate, place_detail};
use super::threats::{flyers_anywhere, safety};
use crate::common::text::{aligned, counted, distinct, listed, one_line, rounded};
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;
use crate::maple::patrol::Place;
use crate::maple::scenario::AttackChoice;
use crate::maple::training::{Basis, RankedMap};

/// What no ranking counts.
pub const NOT_MODELLED: &str = "Accuracy and respawning are not counted.";
/// The version of the game that last changed any map's terrain.
const TERRAIN_VERSION: &str = "v2.0.0";

/// Two significant digits, which is all that an estimate deserves.
fn rough(figure: f64) -> f64 {
    match figure {
        ..1.0 => rounded(figure),
        ..10.0 => (figure * 10.0).round() / 10.0,
        _ => figure.round(),
    }
}

/// "About 1.4 hits per attack".
pub fn estimated_rate(hits: f64) -> String {
    match rough(hits) {
        0.0 => hit_rate(hits),
        hits => format!("About {}", hit_rate(hits)),
    }
}

fn has_only_flyers(map: &RankedMap) -> bool {
    HuntingMap::with_id(map.id).is_some_and(HuntingMap::has_only_flyers)
}

/// A map's figures, with the one that it is ranked by first. Flyers count in none.
pub fn map_figures(map: &RankedMap) -> Vec<String> {
    if has_only_flyers(map) {
        return Vec::new();
    }
    let is_estimate = map.basis == Basis::Floors;
    let exp = map.exp_per_attack.map(|exp| {
        format!("{}{} EXP per attack", if is_estimate { "About " } else { "" }, rough(exp))
    });
    let hits = map.expected_hits.map(if is_estimate { estimated_rate } else { hit_rate });
    exp.into_iter().chain(hits).collect()
}

/// What is known of a map's safety, or else why nothing is.
pub fn map_verdict(map: &RankedMap) -> &'static str {
    match (map.has_safe_spot, map.basis) {
        _ if has_only_flyers(map) => "only flyers",
        (Some(true), _) => "has a safe spot",
        (Some(false), _) => "no safe spot",
        (None, Basis::Floors) => "estimate",
        (None, _) => "needs its terrain",
    }
}

/// "Arrow Bomb 10", or "Basic attack".
pub fn attack_with_level(scenario: &Scenario) -> String {
    let loadout = scenario.loadout().ok();
    match loadout.and_then(|loadout| Some((loadout.skill?, loadout.level))) {
        Some((skill, level)) => format!("{} {level}", one_line(&skill.name)),
        None => "a basic attack".into(),
    }
}

/// A ranking for a character of this level with this attack, as plain text.
pub fn ranking_table(level: u32, attack: &AttackChoice, maps: &[RankedMap]) -> String {
    if maps.is_empty() {
        return format!("No listed map suits level {level}.");
    }
    let row = |(map, number): (&RankedMap, usize)| {
        let listed = HuntingMap::with_id(map.id);
        vec![
            number.to_string(),
            format!("{} ({})", map.name, map.id),
            map_figures(map).join(", "),
            map_verdict(map).into(),
            listed.map(ordinary_monsters).unwrap_or_default(),
        ]
    };
    format!(
        "Best maps at level {level}, with {}\n{}\nAn estimate is from a map's most crowded floors, \
         each taken as flat. {NOT_MODELLED}",
        attack_with_level(&Scenario::new(attack.clone())),
        aligned(&maps.iter().zip(1..).map(row).collect::<Vec<_>>()),
    )
}

/// The monsters that a player trains on there, the most common first.
pub fn ordinary_monsters(map: &HuntingMap) -> String {
    listed(distinct(map.ordinary_spawns().iter().map(|(kind, _)| &kind.name)), "and")
}

/// What the picture of a map's most crowded floor shows.
pub fn floor_caption(map: &HuntingMap) -> String {
    let spawns = map.floors.first().map_or(0, |floor| floor.spawns.values().sum());
    format!(
        "This is its most tightly packed floor, drawn flat, where {} spawn. The figure is an estimate \
         from its best such floor.",
        counted(spawns as usize, "monster")
    )
}

/// What a map's flyers mean for it, which needs no terrain. It is empty if it has none.
pub fn about_flyers(map: &HuntingMap) -> String {
    let spawns = map.ordinary_spawns();
    let flyers = spawns.iter().filter(|(kind, _)| kind.flying).map(|(kind, _)| kind.name.clone());
    match distinct(flyers) {
        flyers if flyers.is_empty() => String::new(),
        flyers => flyers_anywhere(&flyers, map.has_only_flyers()),
    }
}

/// Why the service's copy of a map may not be today's. It is empty for most maps.
pub fn service_doubt(map: &HuntingMap, host: &str) -> String {
    match (&map.since, map.terrain_changed) {
        (Some(_), _) => {
            format!("This map came in {TERRAIN_VERSION}, and {host} may not have it yet.")
        }
        (None, true) => format!(
            "{TERRAIN_VERSION} changed this map's floors, and the copy at {host} is from before that."
        ),
        (None, false) => String::new(),
    }
}

/// How some terrain of a listed map may differ from the game's today. `host` is the service that it
/// came from, if it came from one.
pub fn terrain_doubt(map: &HuntingMap, terrain: &Scenario, host: Option<&str>) -> String {
    let mut sentences = Vec::new();
    match host {
        Some(host) if map.since.is_some() => sentences.push(format!(
            "This map came in {TERRAIN_VERSION}, and the copy at {host} is from before that."
        )),
        Some(host) => sentences.push(service_doubt(map, host)),
        None if map.terrain_changed => sentences.push(format!(
            "{TERRAIN_VERSION} changed this map's floors, so older terrain shows them as they were."
        )),
        None => {}
    }
    let has = |id| terrain.monsters.iter().any(|monster| monster.spawn == Some(id));
    let is_listed = |id| map.spawns.contains_key(&id);
    if !map.ordinary_spawns().iter().all(|(kind, _)| has(kind.id))
        || !terrain.monsters.iter().filter_map(|monster| monster.spawn).all(is_listed)
    {
        sentences.push(format!(
            "This terrain's monsters are not quite today's, which are {}.",
            ordinary_monsters(map)
        ));
    }
    sentences.join(" ").trim().into()
}

/// "Ant Tunnel I with Arrow Bomb 10".
pub fn map_headline(scenario: &Scenario) -> String {
    let attack = attack_with_level(scenario);
    match one_line(&scenario.title).trim() {
        "" => format!("Where to stand with {attack}"),
        title => format!("{title}: where to stand with {attack}"),
    }
}

/// Each pin in a line, after its number.
pub fn pin_lines(pins: &[Place]) -> Vec<String> {
    let line = |(place, number): (&Place, usize)| {
        let (rate, detail) = (hit_rate(place.expected_hits).to_lowercase(), place_detail(place));
        format!("{number}. {}: {rate}. {detail}. {}.", place.directions, safety(&place.dangers))
    };
    pins.iter().zip(1..).map(line).collect()
}
