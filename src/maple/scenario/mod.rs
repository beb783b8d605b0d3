//! A scene as people write, save and share it. These types are the schema of the scenario file,
//! which `docs/formats.md` describes.

mod attack;
mod backdrop;
mod character;
mod check;
mod crop;
mod demo;
pub mod guides;
mod ids;
mod item;
mod marks;
mod monster;
mod operations;
pub mod presets;
mod spawns;
mod story;
pub mod trials;
mod ways;

pub use attack::{AttackChoice, Loadout};
pub use backdrop::Backdrop;
pub use character::Character;
pub use demo::{demo, demo_of, usual_monster};
pub use item::Item;
pub use monster::Monster;
pub use ways::Aid;
pub(crate) use ways::{Joint, Passage};

use serde::{Deserialize, Serialize};

use crate::common::Result;
use crate::common::chat;
use crate::common::file::{self, Version, is_default};
use crate::maple::catalog::Figures;
use crate::maple::geometry::{Point, Rect, Stance};
use crate::maple::targeting::{Piece, PieceKind, Rules};

// A story's slides share a new field, unless it is added to `Slide` too.
/// A player, an attack, monsters and terrain, by the ids and names that files use.
///
/// Any value can be built. [`Answer::new`](crate::Answer::new) says what is wrong with one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub(crate) version: Version,
    /// Empty if there is none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// Empty if there is none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    /// The rules to follow.
    #[serde(default)]
    pub rules: Rules,
    /// Where the player stands.
    #[serde(default)]
    pub player: Stance,
    /// What the player uses.
    pub attack: AttackChoice,
    /// Other attacks to run on the same scene.
    #[serde(default, skip_serializing_if = "is_default")]
    pub compare: Vec<AttackChoice>,
    /// In arrival order.
    #[serde(default)]
    pub monsters: Vec<Monster>,
    /// How many of the monsters with a patrol exist at once, if not all of them.
    #[serde(skip_serializing_if = "is_default")]
    pub alive: Option<u32>,
    /// Platforms, walls and footholds.
    #[serde(default)]
    pub terrain: Vec<Piece>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) joints: Vec<Joint>,
    /// Ropes and ladders.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ropes: Vec<Rope>,
    /// The foot of each portal, where a player can come into the map.
    #[serde(default, skip_serializing_if = "is_default")]
    pub portals: Vec<Point>,
    /// The other places where a player can arrive, which are not drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) entrances: Vec<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) passages: Vec<Passage>,
    /// The part of the map that the game shows. A player cannot leave it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) bounds: Option<Rect>,
    /// What the player gets around with. Without it, they have what the job of their skill has.
    #[serde(skip_serializing_if = "is_default")]
    pub aid: Option<Aid>,
    /// Mesos on the ground.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drops: Vec<Point>,
    /// Text in the picture.
    #[serde(default, skip_serializing_if = "is_default")]
    pub labels: Vec<Label>,
    /// Measurements in the picture.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rulers: Vec<Ruler>,
    /// Arrows in the picture, each with its head at `to`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrows: Vec<Ruler>,
    /// Circles in the picture, each drawn across its two ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub circles: Vec<Ruler>,
    /// Its positions were marked on a screenshot, and so are good only to a few pixels.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_screenshot: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) backdrop: Option<Backdrop>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) slides: Vec<story::Slide>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) slide: usize,
    /// The part of the map to show. Without one, the view frames the action.
    #[serde(skip_serializing_if = "is_default")]
    pub view: Option<Rect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) imported: Figures,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) thinning: Option<spawns::Thinning>,
}

/// Text in the picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Label {
    /// The x of its middle.
    pub x: i32,
    /// The y of its middle.
    pub y: i32,
    /// What it says.
    pub text: String,
    /// The index of a monster that it points at.
    #[serde(skip_serializing_if = "is_default")]
    pub monster: Option<usize>,
}

impl Label {
    /// A label with its middle at `at`.
    pub fn new(at: Point, text: impl Into<String>) -> Self {
        Self { x: at.x, y: at.y, text: text.into(), monster: None }
    }

    pub(crate) fn at(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// A line in the picture that says how long it is. An arrow and a circle have the same two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruler {
    /// Its first end.
    pub from: Point,
    /// Its second end.
    pub to: Point,
}

/// A rope or a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rope {
    /// Where it hangs.
    pub x: i32,
    /// The y of its top.
    pub top: i32,
    /// The y of its bottom.
    pub bottom: i32,
    /// It is a ladder.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ladder: bool,
}

impl Rope {
    pub(crate) fn bounds(self) -> Rect {
        Rect::spanning(Point::new(self.x, self.top), Point::new(self.x, self.bottom))
    }
}

impl Scenario {
    /// The player alone at (0, 0), facing right.
    pub fn new(attack: AttackChoice) -> Self {
        Self { attack, ..Self::default() }
    }

    /// Adds a monster, which arrives after those already there.
    #[must_use]
    pub fn with_monster(mut self, monster: Monster) -> Self {
        self.monsters.push(monster);
        self
    }

    /// Adds a floor, which may slope.
    #[must_use]
    pub fn with_platform(mut self, from: Point, to: Point) -> Self {
        self.terrain.push(Piece::new(PieceKind::Platform, from, to));
        self
    }

    /// Adds a wall that rises `height` pixels from `foot`.
    #[must_use]
    pub fn with_wall(mut self, foot: Point, height: i32) -> Self {
        let top = Point::new(foot.x, foot.y.saturating_sub(height));
        self.terrain.push(Piece::new(PieceKind::Wall, top, foot));
        self
    }

    /// Reads and checks a scenario file, in any of the forms that people type and save.
    ///
    /// # Errors
    /// The first thing that is wrong, with its place in the file.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        Self::from_json(&chat::json_in(&file::decode(bytes)?)?)
    }

    pub(crate) fn from_json(json: &str) -> Result<Self> {
        file::read_versioned::<Self>(json, "a scenario")?.tidied()
    }

    /// The scenario as a file that [`Scenario::from_file`] reads back the same.
    pub fn to_file(&self) -> String {
        file::pretty_within(self, crate::common::limits::FILE_BYTES)
    }

    /// A map of our own design, with monsters that walk.
    pub fn example_map() -> Self {
        serde_json::from_str(include_str!("../../../data/example-map.json"))
            .expect("the data is tested")
    }

    /// Whether any monster walks.
    pub fn has_patrols(&self) -> bool {
        self.monsters.iter().any(|monster| monster.patrol.is_some())
    }

    /// Whether flyers with patrols are all that live here, besides occasional monsters.
    pub(crate) fn has_only_flyers(&self) -> bool {
        let mut ordinary = self.monsters.iter().filter(|monster| !monster.occasional).peekable();
        ordinary.peek().is_some() && ordinary.all(|monster| monster.roams(&self.imported))
    }

    /// Only what decides where to stand, so that moving the player or a label asks nothing new.
    #[doc(hidden)]
    #[must_use]
    pub fn for_search(&self) -> Self {
        Self {
            title: String::new(),
            note: String::new(),
            player: Stance::default(),
            compare: Vec::new(),
            labels: Vec::new(),
            rulers: Vec::new(),
            arrows: Vec::new(),
            circles: Vec::new(),
            slides: Vec::new(),
            slide: 0,
            view: None,
            thinning: None,
            ..self.clone()
        }
    }

    /// The scenario's own attack, and then those compared with it.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = &AttackChoice> {
        std::iter::once(&self.attack).chain(&self.compare)
    }

    /// Keeps the monsters with these indexes, in this order. Labels go on pointing at the same ones.
    pub(crate) fn keep_monsters(&mut self, kept: &[usize]) {
        self.monsters = kept.iter().map(|&index| self.monsters[index].clone()).collect();
        for label in &mut self.labels {
            label.monster =
                label.monster.and_then(|old| kept.iter().position(|&index| index == old));
        }
    }

    /// Forgets imported figures that nothing uses, so that they do not weigh down files and links.
    pub(crate) fn drop_unused_imports(&mut self) {
        let Figures { mut monsters, mut skills, mut sets } = std::mem::take(&mut self.imported);
        let attacks = || self.attacks_on_any_slide();
        monsters.retain(|kind| {
            self.monsters_on_any_slide().any(|one| one.imported && one.id == Some(kind.id))
        });
        skills
            .retain(|skill| attacks().any(|one| one.imported_skill && one.skill == Some(skill.id)));
        sets.retain(|set| {
            attacks().any(|one| one.imported_set && one.set.as_ref() == Some(&set.key))
        });
        self.imported = Figures { monsters, skills, sets };
    }
}
