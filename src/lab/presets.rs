//! The examples in `data/lab/presets.json`. Each is one scene, with a few settings that differ
//! before and after.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Scene;
use super::scene::{
    ATTACK_LAYER, Comparison, Draft, Flags, HurtBox, Judge, Search, Side, Stance, Volume, When,
};
use crate::common::file;

/// A lesson, as a scene before and after one change.
#[derive(Clone, Debug, Deserialize)]
pub struct Preset {
    /// A short name that stays the same.
    pub key: String,
    scene: Draft,
    before: Variant,
    after: Variant,
}

#[derive(Clone, Debug, Deserialize)]
struct Variant {
    label: String,
    set: Vec<Setting>,
}

/// Something that a lesson changes, in the first move, its first box or the second fighter.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Setting {
    Search(Search),
    WallCheck(bool),
    HitOnce(bool),
    Shape(Volume),
    Flags(u32),
    /// For each box in turn.
    Juggles(Vec<i64>),
    /// Of the second move's first box.
    Reflect(i64),
    Hurt(Option<Vec<HurtBox>>),
    Dodge(When),
    Parry(When),
    Stance(Stance),
    AttackMask(Vec<String>),
    FriendlyFire(bool),
    Judge(Judge),
}

impl Setting {
    /// Gives nothing if the scene no longer has the part that this sets.
    fn apply(self, scene: &mut Draft) -> Option<()> {
        let action = scene.moves.first_mut();
        let defender = scene.fighters.get_mut(1);
        match self {
            Self::Search(search) => action?.search = search,
            Self::WallCheck(on) => action?.wall_check = on,
            Self::HitOnce(on) => action?.hit_once = on,
            Self::Shape(shape) => action?.boxes.first_mut()?.shape = Some(shape),
            Self::Flags(bits) => action?.boxes.first_mut()?.flags = Some(Flags(bits)),
            Self::Juggles(juggles) => {
                let boxes = action?.boxes.get_mut(..juggles.len())?;
                boxes.iter_mut().zip(juggles).for_each(|(own, juggle)| own.juggle = juggle);
            }
            Self::Reflect(kind) => scene.moves.get_mut(1)?.boxes.first_mut()?.reflect = kind,
            Self::Hurt(boxes) => defender?.hurt = boxes,
            Self::Dodge(when) => defender?.dodge = when,
            Self::Parry(when) => defender?.parry = when,
            Self::Stance(stance) => defender?.stance = stance,
            Self::AttackMask(mask) => scene.layers.push((ATTACK_LAYER.into(), mask)),
            Self::FriendlyFire(on) => scene.friendly_fire = on,
            Self::Judge(judge) => scene.network.judge = judge,
        }
        Some(())
    }
}

impl Variant {
    /// Nothing if the settings do not fit the scene.
    fn applied_to(&self, scene: &Draft) -> Option<Scene> {
        let mut scene = scene.clone();
        self.set.iter().try_for_each(|setting| setting.clone().apply(&mut scene))?;
        scene.checked().ok()
    }
}

impl Preset {
    /// The lesson's title.
    pub fn title(&self) -> &str {
        &self.scene.title
    }

    /// The scene with the problem.
    pub fn before(&self) -> Scene {
        self.scene_of(&self.before)
    }

    /// The scene with the change.
    pub fn after(&self) -> Scene {
        self.scene_of(&self.after)
    }

    /// Both scenes in one, as if a user had pinned the first and then made the second.
    #[doc(hidden)]
    pub fn lesson(&self, shown: Side) -> Scene {
        let (before, after) = (self.before.label.clone(), self.after.label.clone());
        let comparison =
            Comparison { shown: Side::After, before, after, other: self.before().draft() };
        let mut both = Draft { comparison: Some(comparison.into()), ..self.after().draft() };
        both.show(shown);
        both.checked().expect("both sides of every preset are tested")
    }

    fn scene_of(&self, side: &Variant) -> Scene {
        side.applied_to(&self.scene).expect("both sides of every preset are tested")
    }
}

/// Every example, in the order that the page lists them. Later releases may add to these.
pub fn presets() -> &'static [Preset] {
    static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
        file::read(include_str!("../../data/lab/presets.json")).expect("every preset is tested")
    });
    &PRESETS
}
