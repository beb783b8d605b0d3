//! The values of a scene that are ticked, or picked from a list.

use super::bodies::BodySetting;
use super::fields::{BoxId, at};
use crate::common::{Facing, Result};
use crate::lab::scene::{
    BodyBoxId, BoxForm, Draft, Fighter, HitBox, Judge, Kind, Level, Move, Search, Span, Stance,
    Status,
};

/// A new value for one of them.
#[derive(Clone, Debug)]
pub enum Setting {
    FriendlyFire(bool),
    Judge(Judge),
    /// Whether the layer `own` tests against the layer `other`.
    Mask {
        own: usize,
        other: usize,
        tests: bool,
    },
    Fighter(usize, FighterSetting),
    Move(usize, MoveSetting),
    Box(BoxId, BoxSetting),
    Body(BodyBoxId, BodySetting),
    /// Whether a row of the attack table launches.
    Launch(usize, bool),
    WallLayer(usize, String),
}

impl Setting {
    pub(super) fn apply(self, scene: &mut Draft) -> Result<()> {
        match self {
            Self::FriendlyFire(is_on) => scene.friendly_fire = is_on,
            Self::Judge(judge) => scene.network.judge = judge,
            Self::Mask { own, other, tests } => {
                let other = at(&mut scene.layers, other)?.0.clone();
                let (_, mask) = at(&mut scene.layers, own)?;
                mask.retain(|name| *name != other);
                if tests {
                    mask.push(other);
                }
            }
            Self::Fighter(index, setting) => setting.apply(at(&mut scene.fighters, index)?)?,
            Self::Move(index, setting) => setting.apply(at(&mut scene.moves, index)?),
            Self::Box(id, setting) => {
                setting.apply(at(&mut at(&mut scene.moves, id.action)?.boxes, id.index)?)
            }
            Self::Body(id, setting) => setting.apply(scene, id)?,
            Self::Launch(index, is_on) => at(&mut scene.attacks, index)?.launch = is_on,
            Self::WallLayer(index, layer) => at(&mut scene.walls, index)?.layer = Some(layer),
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub enum FighterSetting {
    Facing(Facing),
    Stance(Stance),
    Layer(String),
    Armed(bool),
    Dummy(bool),
    /// The name of the move that one of its acts performs.
    ActMove(usize, String),
    /// Whether a status holds at all.
    Holds(Status, bool),
}

impl FighterSetting {
    fn apply(self, fighter: &mut Fighter) -> Result<()> {
        match self {
            Self::Facing(facing) => fighter.facing = facing,
            Self::Stance(stance) => fighter.stance = stance,
            Self::Layer(layer) => fighter.layer = Some(layer),
            Self::Armed(is_on) => fighter.armed = is_on,
            Self::Dummy(is_on) => fighter.dummy = is_on,
            Self::ActMove(index, name) => at(&mut fighter.named_acts, index)?.name = name,
            Self::Holds(status, is_on) => *fighter.span_mut(status) = is_on.then_some(Span::ALWAYS),
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub enum MoveSetting {
    Search(Search),
    WallCheck(bool),
    HitOnce(bool),
}

impl MoveSetting {
    fn apply(self, action: &mut Move) {
        match self {
            Self::Search(search) => action.search = search,
            Self::WallCheck(is_on) => action.wall_check = is_on,
            Self::HitOnce(is_on) => action.hit_once = is_on,
        }
    }
}

#[derive(Clone, Debug)]
pub enum BoxSetting {
    Kind(Kind),
    Level(Level),
    /// One bit of the flags.
    Flag(u32, bool),
    Bone(String),
    SecondBone(String),
    Layer(String),
    /// `None` keeps a shape that only a file can give.
    Form(Option<BoxForm>),
}

impl BoxSetting {
    fn apply(self, hit_box: &mut HitBox) {
        match self {
            Self::Kind(kind) => hit_box.kind = Some(kind),
            Self::Level(level) => hit_box.level = level,
            Self::Flag(bit, is_on) => {
                let flags = hit_box.flags.get_or_insert_default();
                flags.0 = if is_on { flags.0 | bit } else { flags.0 & !bit };
            }
            Self::Bone(bone) => hit_box.bone = bone,
            Self::SecondBone(bone) => hit_box.second_bone = bone,
            Self::Layer(layer) => hit_box.layer = Some(layer),
            Self::Form(Some(form)) => hit_box.set_form(form),
            Self::Form(None) => {}
        }
    }
}
