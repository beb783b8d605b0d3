//! The parts of a page that respond. The generator writes each island into its page, and the browser
//! reads it back and replaces the HTML with the live component.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::ui::{dom, page_notices};
use crate::maple::catalog::{HuntingMap, Job, MonsterKind, Skill, Weapon, catalog};
use crate::maple::scenario::guides::{Guide, guides};
use crate::maple::scenario::presets::{Preset, presets};
use crate::maple::targeting::Step;

/// A live component with its props. The variant says which WASM program has it.
#[derive(Clone, Serialize, Deserialize)]
pub enum Island {
    Content(ContentIsland),
    Sandbox(SandboxIsland),
    Lab {
        /// It is in a frame on another site, where it is only read.
        is_framed: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum ContentIsland {
    MyClass,
    FirstScene,
    FeaturedSkills,
    WeaponReaches,
    Class(#[serde(with = "by_index")] &'static Job),
    Skills,
    Skill(#[serde(with = "by_index")] &'static Skill),
    Weapons,
    Weapon(#[serde(with = "by_index")] &'static Weapon),
    Monsters,
    Monster(#[serde(with = "by_index")] &'static MonsterKind),
    SideBySide,
    Reach,
    Search,
    ThreeQuestions,
    Guides,
    Guide(#[serde(with = "by_index")] &'static Guide),
    /// A scene in the rules, as far as one step.
    Preset(#[serde(with = "by_index")] &'static Preset, Step),
    Trials,
    Embed,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum SandboxIsland {
    Editor,
    Maps(TerrainOffer),
    Map(MapSubject, TerrainOffer),
}

impl From<ContentIsland> for Island {
    fn from(island: ContentIsland) -> Self {
        Self::Content(island)
    }
}

impl From<SandboxIsland> for Island {
    fn from(island: SandboxIsland) -> Self {
        Self::Sandbox(island)
    }
}

/// Which map a page is about.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum MapSubject {
    Listed(#[serde(with = "by_index")] &'static HuntingMap),
    Example,
    /// A link's scene, or a kept map that the list does not have.
    InAddress,
}

impl MapSubject {
    /// The address of the page that is this map's alone, from the site's top.
    pub fn own_path(self) -> Option<String> {
        match self {
            Self::Listed(map) => Some(map.path()),
            Self::Example => Some("maps/example/".into()),
            Self::InAddress => None,
        }
    }
}

/// Where a page may get terrain that the browser does not have.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TerrainOffer {
    /// The ids of the page's maps that the site itself serves.
    pub hosted: Vec<u32>,
    pub service: Option<MapService>,
}

impl TerrainOffer {
    /// The address of the site's own copy of a map, from the site's top.
    pub fn hosted_path(map: &HuntingMap) -> String {
        format!("{}terrain.json", map.path())
    }
}

/// Another site that has maps, which is asked only once the user has said that it may be.
#[derive(Clone, Serialize, Deserialize)]
pub struct MapService {
    /// What comes before a map's id in its address.
    pub prefix: String,
    pub origin: String,
}

impl MapService {
    /// The largest reply that is read. A real one is under 0.2 of a megabyte.
    pub const MOST_MEGABYTES: usize = 5;

    pub fn address_of(&self, map: u32) -> String {
        format!("{}{map}", self.prefix)
    }

    /// What users know it by.
    pub fn host(&self) -> &str {
        self.origin.split_once("://").map_or(&self.origin, |(_, host)| host)
    }
}

/// Replaces the HTML of each island on the page with what `view` makes of it.
pub fn take_over<V: IntoView + 'static>(view: fn(Island) -> V) {
    // `boot.js` can still show a message when this code cannot.
    std::panic::set_hook(Box::new(|panic| {
        dom::announce("hitlens:panic", &panic.to_string().into())
    }));
    let hosts = document().query_selector_all("[data-island]").expect("the selector is valid");
    for host in (0..hosts.length()).filter_map(|index| hosts.item(index)) {
        let host: HtmlElement = host.unchecked_into();
        let island = serde_json::from_str(&host.dataset().get("island").unwrap_or_default())
            .expect("a page names the program that was built with it");
        host.set_text_content(None);
        leptos::mount::mount_to(host, move || view(island)).forget();
    }
    page_notices::show(page_notices::AddressProblems);
}

/// An entry in one of the lists in `data/`.
trait Listed: Sized + 'static {
    fn list() -> &'static [Self];
}

impl Listed for Job {
    fn list() -> &'static [Self] {
        Self::all()
    }
}

impl Listed for Skill {
    fn list() -> &'static [Self] {
        catalog().skills()
    }
}

impl Listed for Weapon {
    fn list() -> &'static [Self] {
        catalog().weapons()
    }
}

impl Listed for MonsterKind {
    fn list() -> &'static [Self] {
        catalog().monsters()
    }
}

impl Listed for Guide {
    fn list() -> &'static [Self] {
        guides()
    }
}

impl Listed for Preset {
    fn list() -> &'static [Self] {
        presets()
    }
}

impl Listed for HuntingMap {
    fn list() -> &'static [Self] {
        Self::all()
    }
}

/// A page and its program are built from the same lists, so an entry's index is enough to name it.
mod by_index {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::Listed;

    pub fn serialize<T: Listed, S: Serializer>(entry: &&T, out: S) -> Result<S::Ok, S::Error> {
        let index = T::list().element_offset(entry);
        index
            .ok_or_else(|| ser::Error::custom("it is a copy, and not the list's own"))?
            .serialize(out)
    }

    pub fn deserialize<'de, T: Listed, D: Deserializer<'de>>(
        input: D,
    ) -> Result<&'static T, D::Error> {
        T::list()
            .get(usize::deserialize(input)?)
            .ok_or_else(|| de::Error::custom("it is not listed"))
    }
}
