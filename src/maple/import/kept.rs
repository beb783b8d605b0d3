//! Exports as a browser keeps them: read once, and stored in a small form under a key.
//!
//! That form is an export as JSON, so a field that is added to any export needs a default.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::export::Export;
use super::{Image, ImportError, Library};
use crate::common::file::{self, Version};
use crate::common::link::checksum;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;

const MONSTER_NAMES: &str = "names/monsters";
const SKILL_NAMES: &str = "names/skills";

/// One export. A later one with the same key replaces it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub key: String,
    /// What a list calls it.
    pub title: String,
    pub text: String,
}

/// The key that the map with this id is kept under.
pub fn map_key(id: u32) -> String {
    format!("map/{id}")
}

fn monster_key(id: u32) -> String {
    format!("monster/{id}")
}

/// The page of the map that is kept under a key, from the site's top. Nothing if it is no map.
pub fn page_of(key: &str) -> Option<String> {
    let name = key.strip_prefix("map/")?;
    let listed = name.parse().ok().and_then(HuntingMap::with_id);
    Some(listed.map_or_else(|| format!("maps/view/?kept={name}"), HuntingMap::path))
}

/// The text of a [`Kept`].
#[derive(Serialize, Deserialize)]
struct KeptFile<E> {
    version: Version,
    image: KeptImage<E>,
}

#[derive(Serialize, Deserialize)]
struct KeptImage<E> {
    name: String,
    /// A map that is only a link is kept as an error, with `true` and the id of its target.
    export: Result<E, (bool, String)>,
    broken_link: Option<String>,
}

impl Image {
    /// Takes a map that has no id of its own for the one with this id.
    pub fn suppose_map(&mut self, id: u32) {
        if let Ok(Export::Map(map)) = &mut self.export
            && map.id.is_none()
        {
            map.id = Some(id);
            *map = std::mem::take(map).named();
        }
    }

    /// The form in which a browser keeps it.
    ///
    /// # Errors
    /// Why the export could not be read.
    pub fn kept(&self) -> Result<Kept, ImportError> {
        let export = match &self.export {
            Ok(export) => Ok(export),
            Err(ImportError::MapLink(target)) => Err((true, target.clone())),
            Err(error) => return Err(error.clone()),
        };
        let image =
            KeptImage { name: self.name.clone(), export, broken_link: self.broken_link.clone() };
        let text = file::compact(&KeptFile { version: Version::default(), image });
        // What has no id is told apart by its contents.
        let id = |id: Option<u32>| {
            id.map_or_else(|| format!("x{}", checksum(&text)), |id| id.to_string())
        };
        let name = &self.name;
        let (key, title) = match &self.export {
            Ok(Export::Map(map)) => (format!("map/{}", id(map.id)), map.title.clone()),
            Err(ImportError::MapLink(target)) if let Ok(own) = name.parse() => {
                (map_key(own), format!("Map {name}, a link to map {target}"))
            }
            Ok(Export::Monster(monster)) => {
                (format!("monster/{}", id(monster.id)), format!("Monster {name}"))
            }
            Ok(Export::MonsterNames(_)) => (MONSTER_NAMES.into(), "Monsters' names".into()),
            Ok(Export::SkillNames(_)) => (SKILL_NAMES.into(), "Skills' names".into()),
            Ok(Export::Skills(skills)) => (
                format!("skills/{}", id(skills.first().map(|skill| skill.id))),
                format!("Skills {name}"),
            ),
            Ok(Export::Set(export)) => {
                (format!("set/{}", export.set.key), format!("Weapon set {}", export.set.key))
            }
            Err(error) => return Err(error.clone()),
        };
        Ok(Kept { key, title, text })
    }

    /// Reads the text of a [`Kept`].
    pub fn from_kept(text: &str) -> Result<Self, ImportError> {
        let KeptFile { image: KeptImage { name, export, broken_link }, .. } =
            file::read_versioned(text, "it").map_err(|_| ImportError::DamagedCopy)?;
        let export = export.map_err(|(_, target)| ImportError::MapLink(target));
        Ok(Self { name, export, broken_link })
    }

    /// The keys of the exports that would complete it.
    fn needs(&self) -> Vec<String> {
        let with_names = |ids: Vec<u32>| {
            ids.into_iter().map(monster_key).chain([MONSTER_NAMES.into()]).collect()
        };
        match &self.export {
            Ok(Export::Map(map)) => with_names(map.spawns.iter().map(|&(id, ..)| id).collect()),
            Ok(Export::Monster(own)) => {
                with_names(own.link.iter().flat_map(|link| link.parse()).collect())
            }
            Ok(Export::Skills(_)) => vec![SKILL_NAMES.into()],
            Err(ImportError::MapLink(target)) => target.parse().into_iter().map(map_key).collect(),
            _ => Vec::new(),
        }
    }

    /// Its key, if it is something that another export can need.
    fn supplies(&self) -> Option<String> {
        match self.export.as_ref().ok()? {
            Export::Map(map) => map.id.map(map_key),
            Export::Monster(monster) => monster.id.map(monster_key),
            Export::MonsterNames(_) => Some(MONSTER_NAMES.into()),
            Export::SkillNames(_) => Some(SKILL_NAMES.into()),
            Export::Skills(_) | Export::Set(_) => None,
        }
    }
}

impl Library {
    /// The kept exports that complete those just brought, and that the library lacks. `fetch` gives
    /// the text that is kept under a key, if there is any.
    #[doc(hidden)]
    pub async fn kept_for<E>(
        &self,
        brought: &[&Image],
        fetch: impl AsyncFn(&str) -> Result<Option<String>, E>,
    ) -> Result<Vec<Image>, E> {
        let mut held: HashSet<_> = brought.iter().filter_map(|image| image.supplies()).collect();
        held.extend(self.maps.iter().filter_map(|map| map.id.map(map_key)));
        held.extend(self.monsters.iter().filter_map(|monster| monster.id.map(monster_key)));
        held.extend((!self.monster_names.is_empty()).then(|| MONSTER_NAMES.into()));
        held.extend((!self.skill_names.is_empty()).then(|| SKILL_NAMES.into()));
        gather(brought.iter().flat_map(|image| image.needs()).collect(), held, fetch).await
    }
}

/// Fetches the exports that are wanted, in order, and then whatever those need in turn.
async fn gather<E>(
    mut wanted: VecDeque<String>,
    mut held: HashSet<String>,
    fetch: impl AsyncFn(&str) -> Result<Option<String>, E>,
) -> Result<Vec<Image>, E> {
    let mut images = Vec::new();
    while let Some(key) = wanted.pop_front() {
        if held.insert(key.clone())
            && let Some(text) = fetch(&key).await?
        {
            let image = Image::from_kept(&text).unwrap_or_else(Image::refused);
            wanted.extend(image.needs());
            images.push(image);
        }
    }
    Ok(images)
}

/// A kept export and whatever completes it.
pub struct Gathering {
    key: String,
    /// Its own comes first.
    pub images: Vec<Image>,
}

impl Gathering {
    /// `fetch` gives the text that is kept under a key, if there is any.
    pub async fn of<E>(
        key: String,
        fetch: impl AsyncFn(&str) -> Result<Option<String>, E>,
    ) -> Result<Self, E> {
        Ok(Self { images: gather([key.clone()].into(), HashSet::new(), fetch).await?, key })
    }

    /// Nothing if the map is not kept.
    pub fn scenario(self) -> Result<Option<Scenario>, ImportError> {
        let (mut library, mut problem) = (Library::default(), None);
        for image in self.images {
            let reports = library.add_images("", vec![image]);
            problem = problem.or(reports.into_iter().find_map(|report| report.found.err()));
        }
        let Some(mut scenario) = library.scenario(0, 100) else {
            return problem.map_or(Ok(None), Err);
        };
        // A map that is a link has its own name, and another's terrain.
        let own =
            self.key.strip_prefix("map/").and_then(|id| HuntingMap::with_id(id.parse().ok()?));
        if let (Some(own), Some(ImportError::MapLink(_))) = (own, problem) {
            (scenario.title, scenario.alive) = (own.name.clone(), Some(own.alive));
        }
        Ok(Some(scenario))
    }
}
