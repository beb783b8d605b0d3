use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{MonsterKind, catalog};
use crate::common::file::is_default;

const MAPS_JSON: &str = include_str!("../../../data/maps.json");

/// A map with monsters on it. Hitlens ships no terrain, since none is openly licensed.
///
/// ```
/// let map = hitlens::catalog::HuntingMap::with_id(10005060).unwrap();
/// assert_eq!(map.name, "Ant Tunnel I");
/// assert!(map.kinds().any(|kind| kind.name == "Zombie Mushroom"));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HuntingMap {
    /// The game's id for it.
    pub id: u32,
    /// Two maps can have one name.
    pub name: String,
    /// The line that the game shows above its name.
    pub street: String,
    /// Such as Victoria Island.
    pub region: String,
    /// An estimate of how many monsters exist at once.
    pub alive: u32,
    /// The ids of the kinds of monster on it.
    #[serde(default)]
    pub monsters: Vec<u32>,
    /// The game's spawn rate for it.
    pub rate: f64,
    /// How many spawn points each kind of monster has, by id.
    pub spawns: BTreeMap<u32, u32>,
    /// The seconds before a monster returns, for each kind whose every spawn waits a minute or more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub timed: BTreeMap<u32, u32>,
    /// Its three most crowded floors, where the first beta's still match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub floors: Vec<CrowdedFloor>,
    /// The version of the game that added it, if it was not there at the release.
    #[serde(skip_serializing_if = "is_default")]
    pub since: Option<String>,
    /// v2.0.0 changed its footholds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain_changed: bool,
    /// It is for a tutorial, a quest or an event. This is model-labelled, from its name and monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_for_training: bool,
}

/// One floor of a map, without its shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CrowdedFloor {
    /// In pixels.
    pub width: i32,
    /// How many ordinary spawns of each kind walk there, by id.
    pub spawns: BTreeMap<u32, u32>,
}

impl HuntingMap {
    /// Every one, by id.
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct MapsFile {
            maps: Vec<HuntingMap>,
        }
        static ALL: LazyLock<Vec<HuntingMap>> = LazyLock::new(|| {
            let MapsFile { mut maps } =
                serde_json::from_str(MAPS_JSON).expect("the data is tested");
            for map in &mut maps {
                map.monsters = map.spawns.keys().copied().collect();
            }
            maps
        });
        &ALL
    }

    /// The map with this id.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        Self::all().iter().find(|map| map.id == id)
    }

    /// Its kinds of monster.
    pub fn kinds(&self) -> impl Iterator<Item = &'static MonsterKind> {
        self.monsters.iter().filter_map(|&id| catalog().monster(id))
    }

    /// The address of its page, from the site's top.
    pub(crate) fn path(&self) -> String {
        format!("maps/{}/", self.id)
    }
}
