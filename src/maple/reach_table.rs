//! Every skill's reach in one table.

use strum::{IntoStaticStr, VariantArray};

use super::summary::{Summary, bounds};
use crate::common::sheet::Sheet;
use crate::maple::analysis::Reach;
use crate::maple::catalog::{Job, Skill, catalog};
use crate::maple::scenario::{AttackChoice, Character, Scenario, demo, usual_monster};
use crate::maple::targeting::Rules;
use crate::maple::words;

/// One skill's figures.
#[derive(Clone)]
pub struct Row {
    pub summary: Summary,
    /// Against the monster that the skill's own page starts with.
    reach: Reach,
}

impl Row {
    fn new(summary: Summary) -> Self {
        let scenario = Scenario { rules: summary.rules, ..demo(summary.attack.clone()) };
        Self { reach: scenario.reach().expect("a catalogue attack's demo is valid"), summary }
    }
}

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
    Above,
    Below,
    Jumping,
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
            Self::Above => "Above",
            Self::Below => "Below",
            Self::Jumping => "Jumping",
            Self::Targets => "Targets",
            Self::Terrain => "Terrain",
            Self::Shape => "Shape",
            Self::Class => "Class",
            Self::Settings => "Measured with",
        }
    }

    pub fn holds_numbers(self) -> bool {
        !matches!(self, Self::Skill | Self::Terrain | Self::Shape | Self::Class | Self::Settings)
    }

    /// Nothing in a column of words, or if the skill has no such figure.
    pub fn number(self, Row { summary: row, reach }: &Row) -> Option<i32> {
        let area = row.passive.as_ref().map_or(row.area, |passive| bounds(&passive.without));
        match self {
            Self::Near => Some(area.left),
            Self::Far => Some(area.right),
            Self::Passive => Some(bounds(&row.passive.as_ref()?.with).right),
            Self::Top => Some(-area.top),
            Self::Bottom => Some(-area.bottom),
            Self::Above => reach.above,
            Self::Below => reach.below,
            Self::Jumping => reach.above_jumping,
            Self::Targets => Some(row.targets as i32),
            _ => None,
        }
    }

    pub fn text(self, whole: &Row) -> String {
        let row = &whole.summary;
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
            Self::Jumping if skill.in_air == Some(false) => "cannot".into(),
            Self::Jumping if skill.in_air.is_none() => "not known".into(),
            _ => self.number(whole).map_or(String::new(), |number| number.to_string()),
        }
    }

    pub fn sort(self, rows: &mut [Row], is_falling: bool) {
        rows.sort_by(|a, b| {
            let order =
                self.number(a).cmp(&self.number(b)).then_with(|| self.text(a).cmp(&self.text(b)));
            if is_falling { order.reverse() } else { order }
        });
    }
}

/// Which skills a list shows.
#[derive(Clone, Copy, Default, PartialEq)]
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
pub fn rows(filter: SkillFilter, character: &Character, rules: Rules) -> Vec<Row> {
    let (mine, others): (Vec<_>, Vec<_>) = catalog()
        .distinct_skills()
        .filter(|skill| filter.allows(skill))
        .partition(|skill| character.has(skill));
    mine.into_iter().chain(others).map(|skill| Row::new(summary(skill, character, rules))).collect()
}

/// What the table's figures mean.
pub fn method(rules: Rules) -> String {
    let [living, undead] =
        [false, true].map(|undead| usual_monster(undead).map_or("", |kind| &kind.name));
    format!(
        "Edges are in pixels ahead of the feet and above them, so a minus is behind or below. A \
         cone's height is at its far end, and a swing counts all of its animations. Above, Below and \
         Jumping are how far a {living}'s feet can be from your floor, or a {undead}'s for Heal. \
         Skills are from {}, under {}.",
        catalog().edition().skills_version,
        words::rules_name(rules)
    )
}

pub fn sheet(rows: &[Row], columns: &[Column]) -> Sheet {
    let cells = |row| columns.iter().map(|column| column.text(row)).collect();
    Sheet {
        headings: columns.iter().map(|column| column.heading().into()).collect(),
        rows: rows.iter().map(cells).collect(),
    }
}
