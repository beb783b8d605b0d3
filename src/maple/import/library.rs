//! The exports that have been brought, and how they complete each other.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::afterimage::SetExport;
use super::export::{Export, Image};
use super::map::MapExport;
use super::monster::MonsterExport;
use super::tree::MOST_BOXES;
use super::{ImportError, MapNames, SkillExport, SkillRule, read_export};
use crate::common::link::checksum;
use crate::common::text::{counted, one_line};
use crate::common::{InputError, file, limits};
use crate::maple::Scenario;
use crate::maple::catalog::{BoxSet, MonsterKind, SkillShape, catalog};
use crate::maple::scenario::presets::presets;

/// The ids given to monsters whose export has none. No game monster has one so large.
const FIRST_LOCAL_ID: u32 = 4_000_000_000;
/// Monsters that each borrow from the next. Real ones go one deep.
const LONGEST_CHAIN: usize = 4;

/// Skills in a library. The game has a few hundred that pick monsters.
const MOST_SKILLS: usize = 2_000;

/// Tables of names in the order brought, each sorted by id.
type Names = Vec<Vec<(u32, String)>>;

/// From the latest table that has the id.
fn name_in(tables: &Names, id: u32) -> Option<&str> {
    tables.iter().rev().find_map(|table| {
        Some(table[table.binary_search_by_key(&id, |entry| entry.0).ok()?].1.as_str())
    })
}

fn past_limit(limit: usize, unit: &'static str) -> ImportError {
    InputError::past_limit("the imports", limit, unit).into()
}

/// The exports brought so far. A later one can complete an earlier one, as a name table does a map.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(super) maps: Vec<MapExport>,
    pub(super) map_names: MapNames,
    pub(super) monsters: Vec<MonsterExport>,
    pub(super) monster_names: Names,
    pub(super) skill_names: Names,
    skills: Vec<SkillExport>,
    pub(crate) sets: Vec<BoxSet>,
}

/// What became of one file, or of one image in a combined dump.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The file's name.
    pub file: String,
    /// What was found in it, or why it could not be used.
    pub found: Result<String, ImportError>,
    /// What was passed over in a file that was used, and why.
    pub skipped: Vec<String>,
}

impl Report {
    pub(crate) fn refused(file: &str, error: ImportError) -> Self {
        Self { file: one_line(file), found: Err(error), skipped: Vec::new() }
    }
}

impl Library {
    /// Reads files that were brought together, each a name and its bytes, and says what became of
    /// each.
    pub fn add<'a>(&mut self, files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<Report> {
        let reports = files
            .into_iter()
            .flat_map(|(name, bytes)| self.add_images(name, read_export(name, bytes)));
        let mut reports: Vec<_> = reports.collect();
        self.settle_links(&mut reports);
        reports
    }

    /// Takes what [`read_export`] gave for one file.
    #[doc(hidden)]
    pub fn add_images(&mut self, file: &str, images: Vec<Image>) -> Vec<Report> {
        let several = images.len() > 1;
        let report = |Image { name, export, broken_link }| {
            let file = if several { format!("{file} ({name}.img)") } else { file.into() };
            let (found, mut skipped) = match export {
                Ok(export) => self.add_export(export),
                Err(error) => (Err(error), Vec::new()),
            };
            skipped.extend(broken_link.map(|link| {
                format!(
                    "links that lead out of this file or to nothing, such as {link}. What \
                    they point at is missing"
                )
            }));
            Report { file: one_line(&file), found, skipped }
        };
        images.into_iter().map(report).collect()
    }

    /// Ends a batch. A link stub is no fault once its target has come, whichever came first.
    #[doc(hidden)]
    pub fn settle_links(&mut self, reports: &mut Vec<Report>) {
        let mut boxes = 0;
        let too_many = self.monsters.iter().position(|export| {
            let frames = self.body_of(export).poses.iter().flat_map(|(_, frames)| frames);
            boxes += frames.map(Vec::len).sum::<usize>();
            boxes > MOST_BOXES
        });
        if let Some(kept) = too_many {
            let left_out = format!("The last {}", counted(self.monsters.len() - kept, "monster"));
            reports.insert(0, Report::refused(&left_out, past_limit(MOST_BOXES, "boxes")));
            self.monsters.truncate(kept);
        }
        for report in reports {
            match &report.found {
                Err(ImportError::MonsterLink(target)) if self.lender(target).is_some() => {
                    report.found =
                        Ok(format!("A monster that borrows the frames of monster {target}"));
                }
                Err(ImportError::MapLink(target))
                    if self
                        .maps
                        .iter()
                        .any(|map| map.id.is_some() && map.id == target.parse().ok()) =>
                {
                    report.found = Ok(format!("A link to map {target}, which is here too"));
                }
                _ => {}
            }
        }
    }

    /// Gives what was found in it, and what was passed over.
    fn add_export(&mut self, export: Export) -> (Result<String, ImportError>, Vec<String>) {
        match export {
            Export::Map(map) => {
                let map = self.maps.push_mut(map);
                map.title = self.map_names.title(&map.title);
                (Ok(map.summary()), map.skipped())
            }
            Export::MapNames(names) => {
                for map in &mut self.maps {
                    map.title = names.title(&map.title);
                }
                self.map_names = names;
                (Ok(counted(self.map_names.count(), "map name")), Vec::new())
            }
            Export::Monster(monster) => {
                let skipped = monster.skipped();
                (self.add_monster(monster), skipped)
            }
            Export::MonsterNames(names) => {
                (Ok(counted(self.monster_names.push_mut(names).len(), "monster name")), Vec::new())
            }
            Export::SkillNames(names) => {
                (Ok(counted(self.skill_names.push_mut(names).len(), "skill name")), Vec::new())
            }
            Export::Skills(skills) => {
                let skipped = SkillExport::skipped(&skills);
                (self.add_skills(skills), skipped)
            }
            Export::Set(SetExport { set, box_count, skipped }) => {
                let animations = counted(set.boxes.len(), "animation");
                let found =
                    format!("The weapon set {}, with {animations} in {box_count} boxes", set.key);
                self.sets.retain(|held| held.key != set.key);
                self.sets.push(set);
                (Ok(found), skipped)
            }
        }
    }

    fn add_skills(&mut self, mut skills: Vec<SkillExport>) -> Result<String, ImportError> {
        if self.skills.len() >= MOST_SKILLS {
            return Err(past_limit(MOST_SKILLS, "skills"));
        }
        let boxed = skills.iter().filter(|skill| !skill.area.is_empty()).count();
        let found = format!("{}, {boxed} with a box", counted(skills.len(), "skill"));
        skills.retain(SkillExport::has_figures);
        self.skills.retain(|held| skills.iter().all(|skill| skill.id != held.id));
        self.skills.extend(skills);
        Ok(found)
    }

    fn add_monster(&mut self, mut monster: MonsterExport) -> Result<String, ImportError> {
        if self.monsters.len() == limits::MONSTERS {
            return Err(past_limit(limits::MONSTERS, "monsters"));
        }
        // By its boxes, so that two nameless monsters differ and one brought twice does not.
        let fingerprint = || checksum(&file::compact(&monster.kind));
        monster.kind.id =
            monster.id.unwrap_or_else(|| FIRST_LOCAL_ID + fingerprint() % 100_000_000);
        self.monsters.retain(|held| held.kind.id != monster.kind.id);
        let MonsterExport { link, kind: MonsterKind { poses, .. }, .. } =
            &*self.monsters.push_mut(monster);
        match link {
            Some(target) if poses.is_empty() => Err(ImportError::MonsterLink(target.clone())),
            _ => Ok(format!(
                "A monster with {} in {}",
                counted(poses.iter().map(|(_, frames)| frames.len()).sum(), "frame"),
                counted(poses.len(), "pose")
            )),
        }
    }

    /// The export with frames that a link leads to.
    fn lender(&self, link: &str) -> Option<&MonsterExport> {
        let with_id = |id| self.monsters.iter().find(|monster| monster.id == Some(id));
        let target = |link: &str| link.parse().ok().and_then(with_id);
        let chain = std::iter::successors(target(link), |monster| target(monster.link.as_ref()?));
        chain.take(LONGEST_CHAIN).find(|monster| !monster.kind.poses.is_empty())
    }

    /// What has its frames: its lender, or else itself.
    fn body_of<'a>(&'a self, export: &'a MonsterExport) -> &'a MonsterKind {
        &export.link.as_ref().and_then(|link| self.lender(link)).unwrap_or(export).kind
    }

    pub(super) fn monster_name(&self, id: u32) -> Option<&str> {
        name_in(&self.monster_names, id)
    }

    /// Every imported monster that has frames, with the best name known.
    pub(crate) fn monsters(&self) -> Vec<MonsterKind> {
        let complete = |export: &MonsterExport| {
            let body = self.body_of(export);
            let twin = catalog()
                .monster(export.kind.id)
                .filter(|ours| ours.idle_boxes() == body.idle_boxes());
            let name = self.monster_name(export.kind.id).or(twin.map(|ours| ours.name.as_str()));
            let name = name.map(String::from).or(export.id.map(|id| format!("Monster {id}")));
            let name = name.unwrap_or_else(|| export.image_name.clone());
            (!body.poses.is_empty()).then(|| MonsterKind {
                name,
                idle: body.idle.clone(),
                poses: body.poses.clone(),
                flying: body.flying,
                ..export.kind.clone()
            })
        };
        self.monsters.iter().filter_map(complete).collect()
    }

    pub(crate) fn skills(&self) -> Vec<SkillExport> {
        let name = |id| name_in(&self.skill_names, id).map(String::from);
        let named = |skill: &SkillExport| SkillExport { name: name(skill.id), ..skill.clone() };
        self.skills.iter().map(named).collect()
    }

    /// The title of each map, in the order brought.
    pub fn map_titles(&self) -> Vec<&str> {
        self.maps.iter().map(|map| map.title.as_str()).collect()
    }

    /// A map as a scenario, with `percent` of its spawns and the default example's attack.
    pub fn scenario(&self, map: usize, percent: u32) -> Option<Scenario> {
        let mut scenario = self.maps.get(map)?.scenario(presets()[0].scenario.attack.clone());
        scenario.keep_spawns(percent);
        scenario.thinning = None;
        self.assign_bodies(&mut scenario, &[]);
        Some(scenario)
    }

    /// The ids of imported skills that the catalogue lacks, whose rule has to be asked for.
    pub fn unknown_skills(&self) -> Vec<u32> {
        self.skills().iter().filter(|skill| skill.ours().is_none()).map(|skill| skill.id).collect()
    }

    /// The monsters, names, skills and sets as JSON in the form of `data/`. An unknown skill takes
    /// `rule`, or else has no shape.
    pub fn entries(&self, rule: Option<SkillRule>) -> String {
        let mut entries = Map::new();
        let mut add = |key: &str, list: Vec<Value>| {
            if !list.is_empty() {
                entries.insert(key.into(), list.into());
            }
        };
        let skill = |export: &SkillExport| {
            let rule = export.our_rule().or(rule);
            let undecided = SkillRule { shape: SkillShape::OwnBox, checks_terrain: false };
            let mut skill = json!(export.skill(rule.unwrap_or(undecided)));
            if let (None, Some(fields)) = (rule, skill.as_object_mut()) {
                fields.shift_remove("shape");
            }
            skill
        };
        let monsters = self.monsters();
        add("monsters", monsters.iter().map(|monster| json!(monster)).collect());
        add("skills", self.skills().iter().map(skill).collect());
        add("sets", self.sets.iter().map(|set| json!(set)).collect());
        if monsters.is_empty() {
            let names = self.monster_names.iter().rev().flatten();
            add("names", names.map(|(id, name)| json!({"id": id, "name": name})).collect());
        }
        file::pretty(&entries)
    }
}
