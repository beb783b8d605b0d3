//! A skill's figures at each level where something changes.

use super::headlines::skill_reach;
use crate::common::sheet::Sheet;
use crate::maple::catalog::Skill;
use crate::maple::geometry::{Rect, Stored};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Rules;
use crate::maple::words;

/// The first level, and each that differs from the one before it.
pub fn changed_levels(skill: &Skill) -> Vec<u32> {
    let is_changed = |&level: &u32| level == 1 || !words::level_changes(skill, level).is_empty();
    (1..=skill.max_level).filter(is_changed).collect()
}

/// A box's reach and height in words.
pub fn extent(area: Rect<Stored>) -> String {
    format!("{}, {}", words::span(area.ahead()), words::rows(area.top, area.bottom))
}

/// The table for an attack with this skill. Its reach includes the attack's range passive.
pub fn level_table(skill: &Skill, attack: &AttackChoice, rules: Rules) -> Sheet {
    let cells_at = |level: u32| {
        let attack = AttackChoice { level: Some(level), ..attack.clone() };
        let height = skill.area.at(level).map(|area| (area.top, area.bottom)).or(skill.rows);
        let change =
            if level == 1 { "–".into() } else { words::level_changes(skill, level).join(", ") };
        let cells = [
            ("Skill level", Some(level.to_string())),
            ("Change", Some(change)),
            ("Reach", Some(skill_reach(skill, &attack, rules))),
            ("Height", height.map(|(top, bottom)| words::rows(top, bottom))),
            ("Splash", skill.splash.at(level).map(extent)),
            ("Targets", skill.targets.at(level).map(|count| count.to_string())),
            ("Dash", skill.dash.at(level).map(|dash| format!("{dash} px"))),
        ];
        cells.into_iter().filter_map(|(heading, text)| Some((heading, text?)))
    };
    let row = |level| cells_at(level).map(|(_, text)| text).collect();
    Sheet {
        headings: cells_at(1).map(|(heading, _)| heading.into()).collect(),
        rows: changed_levels(skill).into_iter().map(row).collect(),
    }
}
