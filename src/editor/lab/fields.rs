//! The values of a scene that the lab's text boxes show. A field that is left blank takes its default.

use super::bodies::BodyField;
use super::move_fields::{BoxField, MoveField};
use super::typed_text::{length, number, text_of};
use crate::common::{InputError, Result, file};
use crate::lab::geometry::units;
use crate::lab::limits;

use crate::lab::scene::{
    Attack, BodyBoxId, Draft, Fighter, HitBox, NamedAct, Reaction, Span, Status, Wall,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    Ticks,
    Latency,
    RewindLimit,
    /// In milliseconds.
    Reaction,
    /// A name for a layer to add. It always reads as blank.
    NewLayer,

    /// How far ahead of its attacker a fighter starts.
    Distance(usize),
    Fighter(usize, FighterField),
    Move(usize, MoveField),
    /// Changing it changes the acts that name it too.
    MoveName(usize),
    /// In degrees from rest: a fighter's bone, at a frame of a move.
    Angle {
        fighter: usize,
        bone: usize,
        action: usize,
        frame: i64,
    },
    Box(BoxId, BoxField),
    Body(BodyBoxId, BodyField),
    Attack(usize, AttackField),
    Wall(usize, WallField),
}

/// A hit box, by its move and its place in that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxId {
    pub action: usize,
    pub index: usize,
}

impl BoxId {
    pub fn of(self, scene: &Draft) -> Option<&HitBox> {
        scene.moves.get(self.action)?.boxes.get(self.index)
    }
}

pub(super) fn at<T>(list: &mut [T], index: usize) -> Result<&mut T> {
    list.get_mut(index).ok_or_else(|| InputError::because("the scene no longer has this"))
}

impl Field {
    pub(super) fn read(self, scene: &Draft) -> Option<String> {
        Some(match self {
            Self::Title => scene.title.clone(),
            Self::Ticks => text_of(scene.ticks),
            Self::Latency => scene.network.latency.to_string(),
            Self::RewindLimit => text_of(scene.network.rewind_limit),
            Self::Reaction => scene.reaction.ms.to_string(),
            Self::NewLayer => String::new(),
            Self::Distance(index) => units(scene.distance_of(index)?),
            Self::MoveName(index) => scene.moves.get(index)?.name.clone(),
            Self::Angle { fighter, bone, action, frame } => {
                let name = &scene.fighters.get(fighter)?.body.bones.get(bone)?.name;
                scene.moves.get(action)?.key_at(name, frame).pose().angle.to_string()
            }
            Self::Fighter(index, field) => field.read(scene.fighters.get(index)?),
            Self::Move(index, field) => field.read(scene.moves.get(index)?),
            Self::Box(id, field) => field.read(id.of(scene)?),
            Self::Body(id, field) => field.read(scene, id)?,
            Self::Attack(index, field) => field.read(scene.attacks.get(index)?),
            Self::Wall(index, field) => field.read(scene.walls.get(index)?),
        })
    }

    pub(super) fn write(self, scene: &mut Draft, text: &str) -> Result<()> {
        match self {
            Self::Title => scene.title = text.into(),
            Self::Ticks => scene.ticks = number(text)?,
            Self::Latency => scene.network.latency = number(text)?.unwrap_or(0),
            Self::RewindLimit => scene.network.rewind_limit = number(text)?,
            Self::Reaction => scene.reaction.ms = number(text)?.unwrap_or(Reaction::default().ms),
            Self::NewLayer if text.trim().is_empty() => {}
            Self::NewLayer => {
                scene.layers.push((text.trim().into(), Vec::new()));
                let names: Vec<_> = scene.layers.iter().map(|(name, _)| name.as_str()).collect();
                file::named::check_names(&names)?;
            }
            Self::Distance(index) => {
                if let Some(distance) = length(text)? {
                    scene.set_distance(index, distance);
                }
            }
            Self::MoveName(index) => {
                let old = std::mem::replace(&mut at(&mut scene.moves, index)?.name, text.into());
                let acts = scene.fighters.iter_mut().flat_map(|fighter| &mut fighter.named_acts);
                acts.filter(|act| act.name == old).for_each(|act| act.name = text.into());
            }
            Self::Angle { fighter, bone, action, frame } => {
                let body = at(&mut scene.fighters, fighter)?.body.clone();
                if let Some(bone) = body.bones.get(bone) {
                    at(&mut scene.moves, action)?.set_angle(
                        &bone.name,
                        frame,
                        number(text)?.unwrap_or(0),
                    );
                }
            }
            Self::Fighter(index, field) => field.write(at(&mut scene.fighters, index)?, text)?,
            Self::Move(index, field) => field.write(at(&mut scene.moves, index)?, text)?,
            Self::Box(id, field) => {
                field.write(at(&mut at(&mut scene.moves, id.action)?.boxes, id.index)?, text)?
            }
            Self::Body(id, field) => field.write(scene, id, text)?,
            Self::Attack(index, field) => field.write(at(&mut scene.attacks, index)?, text)?,
            Self::Wall(index, field) => field.write(at(&mut scene.walls, index)?, text)?,
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FighterField {
    Name,
    X,
    Y,
    Team,
    Juggle,
    Health,
    Poise,
    /// The start of one of its acts.
    ActTick(usize),

    From(Status),
    Until(Status),
}

impl FighterField {
    fn read(self, fighter: &Fighter) -> String {
        match self {
            Self::Name => fighter.name.clone(),
            Self::X => units(fighter.x),
            Self::Y => units(fighter.y),
            Self::Team => fighter.team.clone(),
            Self::Juggle => text_of(fighter.juggle),
            Self::Health => text_of(fighter.health),
            Self::Poise => fighter.poise.to_string(),
            Self::ActTick(index) => text_of(fighter.named_acts.get(index).map(|act| act.tick)),
            Self::From(status) => {
                text_of(fighter.span(status).map(|span| span.from).filter(|&tick| tick != 0))
            }
            Self::Until(status) => text_of(
                fighter.span(status).map(|span| span.until).filter(|&tick| tick != limits::TICKS),
            ),
        }
    }

    fn write(self, fighter: &mut Fighter, text: &str) -> Result<()> {
        match self {
            Self::Name => fighter.name = text.into(),
            Self::X => fighter.x = length(text)?.unwrap_or(0),
            Self::Y => fighter.y = length(text)?.unwrap_or(0),
            Self::Team => fighter.team = text.into(),
            Self::Juggle => fighter.juggle = number(text)?,
            Self::Health => fighter.health = number(text)?,
            Self::Poise => fighter.poise = number(text)?.unwrap_or(0),
            Self::ActTick(index) => {
                let tick = number(text)?.unwrap_or(0);
                let is_taken =
                    |(other, act): (usize, &NamedAct)| other != index && act.tick == tick;
                if fighter.named_acts.iter().enumerate().any(is_taken) {
                    return Err(InputError::because("another of its moves starts on that tick"));
                }
                at(&mut fighter.named_acts, index)?.tick = tick;
                fighter.named_acts.sort_by_key(|act| act.tick);
            }
            Self::From(status) => {
                let span = fighter.span_mut(status).get_or_insert(Span::ALWAYS);
                let from = number(text)?.unwrap_or(0);
                // A start past the end moves the whole span, so that the two can be typed in order.
                if from >= span.until {
                    span.until = from.saturating_add(span.until - span.from).min(limits::TICKS);
                }
                span.from = from;
            }
            Self::Until(status) => {
                fighter.span_mut(status).get_or_insert(Span::ALWAYS).until =
                    number(text)?.unwrap_or(limits::TICKS);
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttackField {
    Row,
    Damage,
    Knockback,
    Poise,
    Element,
    HitStun,
    BlockStun,
    HitStop,
}

impl AttackField {
    fn read(self, attack: &Attack) -> String {
        match self {
            Self::Row => attack.row.to_string(),
            Self::Damage => attack.damage.to_string(),
            Self::Knockback => units(attack.knockback),
            Self::Poise => attack.poise.to_string(),
            Self::Element => attack.element.clone(),
            Self::HitStun => text_of(attack.hit_stun.known()),
            Self::BlockStun => text_of(attack.block_stun.known()),
            Self::HitStop => attack.hit_stop.to_string(),
        }
    }

    fn write(self, attack: &mut Attack, text: &str) -> Result<()> {
        match self {
            Self::Row => attack.row = number(text)?.unwrap_or(0),
            Self::Damage => attack.damage = number(text)?.unwrap_or(0),
            Self::Knockback => attack.knockback = length(text)?.unwrap_or(0),
            Self::Poise => attack.poise = number(text)?.unwrap_or(0),
            Self::Element => attack.element = text.into(),
            Self::HitStun => attack.hit_stun = number(text)?.into(),
            Self::BlockStun => attack.block_stun = number(text)?.into(),
            Self::HitStop => attack.hit_stop = number(text)?.unwrap_or(0),
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallField {
    Name,
    FromX,
    FromY,
    ToX,
    ToY,
}

impl WallField {
    fn read(self, wall: &Wall) -> String {
        match self {
            Self::Name => wall.name.clone(),
            Self::FromX => units(wall.from.x),
            Self::FromY => units(wall.from.y),
            Self::ToX => units(wall.to.x),
            Self::ToY => units(wall.to.y),
        }
    }

    fn write(self, wall: &mut Wall, text: &str) -> Result<()> {
        match self {
            Self::Name => wall.name = text.into(),
            Self::FromX => wall.from.x = length(text)?.unwrap_or(0),
            Self::FromY => wall.from.y = length(text)?.unwrap_or(0),
            Self::ToX => wall.to.x = length(text)?.unwrap_or(0),
            Self::ToY => wall.to.y = length(text)?.unwrap_or(0),
        }
        Ok(())
    }
}
