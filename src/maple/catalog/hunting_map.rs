use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{MonsterKind, catalog};

pub(crate) const MAPS_JSON: &str = include_str!("../../../data/maps.json");

/// A map with monsters on it. Hitlens ships no terrain, since none is openly licensed.
///
/// ```
/// let map = hitlens::catalog::HuntingMap::with_id(10005060).unwrap();
/// assert_eq!(map.name, "Ant Tunnel I");
/// assert!(map.kinds().any(|kind| kind.name == "Zombie Mushroom"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub monsters: Vec<u32>,
}

impl HuntingMap {
    /// Every one, by id.
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct MapsFile {
            maps: Vec<HuntingMap>,
        }
        static ALL: LazyLock<MapsFile> =
            LazyLock::new(|| serde_json::from_str(MAPS_JSON).expect("the data is tested"));
        &ALL.maps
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
