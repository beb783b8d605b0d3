//! The examples in `data/lab/presets.json`. Each is one scene, with a few values that differ before and after.

use std::sync::LazyLock;

use super::Scene;
use super::scene::fields::Read;
use crate::json::{self, Field, Json};

/// A lesson, as a scene before and after one change.
#[derive(Clone, Debug)]
pub struct Preset {
    /// A short name that stays the same.
    pub key: String,
    pub(crate) scene: Scene,
    pub(crate) sides: [Side; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub label: String,
    /// Values for the scene's file, by paths such as `moves.0.search`.
    values: Json<'static>,
}

impl Side {
    /// Sets this side's values in a scene, which the user may have edited.
    pub(crate) fn applied_to(&self, scene: &Scene) -> Read<Scene> {
        scene.with(self.values.members().iter().map(|(path, value)| (path.as_ref(), value.clone())).collect())
    }
}

impl Preset {
    fn read(entry: &Json<'static>) -> Read<Self> {
        let field = Field::root(entry);
        let side = |key| {
            let values = entry.get(key).and_then(|side| side.get("set")).cloned().unwrap_or(Json::Null);
            Read::Ok(Side { label: field.get(key).get("label").text()?, values })
        };
        Ok(Self {
            key: field.get("key").text()?,
            scene: Scene::read(&field.get("scene"))?,
            sides: [side("before")?, side("after")?],
        })
    }

    /// The scene with the problem.
    pub fn before(&self) -> Scene {
        self.side(0)
    }

    /// The scene with the change.
    pub fn after(&self) -> Scene {
        self.side(1)
    }

    fn side(&self, side: usize) -> Scene {
        self.sides[side].applied_to(&self.scene).expect("both sides of every preset are tested")
    }
}

/// Every example, in the order that the page lists them. Later releases may add to these.
pub fn presets() -> &'static [Preset] {
    static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
        let Ok(Json::List(entries)) = json::parse(include_str!("../../data/lab/presets.json")) else { return Vec::new() };
        entries.iter().map(Preset::read).collect::<Read<_>>().expect("every preset is tested")
    });
    &PRESETS
}
