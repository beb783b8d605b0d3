//! Exports as a browser keeps them: read once, and stored in a small form under a key.
//!
//! That form is an export as JSON, so a field that is added to any export needs a default.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::export::Export;
use super::map::MapExport;
use super::{Image, ImportError, Library, MapNames, read_export};
use crate::common::file::{self, Version};
use crate::common::link::checksum;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;

/// The key of the table of maps' names.
pub const MAP_NAMES: &str = "names/maps";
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

/// The listed map whose key this is.
pub fn listed_under(key: &str) -> Option<&'static HuntingMap> {
    HuntingMap::with_id(key.strip_prefix("map/")?.parse().ok()?)
}

/// The page of the map that is kept under a key, from the site's top. Nothing if it is no map.
pub fn page_of(key: &str) -> Option<String> {
    let name = key.strip_prefix("map/")?;
    Some(listed_under(key).map_or_else(|| format!("maps/view/?kept={name}"), HuntingMap::path))
}

/// Why a service's reply is of no use, in words that follow the service's name.
#[derive(Debug, thiserror::Error)]
pub enum WrongReply {
    #[error("its reply is not {0}")]
    OtherMap(String),
    #[error("its reply could not be read as a map ({0})")]
    Unreadable(String),
}

impl Kept {
    /// What the service at `host` sent when it was asked for a map.
    pub fn from_reply(
        bytes: &[u8],
        asked_for: &HuntingMap,
        host: &str,
    ) -> Result<Self, WrongReply> {
        let refusal = |error: ImportError| match error {
            ImportError::OtherMap { name, reason } => {
                WrongReply::OtherMap(format!("{name}, since {reason}"))
            }
            _ => {
                // The rest of the reader's message is advice for someone who has made an export.
                let message = error.to_string();
                let cause = message.split(". ").next().unwrap_or_default();
                WrongReply::Unreadable(cause.into())
            }
        };
        let mut image = read_export("reply", bytes).swap_remove(0);
        image.check_map(Some(asked_for.id)).map_err(refusal)?;
        if let Ok(Export::Map(map)) = &mut image.export {
            map.service = Some(host.into());
        }
        match image.kept().map_err(refusal)? {
            kept if kept.key == map_key(asked_for.id) => Ok(kept),
            _ => Err(WrongReply::OtherMap(asked_for.name.clone())),
        }
    }
}

impl MapNames {
    /// Reads the text that is kept under [`MAP_NAMES`]. A damaged one names nothing.
    pub fn from_kept(text: &str) -> Self {
        match Image::from_kept(text).and_then(|image| image.export) {
            Ok(Export::MapNames(names)) => names,
            _ => Self::default(),
        }
    }
}

impl MapExport {
    /// The id that it is kept under. Another map never takes a listed one's place.
    fn key_id(&self) -> Option<u32> {
        self.id.filter(|&id| HuntingMap::with_id(id).is_none() || self.listed().is_some())
    }

    /// Gives it a listed map's id and name, if it is that map.
    fn take_for(&mut self, listed: &HuntingMap) -> Result<(), ImportError> {
        self.check_against(listed)?;
        self.id = Some(listed.id);
        *self = std::mem::take(self).named();
        Ok(())
    }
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
    /// Holds a map against the listed one that has its id. One that has no id is held against the
    /// `supposed` one, and becomes that if it fits.
    ///
    /// # Errors
    /// Why it is not that map. It can still be kept and opened, as a map that is not listed.
    pub fn check_map(&mut self, supposed: Option<u32>) -> Result<(), ImportError> {
        let Ok(Export::Map(map)) = &mut self.export else { return Ok(()) };
        map.id.or(supposed).and_then(HuntingMap::with_id).map_or(Ok(()), |one| map.take_for(one))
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
            Ok(Export::Map(map)) => (format!("map/{}", id(map.key_id())), map.title.clone()),
            Ok(Export::MapNames(_)) => (MAP_NAMES.into(), "Maps' names".into()),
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
        let export = match export {
            // The list may have changed since it was kept.
            Ok(Export::Map(map)) => Ok(Export::Map(map.named())),
            other => other.map_err(|(_, target)| ImportError::MapLink(target)),
        };
        Ok(Self { name, export, broken_link })
    }

    /// The keys of the exports that would complete it.
    fn needs(&self) -> Vec<String> {
        let with_names = |ids: Vec<u32>| {
            ids.into_iter().map(monster_key).chain([MONSTER_NAMES.into()]).collect()
        };
        match &self.export {
            Ok(Export::Map(map)) => {
                let mut keys: Vec<_> = with_names(map.spawns.iter().map(|&(id, ..)| id).collect());
                keys.extend(map.listed().is_none().then(|| MAP_NAMES.into()));
                keys
            }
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
            Export::Map(map) => map.key_id().map(map_key),
            Export::MapNames(_) => Some(MAP_NAMES.into()),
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
        held.extend(self.maps.iter().filter_map(|map| map.key_id().map(map_key)));
        held.extend((self.map_names.count() > 0).then(|| MAP_NAMES.into()));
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

    /// The host of the service that the map came from, unless it came as a file.
    pub fn service(&self) -> Option<String> {
        match &self.images.first()?.export {
            Ok(Export::Map(map)) => map.service.clone(),
            _ => None,
        }
    }

    /// A map that is kept in a listed one's place without being it, under the key where it belongs.
    pub fn misfiled(&self) -> Option<Kept> {
        listed_under(&self.key)?;
        self.images.first()?.kept().ok().filter(|kept| kept.key != self.key)
    }

    /// Nothing if the map is not kept.
    pub fn scenario(self) -> Result<Option<Scenario>, ImportError> {
        let (mut library, mut problem) = (Library::default(), None);
        for mut image in self.images {
            // A map that is a link has its own name, and another's terrain.
            if let (Ok(Export::Map(map)), Some(own)) = (&mut image.export, listed_under(&self.key))
            {
                if problem.is_some() {
                    map.own_name = Some(own.name.clone());
                }
                map.take_for(own)?;
            }
            let reports = library.add_images("", vec![image]);
            problem = problem.or(reports.into_iter().find_map(|report| report.found.err()));
        }
        match library.scenario(0, 100) {
            None => problem.map_or(Ok(None), Err),
            found => Ok(found),
        }
    }
}
