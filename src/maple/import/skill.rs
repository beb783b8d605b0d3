//! Skills, from a job's `Skill/<job>.img`.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::tree::{Imported, Node};
use crate::common::text::counted;
use crate::common::{InputError, Keyword, check_limit, limits};
use crate::maple::catalog::{
    ByLevel, LEVEL_LIMIT, MOST_STATED_TARGETS, Skill, SkillShape, catalog,
};
use crate::maple::geometry::{Rect, Stored};

/// Over all the skills of one job. A real one has a few hundred.
const MOST_LEVELS: usize = 20_000;

/// What an export does not say about a skill: its shape, and whether it checks terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillRule {
    pub(crate) shape: SkillShape,
    pub(crate) checks_terrain: bool,
}

impl SkillRule {
    /// From a shape's keyword, such as `own_box` or `cone`.
    ///
    /// # Errors
    /// If there is no such shape.
    pub fn new(shape: &str, checks_terrain: bool) -> Result<Self, InputError> {
        let shape = SkillShape::from_keyword(shape).map_err(|error| error.under("shape"))?;
        Ok(Self { shape, checks_terrain })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct SkillExport {
    pub id: u32,
    /// From a name table, if one was brought.
    pub name: Option<String>,
    pub max_level: u32,
    pub area: ByLevel<Rect<Stored>>,
    pub range: ByLevel<i32>,
    pub targets: ByLevel<u32>,
    /// A range or a count is a formula, or out of bounds.
    pub has_unread: bool,
}

impl SkillExport {
    pub(super) fn read_all(skills: Node) -> Imported<Vec<Self>> {
        let skills = skills.numbered()?;
        check_limit("skill", skills.len(), 500, "skills")?;
        let (mut all, mut levels) = (Vec::new(), 0);
        for (id, skill) in skills {
            levels += all.push_mut(Self::read(id, skill)?).max_level as usize;
            check_limit("skill", levels, MOST_LEVELS, "skill levels")?;
        }
        Ok(all)
    }

    fn read(id: u32, skill: Node) -> Imported<Self> {
        let common = skill.get("common")?;
        let mut levels = skill.get("level")?.map_or(Ok(Vec::new()), Node::numbered)?;
        levels.retain(|(level, _)| (1..=LEVEL_LIMIT).contains(level));
        let last = levels.last().map(|(level, _)| *level);
        let max_level = last.or(skill.count("common/maxLevel")?).unwrap_or(1).clamp(1, LEVEL_LIMIT);
        if levels.is_empty() {
            levels.extend(common.map(|common| (1, common)));
        }
        let has_unread = Cell::new(false);
        let bounded = |node: Node, key: &str, most: u32| -> Imported<Option<u32>> {
            let value = node.count(key)?.filter(|&value| value <= most);
            has_unread.set(has_unread.get() || value.is_none() && node.has(key)?);
            Ok(value)
        };
        let targets = |node: Node| {
            Ok(bounded(node, "mobCount", MOST_STATED_TARGETS)?.filter(|&count| count > 0))
        };
        Ok(Self {
            id,
            name: None,
            max_level,
            area: by_level(&levels, common, None, |node| {
                Ok(node.area()?.filter(|area| !area.is_empty()))
            })?,
            range: by_level(&levels, common, None, |node| {
                Ok(bounded(node, "range", limits::RANGE as u32)?.map(|range| range as i32))
            })?,
            targets: by_level(&levels, common, Some(1), targets)?,
            has_unread: has_unread.get(),
        })
    }

    /// What is passed over in one file's skills.
    pub(super) fn skipped(skills: &[Self]) -> Vec<String> {
        let mut skipped = Vec::new();
        let idle = skills.iter().filter(|skill| !skill.has_figures()).count();
        if idle > 0 {
            skipped.push(counted(idle, "skill") + " with no box, range or target count");
        }
        let unread = skills.iter().filter(|skill| skill.has_unread);
        let unread: Vec<_> = unread.map(|skill| skill.id.to_string()).collect();
        if !unread.is_empty() {
            let what = "a range or target count that is a formula or out of bounds";
            skipped.push(format!("{what}, in skill {}", unread.join(", ")));
        }
        skipped
    }

    /// Passives and most buffs have nothing that bears on targeting.
    pub(crate) fn has_figures(&self) -> bool {
        !(self.area.is_empty() && self.range.is_empty() && self.targets.is_empty())
    }

    /// The catalogue's skill with this id, unless a name table shows that the id means another.
    pub(crate) fn ours(&self) -> Option<&'static Skill> {
        catalog()
            .skill(self.id)
            .filter(|ours| self.name.as_ref().is_none_or(|name| is_name_of(name, ours)))
    }

    pub(crate) fn name(&self) -> String {
        self.ours().map_or_else(|| self.sure_name(), |ours| ours.name.clone())
    }

    /// Whether nothing but its id says that it is the catalogue's skill.
    pub(crate) fn is_assumed(&self) -> bool {
        self.name.is_none() && self.ours().is_some()
    }

    /// With no name that only its id gives it, since ids differ between game versions.
    pub(crate) fn sure_name(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("Skill {}", self.id))
    }

    pub(crate) fn our_rule(&self) -> Option<SkillRule> {
        self.ours().map(|ours| SkillRule { shape: ours.shape, checks_terrain: ours.checks_terrain })
    }

    /// The export's figures under `rule`, with the catalogue's for whatever the export lacks.
    pub(crate) fn skill(&self, rule: SkillRule) -> Skill {
        fn prefer<T: Copy + PartialEq>(theirs: &ByLevel<T>, ours: &mut ByLevel<T>) {
            if !theirs.is_empty() {
                *ours = theirs.clone();
            }
        }
        let unknown = || Skill { targets: ByLevel::from_levels([(1, 1)]), ..Skill::default() };
        let mut skill = self.ours().cloned().unwrap_or_else(unknown);
        let is_splash = rule.shape == SkillShape::ConeThenSplash;
        prefer(&self.area, if is_splash { &mut skill.splash } else { &mut skill.area });
        prefer(&self.range, &mut skill.range);
        prefer(&self.targets, &mut skill.targets);
        Skill {
            id: self.id,
            name: self.name(),
            max_level: self.max_level,
            shape: rule.shape,
            checks_terrain: rule.checks_terrain,
            source: String::new(),
            points_before: 0,
            ..skill
        }
    }
}

/// The game adds the weapon to some names, as in "Iron Arrow: Crossbow", and its versions differ in
/// their spaces and punctuation.
fn is_name_of(name: &str, skill: &Skill) -> bool {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let without_weapon = name.split(':').next().unwrap_or(name);
    [name, without_weapon].map(letters).contains(&letters(&skill.name))
}

/// `at_first` serves the levels before the first that has a value. Without it, that value does.
fn by_level<T: Copy + PartialEq>(
    levels: &[(u32, Node)],
    common: Option<Node>,
    at_first: Option<T>,
    read: impl Fn(Node) -> Imported<Option<T>>,
) -> Imported<ByLevel<T>> {
    let shared = common.map(&read).transpose()?.flatten();
    let mut values = Vec::new();
    for &(level, node) in levels {
        values.extend(read(node)?.or(shared).map(|value| (level, value)));
    }
    if let (Some(value), Some((2.., _))) = (at_first, values.first()) {
        values.insert(0, (1, value));
    }
    Ok(ByLevel::from_levels(values))
}
