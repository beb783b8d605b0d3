//! The catalogue as files to download. Their addresses and columns are permanent.

use serde_json::{Value, json};

use super::{Built, Site};
use crate::common::Keyword;
use crate::common::sheet::Sheet;
use crate::maple::catalog::{self, Basis, RangePassive, catalog};
use crate::maple::geometry::{Rect, Stored};

/// Each download's address under `data/`, and what it holds.
pub(super) const FILES: [(&str, &str); 5] = [
    ("catalog.json", "everything, with sources, doubts and credits"),
    ("skills.csv", "one row for each skill and level"),
    ("weapons.csv", "one row for each weapon type, box set and animation"),
    ("monsters.csv", "one row for each rectangle of each frame"),
    ("credits.txt", "the credits to carry with any of these"),
];

pub(super) fn write(site: &Site) -> Built<()> {
    let contents = [everything()?, csv(skills()), csv(weapons()), csv(monsters()), credits()];
    let mut files = FILES.iter().zip(contents);
    files.try_for_each(|((name, _), contents)| site.write(&format!("data/{name}"), contents))
}

fn everything() -> Built<String> {
    let mut all =
        json!({"boxes": "[left, top, right, bottom] in pixels from the feet, y down, facing left"});
    for file in
        [catalog::EDITION_JSON, catalog::SKILLS_JSON, catalog::WEAPONS_JSON, catalog::MONSTERS_JSON]
    {
        for (key, value) in serde_json::from_str::<serde_json::Map<String, Value>>(file)? {
            all[key] = value;
        }
    }
    all["maps"] = json!(catalog::HuntingMap::all());
    Ok(all.to_string())
}

fn credits() -> String {
    let edition = &catalog().edition();
    let lines = edition
        .credits
        .iter()
        .map(|credit| format!("{} ({}): {}.\n", credit.name, credit.url, credit.thanks_for));
    let lines: String = lines.collect();
    let sources: String =
        edition.sources.iter().map(|(key, text)| format!("{key}: {text}\n")).collect();
    format!(
        "Hitlens catalogue, edition {}, for game {}.\n\n{lines}\n{sources}cot1: The first beta's \
         client.\n\n{}\n",
        edition.number, edition.game_version, edition.notice
    )
}

/// A heading and a value for each column.
type Row = Vec<(String, String)>;

/// A CSV has no place for a preamble, so each row carries the credit. Later columns go after it.
fn credit() -> Row {
    cell(
        "credit",
        "From OSMS Data Explorer and others: see credits.txt. Game content belongs to Nexon.",
    )
}

/// A range passive's name, and how far a shot goes with it at its highest level.
fn passive(id: Option<u32>, range: Option<i32>) -> Row {
    let passive = id.and_then(|id| catalog().range_passive(id));
    let longest = passive
        .zip(range)
        .map(|(passive, range)| range + passive.bonus_at(RangePassive::MAX_LEVEL));
    [
        optional("range_passive", passive.map(|passive| &passive.name)),
        optional("range_with_passive", longest),
    ]
    .concat()
}

fn csv(rows: Vec<Row>) -> String {
    let headings = rows[0].iter().map(|(heading, _)| heading.clone()).collect();
    let values = |row: Row| row.into_iter().map(|(_, value)| value).collect();
    Sheet { headings, rows: rows.into_iter().map(values).collect() }.csv()
}

fn cell(heading: &str, value: impl ToString) -> Row {
    optional(heading, Some(value))
}

fn optional(heading: &str, value: Option<impl ToString>) -> Row {
    vec![(heading.into(), value.map_or(String::new(), |value| value.to_string()))]
}

fn edges(prefix: &str, area: Option<Rect<Stored>>) -> Row {
    let names = ["left", "top", "right", "bottom"].into_iter().enumerate();
    let edge =
        |(edge, name)| optional(&format!("{prefix}{name}"), area.map(|area| area.edges()[edge]));
    names.flat_map(edge).collect()
}

fn skills() -> Vec<Row> {
    let row = |skill: &catalog::Skill, level: u32| {
        [
            cell("id", skill.id),
            cell("name", &skill.name),
            cell("class", &skill.class),
            cell("era", if skill.is_cot2() { "cot2" } else { "release" }),
            cell("level", level),
            cell("shape", skill.shape.keyword()),
            optional("targets", skill.targets.at(level)),
            cell("checks_terrain", skill.checks_terrain),
            optional("range", skill.range.at(level)),
            edges("", skill.area.at(level)),
            edges("splash_", skill.splash.at(level)),
            optional("strip_top", skill.rows.map(|rows| rows.0)),
            optional("strip_bottom", skill.rows.map(|rows| rows.1)),
            optional("dash", skill.dash.at(level)),
            cell("weapons", skill.weapons.join(" ")),
            cell(
                "doubts",
                skill.doubts.iter().map(|doubt| doubt.text.as_str()).collect::<Vec<_>>().join(" "),
            ),
            credit(),
            passive(skill.range_passive, skill.range.at(level)),
            cell("undead_only", skill.undead_only),
            cell("source", &skill.source),
            optional("in_air", skill.in_air),
        ]
        .concat()
    };
    let skills = catalog().figures.skills.iter();
    skills.flat_map(|skill| (1..=skill.max_level).map(move |level| row(skill, level))).collect()
}

fn weapons() -> Vec<Row> {
    let mut rows = Vec::new();
    for weapon in catalog().weapons() {
        for set in weapon.sets().into_iter().filter_map(|key| catalog().figures.set(key)) {
            rows.extend(set.boxes.iter().map(|(action, area)| {
                [
                    cell("weapon", &weapon.key),
                    cell("name", &weapon.name),
                    cell("set", &set.key),
                    cell("action", action),
                    cell("ordinary", weapon.actions.contains(action)),
                    edges("", Some(*area)),
                    edges("level_100_", set.area(action, true).filter(|larger| larger != area)),
                    optional("shot_range", weapon.range),
                    cell("beta_only", set.is_beta_only(action)),
                    credit(),
                    passive(weapon.range_passive, weapon.range),
                    cell("source", "cot1"),
                ]
                .concat()
            }));
        }
    }
    rows
}

fn monsters() -> Vec<Row> {
    let mut rows = Vec::new();
    for kind in &catalog().figures.monsters {
        for (pose, frames) in &kind.poses {
            rows.extend(
                frames
                    .iter()
                    .enumerate()
                    .flat_map(|(frame, boxes)| boxes.iter().map(move |&area| (frame, area)))
                    .map(|(frame, area)| {
                        [
                            cell("id", kind.id),
                            cell("name", &kind.name),
                            cell("level", kind.level),
                            cell("undead", kind.undead),
                            cell(
                                "idle_basis",
                                if kind.basis == Basis::Cot1 { "cot1" } else { "release" },
                            ),
                            cell("pose", pose),
                            cell("frame", frame),
                            edges("", Some(area)),
                            credit(),
                            cell("hp", kind.hp),
                            cell("exp", kind.exp),
                            optional("copy_of", kind.copy_of),
                        ]
                        .concat()
                    }),
            );
        }
    }
    rows
}
