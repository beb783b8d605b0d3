use super::afterimage::SetExport;
use super::export::{self, Export, Image};
use super::map::MapExport;
use super::monster::MonsterExport;
use super::{ImportError, SkillExport, SkillRule, spawns};
use crate::catalog::{BoxSet, MonsterKind, SkillShape, catalog};
use crate::json::Json;
use crate::scenario::presets::presets;
use crate::scenario::{Monster, MonsterBody};
use crate::text::{counted, one_line};
use crate::{InputError, Scenario, limits};

/// The ids given to monsters whose export has none. No game monster has one so large.
const FIRST_LOCAL_ID: u32 = 4_000_000_000;
/// Monsters that each borrow from the next. Real ones go one deep.
const LONGEST_CHAIN: usize = 4;

/// The exports brought so far. A later one can complete an earlier one, as a name table does a map.
#[derive(Clone, Debug, Default)]
pub struct Library {
    maps: Vec<MapExport>,
    monsters: Vec<MonsterExport>,
    monster_names: Vec<(u32, String)>,
    skill_names: Vec<(u32, String)>,
    skills: Vec<SkillExport>,
    pub(crate) sets: Vec<BoxSet>,
}

/// What became of one file, or of one image in a combined dump.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Reads files that were brought together, each a name and its bytes, and says what became of each.
    pub fn add<'a>(&mut self, files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<Report> {
        let mut reports: Vec<_> = files.into_iter().flat_map(|(name, bytes)| self.add_one(name, bytes)).collect();
        self.settle_links(&mut reports);
        reports
    }

    pub(crate) fn add_one(&mut self, file: &str, bytes: &[u8]) -> Vec<Report> {
        let images = match export::read(file, bytes) {
            Ok(images) => images,
            Err(error) => return vec![Report::refused(file, error)],
        };
        let several = images.len() > 1;
        let report = |Image { name, export, broken_link }| {
            let file = if several { format!("{file} ({name}.img)") } else { file.into() };
            let mut report =
                export.map_or_else(|error| Report::refused(&file, error), |export| self.keep(one_line(&file), export));
            report.skipped.extend(broken_link.map(|link| {
                format!("links that lead out of this file or to nothing, such as {link}. What they point at is missing")
            }));
            report
        };
        images.into_iter().map(report).collect()
    }

    /// A link stub is no fault once its target has come, whichever came first.
    pub(crate) fn settle_links(&self, reports: &mut [Report]) {
        for report in reports {
            match &report.found {
                Err(ImportError::MonsterLink(target)) if self.lender(target).is_some() => {
                    report.found = Ok(format!("A monster that borrows the frames of monster {target}"));
                }
                Err(ImportError::MapLink(target))
                    if self.maps.iter().any(|map| map.title.strip_prefix("Map ") == Some(target)) =>
                {
                    report.found = Ok(format!("A link to map {target}, which is here too"));
                }
                _ => {}
            }
        }
    }

    fn keep(&mut self, file: String, export: Export) -> Report {
        let (found, skipped) = match export {
            Export::Map(map) => {
                let told = (Ok(map.summary()), map.skipped());
                self.maps.push(map);
                told
            }
            Export::Monster(_) if self.monsters.len() == limits::MONSTERS => (
                Err(InputError::PastLimit { place: "the imports".into(), limit: limits::MONSTERS, unit: "monsters" }.into()),
                Vec::new(),
            ),
            Export::Monster(monster) => self.keep_monster(monster),
            Export::MonsterNames(names) => {
                self.monster_names.splice(0..0, names.iter().cloned());
                (Ok(counted(names.len(), "monster name")), Vec::new())
            }
            Export::SkillNames(names) => {
                self.skill_names.splice(0..0, names.iter().cloned());
                (Ok(counted(names.len(), "skill name")), Vec::new())
            }
            Export::Skills(skills) => {
                let found = format!(
                    "{}, {} with a box",
                    counted(skills.len(), "skill"),
                    skills.iter().filter(|skill| !skill.area.is_empty()).count()
                );
                let unread: Vec<_> = skills.iter().filter(|skill| skill.has_unread).map(|skill| skill.id.to_string()).collect();
                let unread = (!unread.is_empty()).then(|| {
                    format!("a range or target count that is a formula or out of bounds, in skill {}", unread.join(", "))
                });
                let (useful, idle): (Vec<_>, Vec<_>) = skills.into_iter().partition(SkillExport::has_figures);
                self.skills.retain(|held| useful.iter().all(|skill| skill.id != held.id));
                self.skills.extend(useful);
                (
                    Ok(found),
                    (!idle.is_empty())
                        .then(|| format!("{} with no box, range or target count", counted(idle.len(), "skill")))
                        .into_iter()
                        .chain(unread)
                        .collect(),
                )
            }
            Export::Set(SetExport { set, box_count, skipped }) => {
                let found =
                    format!("The weapon set {}, with {} in {box_count} boxes", set.key, counted(set.boxes.len(), "animation"));
                self.sets.retain(|held| held.key != set.key);
                self.sets.push(set);
                (Ok(found), skipped)
            }
        };
        Report { file, found, skipped }
    }

    fn keep_monster(&mut self, mut monster: MonsterExport) -> (Result<String, ImportError>, Vec<String>) {
        let poses = &monster.kind.poses;
        let found = match &monster.link {
            Some(target) if poses.is_empty() => Err(ImportError::MonsterLink(target.clone())),
            _ => Ok(format!(
                "A monster with {} in {}",
                counted(poses.iter().map(|(_, frames)| frames.len()).sum(), "frame"),
                counted(poses.len(), "pose")
            )),
        };
        let skipped = monster.skipped();
        // By its boxes, so that two nameless monsters differ and one brought twice does not.
        let fingerprint =
            || crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(monster.kind.json().compact().as_bytes());
        monster.kind.id = monster.id.unwrap_or_else(|| FIRST_LOCAL_ID + fingerprint() % 100_000_000);
        self.monsters.retain(|held| held.kind.id != monster.kind.id);
        self.monsters.push(monster);
        (found, skipped)
    }

    /// The export with frames that a link leads to.
    fn lender(&self, link: &str) -> Option<&MonsterExport> {
        let target = |link: &str| link.parse().ok().and_then(|id| self.monsters.iter().find(|monster| monster.id == Some(id)));
        let chain = std::iter::successors(target(link), |monster| target(monster.link.as_ref()?));
        chain.take(LONGEST_CHAIN).find(|monster| !monster.kind.poses.is_empty())
    }

    pub(super) fn monster_name(&self, id: u32) -> Option<&str> {
        self.monster_names.iter().find(|(named, _)| *named == id).map(|(_, name)| name.as_str())
    }

    /// Every imported monster that has frames, with the best name known.
    pub(crate) fn monsters(&self) -> Vec<MonsterKind> {
        let complete = |export: &MonsterExport| {
            let body = &export.link.as_ref().and_then(|link| self.lender(link)).unwrap_or(export).kind;
            let twin = catalog().figures.monster(export.kind.id).filter(|ours| ours.idle_boxes() == body.idle_boxes());
            let name = self.monster_name(export.kind.id).or(twin.map(|ours| ours.name.as_str()));
            let name = name
                .map_or_else(|| export.id.map_or_else(|| export.image_name.clone(), |id| format!("Monster {id}")), Into::into);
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
        let name = |id: u32| self.skill_names.iter().find(|(named, _)| *named == id).map(|(_, name)| name.clone());
        self.skills.iter().map(|skill| SkillExport { name: name(skill.id), ..skill.clone() }).collect()
    }

    /// The title of each map, in the order brought.
    pub fn map_titles(&self) -> Vec<&str> {
        self.maps.iter().map(|map| map.title.as_str()).collect()
    }

    /// A map as a scenario, with `percent` of its spawns and the default example's attack.
    pub fn scenario(&self, map: usize, percent: u32) -> Option<Scenario> {
        let map = self.maps.get(map)?;
        let spawn = |&(id, stance)| Monster { body: MonsterBody::stand_in(), name: None, stance, spawn: Some(id), assumed: true };
        let mut scenario = Scenario {
            title: map.title.clone(),
            player: map.player(),
            terrain: map.footholds.clone(),
            monsters: spawns::thinned(&map.spawns.iter().map(spawn).collect::<Vec<_>>(), percent),
            ..Scenario::new(presets()[0].scenario.attack.clone())
        };
        self.dress(&mut scenario, &[]);
        Some(scenario)
    }

    /// The ids of imported skills that the catalogue lacks, whose rule has to be asked for.
    pub fn unknown_skills(&self) -> Vec<u32> {
        self.skills().iter().filter(|skill| skill.ours().is_none()).map(|skill| skill.id).collect()
    }

    /// The monsters, names, skills and sets as JSON in the form of `data/`. An unknown skill takes `rule`, or else has no shape.
    pub fn entries(&self, rule: Option<SkillRule>) -> String {
        let (monsters, exports) = (self.monsters(), self.skills());
        let undecided = SkillRule { shape: SkillShape::OwnBox, checks_terrain: false };
        let skills: Vec<_> = exports
            .iter()
            .map(|export| export.our_rule().or(rule).map_or((export.skill(undecided), false), |rule| (export.skill(rule), true)))
            .collect();
        let skills = skills.iter().map(|(skill, decided)| {
            Json::Object(skill.json().members().iter().filter(|(key, _)| *decided || key != "shape").cloned().collect())
        });
        let names = self.monster_names.iter().map(|(id, name)| Json::object(vec![("id", (*id).into()), ("name", name.into())]));
        let entries = Json::object(vec![
            ("monsters", Json::list(monsters.iter().map(MonsterKind::json))),
            ("skills", Json::list(skills)),
            ("sets", Json::list(self.sets.iter().map(BoxSet::json))),
            ("names", Json::list(names.filter(|_| monsters.is_empty()))),
        ]);
        entries.pretty()
    }
}
