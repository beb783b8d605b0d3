//! What exports add to the catalogue or change in it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Library, SkillExport};
use crate::common::file::inline;
use crate::common::text::counted;
use crate::maple::catalog::{BoxSet, ByLevel, MonsterKind, Skill, SkillShape, catalog};

/// Everything in some exports, held against the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// Each figure that is new or different.
    pub differences: Vec<Difference>,
    /// How many skills, sets and monsters are new.
    pub added: usize,
    /// How many differ from the catalogue.
    pub changed: usize,
    /// How many agree with it.
    pub unchanged: usize,
    /// The skills that only their ids match to the catalogue's, and that may be others altogether.
    pub assumed_skills: Vec<u32>,
}

/// One figure that is new or different.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// `skill`, `set` or `monster`.
    pub kind: &'static str,
    /// Its id, or a set's key.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Which figure: `box`, `range`, `targets`, an animation, a pose, and so on.
    pub figure: String,
    /// For a skill, the first and last level at which it differs in this way.
    pub levels: Option<(u32, u32)>,
    /// The catalogue's value as JSON, if it has one.
    #[serde(serialize_with = "as_optional_json")]
    pub ours: Option<String>,
    /// The export's value as JSON.
    #[serde(serialize_with = "as_json")]
    pub theirs: String,
}

fn as_json<S: Serializer>(json: &str, out: S) -> Result<S::Ok, S::Error> {
    json.parse::<serde_json::Value>().ok().serialize(out)
}

fn as_optional_json<S: Serializer>(json: &Option<String>, out: S) -> Result<S::Ok, S::Error> {
    as_json(json.as_deref().unwrap_or("null"), out)
}

/// The catalogue's value and the export's.
type Both<T> = (Option<T>, Option<T>);

struct Figure {
    name: String,
    levels: Option<(u32, u32)>,
    ours: Option<String>,
    theirs: String,
}

fn figure<T: Serialize>(name: &str, ours: Option<T>, theirs: T) -> Option<Figure> {
    let (ours, theirs) = (ours.as_ref().map(inline), inline(&theirs));
    let differs = ours.as_ref() != Some(&theirs);
    differs.then(|| Figure { name: name.into(), levels: None, ours, theirs })
}

impl Library {
    /// Holds the imported skills, sets and monsters against the catalogue.
    pub fn diff(&self) -> Diff {
        Diff::of(&self.skills(), &self.sets, &self.monsters())
    }
}

impl Diff {
    pub(crate) fn of(skills: &[SkillExport], sets: &[BoxSet], monsters: &[MonsterKind]) -> Self {
        let mut diff = Self::default();
        for skill in skills {
            let id = skill.id.to_string();
            diff.record("skill", &id, &skill.name(), skill.ours().is_some(), skill_figures(skill));
            diff.assumed_skills.extend(skill.is_assumed().then_some(skill.id));
        }
        for set in sets {
            let ours = catalog().set(&set.key);
            diff.record("set", &set.key, &set.key, ours.is_some(), set_figures(ours, set));
        }
        for monster in monsters {
            let ours = catalog().monster(monster.id);
            let figures = monster_figures(ours, monster);
            diff.record("monster", &monster.id.to_string(), &monster.name, ours.is_some(), figures);
        }
        diff
    }

    fn record(
        &mut self,
        kind: &'static str,
        id: &str,
        name: &str,
        known: bool,
        figures: Vec<Figure>,
    ) {
        if !known {
            self.added += 1;
        } else if figures.is_empty() {
            self.unchanged += 1;
        } else {
            self.changed += 1;
        }
        let difference = |Figure { name: figure, levels, ours, theirs }| Difference {
            kind,
            id: id.into(),
            name: name.into(),
            figure,
            levels,
            ours,
            theirs,
        };
        self.differences.extend(figures.into_iter().map(difference));
    }

    /// The counts, and then each difference under the name of what it belongs to, as plain text.
    pub fn report(&self) -> String {
        let mut text = self.summary();
        for group in self.differences.chunk_by(|a, b| (a.kind, &a.id) == (b.kind, &b.id)) {
            let Difference { name, kind, id, .. } = &group[0];
            let is_assumed =
                *kind == "skill" && id.parse().is_ok_and(|id| self.assumed_skills.contains(&id));
            text += &if is_assumed {
                format!("\n\nSkill {id}, taken for {name} by its id alone")
            } else {
                format!("\n\n{name} ({kind} {id})")
            };
            text.extend(group.iter().map(|difference| format!("\n  {difference}")));
        }
        text
    }

    /// The counts, in words.
    pub fn summary(&self) -> String {
        let total = counted(self.added + self.changed + self.unchanged, "item");
        format!(
            "{total} compared with the catalogue: {} added, {} changed, {} the same. Matches are \
             assumed from ids, which differ between game versions.",
            self.added, self.changed, self.unchanged
        )
    }
}

/// The figure and its change, without the name of what it belongs to.
impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let levels = self.levels.map_or(String::new(), |(from, to)| {
            if from == to { format!(", level {from}") } else { format!(", levels {from} to {to}") }
        });
        let figure = self.figure.replace("max_level", "highest level");
        match &self.ours {
            Some(ours) => write!(f, "{figure}{levels}: {ours} becomes {}", self.theirs),
            None => write!(f, "{figure}{levels}: new, {}", self.theirs),
        }
    }
}

fn skill_figures(theirs: &SkillExport) -> Vec<Figure> {
    let ours = theirs.ours();
    let is_splash = |ours: &Skill| ours.shape == SkillShape::ConeThenSplash;
    let our_box = ours.map(|ours| if is_splash(ours) { &ours.splash } else { &ours.area });
    let max_level = figure("max_level", ours.map(|ours| ours.max_level), theirs.max_level);
    let mut figures: Vec<_> = max_level.into_iter().collect();
    figures.extend(by_level("box", our_box, &theirs.area, theirs.max_level));
    let range = ours.map(|ours| &ours.range);
    figures.extend(by_level("range", range, &theirs.range, theirs.max_level));
    let targets = ours.map(|ours| &ours.targets);
    figures.extend(by_level("targets", targets, &theirs.targets, theirs.max_level));
    figures
}

fn by_level<T: Copy + PartialEq + Serialize>(
    name: &str,
    ours: Option<&ByLevel<T>>,
    theirs: &ByLevel<T>,
    max_level: u32,
) -> Vec<Figure> {
    let levels: Vec<_> = (1..=max_level)
        .map(|level| (level, (ours.and_then(|ours| ours.at(level)), theirs.at(level))))
        .collect();
    let run = |run: &[(u32, Both<T>)]| {
        let (first, (ours, theirs)) = run[0];
        Some(Figure { levels: Some((first, run[run.len() - 1].0)), ..figure(name, ours, theirs?)? })
    };
    levels.chunk_by(|a, b| a.1 == b.1).filter_map(run).collect()
}

fn set_figures(ours: Option<&BoxSet>, theirs: &BoxSet) -> Vec<Figure> {
    let mut figures = Vec::new();
    for action in theirs.actions() {
        let [plain, larger] = [false, true].map(|level_100| {
            (ours.and_then(|ours| ours.area(action, level_100)), theirs.area(action, level_100))
        });
        figures.extend(plain.1.and_then(|area| figure(action, plain.0, area)));
        if let (ours, Some(theirs)) = larger
            && larger != plain
        {
            figures.extend(figure(&format!("{action} at level 100"), ours, theirs));
        }
    }
    figures
}

fn monster_figures(ours: Option<&MonsterKind>, theirs: &MonsterKind) -> Vec<Figure> {
    let mut figures = Vec::new();
    figures.extend(figure("level", ours.map(|ours| ours.level), theirs.level));
    figures.extend(figure("undead", ours.map(|ours| ours.undead), theirs.undead));
    for (pose, frames) in &theirs.poses {
        let our_frames = ours.and_then(|ours| ours.pose(Some(pose)).ok()).map(|(_, frames)| frames);
        for (index, frame) in frames.iter().enumerate() {
            let ours = our_frames.and_then(|frames| frames.get(index));
            figures.extend(figure(&format!("{pose}/{index}"), ours, frame));
        }
    }
    figures
}
