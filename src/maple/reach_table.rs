//! Every skill's reach in one table.

use strum::{IntoStaticStr, VariantArray};

use super::summary::{Summary, bounds};
use crate::common::sheet::Sheet;
use crate::maple::catalog::{Job, Skill, catalog};
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::targeting::Rules;
use crate::maple::words;

/// Their keywords go in the address.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Skill,
    Near,
    Far,
    Passive,
    Top,
    Bottom,
    Targets,
    Terrain,
    Shape,
    Class,
    Settings,
}

impl Column {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Skill => "Skill",
            Self::Near => "Near edge",
            Self::Far => "Far edge",
            Self::Passive => "With passive",
            Self::Top => "Top",
            Self::Bottom => "Bottom",
            Self::Targets => "Targets",
            Self::Terrain => "Terrain",
            Self::Shape => "Shape",
            Self::Class => "Class",
            Self::Settings => "Measured with",
        }
    }

    /// Nothing in a column of words, or if the skill has no such figure.
    pub fn number(self, row: &Summary) -> Option<i32> {
        let area = row.passive.as_ref().map_or(row.area, |passive| bounds(&passive.without));
        match self {
            Self::Near => Some(area.left),
            Self::Far => Some(area.right),
            Self::Passive => Some(bounds(&row.passive.as_ref()?.with).right),
            Self::Top => Some(-area.top),
            Self::Bottom => Some(-area.bottom),
            Self::Targets => Some(row.targets as i32),
            _ => None,
        }
    }

    pub fn text(self, row: &Summary) -> String {
        let Some(skill) = row.skill else { return String::new() };
        match self {
            Self::Skill if skill.is_cot2() => format!("{} (beta only)", row.name),
            Self::Skill => row.name.clone(),
            Self::Terrain => if row.checks_terrain { "can block" } else { "ignored" }.into(),
            Self::Shape => words::shape(skill.shape).0.into(),
            Self::Class => words::classes(skill),
            Self::Settings => {
                let passive = row.passive.as_ref().map(|passive| passive.title.clone());
                [row.settings(), Vec::from_iter(passive)].concat().join(", ")
            }
            _ => self.number(row).map_or(String::new(), |number| number.to_string()),
        }
    }

    pub fn sort(self, rows: &mut [Summary], is_falling: bool) {
        rows.sort_by(|a, b| {
            let order =
                self.number(a).cmp(&self.number(b)).then_with(|| self.text(a).cmp(&self.text(b)));
            if is_falling { order.reverse() } else { order }
        });
    }
}

/// Which skills a list shows.
#[derive(Clone, Copy, Default)]
pub struct SkillFilter {
    pub job: Option<Job>,
    pub with_cot2: bool,
}

impl SkillFilter {
    /// Choosing a third job asks for its skills as plainly as the switch does.
    pub fn allows(self, skill: &Skill) -> bool {
        self.job.map_or(self.with_cot2 || !skill.is_cot2(), |job| job.has(skill))
    }
}

/// A skill as this character would use it.
pub fn summary(skill: &Skill, character: &Character, rules: Rules) -> Summary {
    Summary::new(&character.fitted(AttackChoice::skill(skill.id)), rules)
}

/// One row for each skill, with the character's own first.
pub fn rows(filter: SkillFilter, character: &Character, rules: Rules) -> Vec<Summary> {
    let (mine, others): (Vec<_>, Vec<_>) = catalog()
        .distinct_skills()
        .filter(|skill| filter.allows(skill))
        .partition(|skill| character.has(skill));
    mine.into_iter().chain(others).map(|skill| summary(skill, character, rules)).collect()
}

/// What the table's figures mean.
pub fn method(rules: Rules) -> String {
    format!(
        "Pixels ahead of the feet and above them, so a minus is behind or below. A cone's height \
         is at its far end, and a swing counts all of its animations. Skills are from {}, under \
         {}.",
        catalog().edition().skills_version,
        words::rules_name(rules)
    )
}

pub fn sheet(rows: &[Summary]) -> Sheet {
    let cells = |row| Column::VARIANTS.iter().map(|column| column.text(row)).collect();
    Sheet {
        headings: Column::VARIANTS.iter().map(|column| column.heading().into()).collect(),
        rows: rows.iter().map(cells).collect(),
    }
}
