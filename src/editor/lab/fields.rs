//! The values of a scene that the lab's forms show. A field that is left blank takes its default.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::edit::give_move;
use crate::common::text::whole_number;
use crate::common::{InputError, Keyword, Result, file};
use crate::lab::geometry::units;
use crate::lab::limits;
use crate::lab::rows::columns::{Column, Form, thousandths};
use crate::lab::scene::check::LENGTHS;
use crate::lab::scene::{Attack, Draft, Fighter, HitBox, Move, Span, Status, Wall};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    Ticks,
    FriendlyFire,
    Latency,
    RewindLimit,
    Judge,
    /// A name for a layer to add. It always reads as blank.
    NewLayer,
    /// Whether the first layer tests against the second.
    Mask(usize, usize),
    /// How far ahead of its attacker a fighter starts.
    Distance(usize),
    Fighter(usize, FighterField),
    Move(usize, MoveField),
    Box(BoxId, BoxField),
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

fn number(text: &str) -> Result<Option<i64>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    whole_number(text).map(Some).ok_or_else(|| InputError::because("type a whole number"))
}

fn length(text: &str) -> Result<Option<i64>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let problem =
        || format!("type a length in units, such as 0.85, within ±{}", limits::LENGTH / 1000);
    let length = thousandths(text).filter(|length| LENGTHS.contains(length));
    length.map(Some).ok_or_else(|| InputError::because(problem()))
}

fn json<T: DeserializeOwned>(text: &str) -> Result<Option<T>> {
    if text.trim().is_empty() { Ok(None) } else { file::read(text) }
}

fn shown(value: Option<impl Serialize>) -> String {
    value.map_or(String::new(), |value| file::inline(&value))
}

fn at<T>(list: &mut [T], index: usize) -> Result<&mut T> {
    list.get_mut(index).ok_or_else(|| InputError::because("the scene no longer has this"))
}

impl Field {
    pub(super) fn read(self, scene: &Draft) -> Option<String> {
        Some(match self {
            Self::Title => scene.title.clone(),
            Self::Ticks => shown(scene.ticks),
            Self::FriendlyFire => scene.friendly_fire.to_string(),
            Self::Latency => scene.network.latency.to_string(),
            Self::RewindLimit => shown(scene.network.rewind_limit),
            Self::Judge => scene.network.judge.keyword().into(),
            Self::NewLayer => String::new(),
            Self::Mask(own, other) => {
                scene.layers.get(own)?.1.contains(&scene.layers.get(other)?.0).to_string()
            }
            Self::Distance(index) => {
                let attacker = scene.attacker_of(index)?;
                units((scene.fighters.get(index)?.x - attacker.x) * attacker.sign())
            }
            Self::Fighter(index, field) => field.read(scene.fighters.get(index)?),
            Self::Move(index, field) => field.read(scene.moves.get(index)?),
            Self::Box(id, field) => field.read(id.of(scene)?),
            Self::Attack(index, field) => field.read(scene.attacks.get(index)?),
            Self::Wall(index, field) => field.read(scene.walls.get(index)?),
        })
    }

    pub(super) fn write(self, scene: &mut Draft, text: &str) -> Result<()> {
        match self {
            Self::Title => scene.title = text.into(),
            Self::Ticks => scene.ticks = number(text)?,
            Self::FriendlyFire => scene.friendly_fire = text == "true",
            Self::Latency => scene.network.latency = number(text)?.unwrap_or(0),
            Self::RewindLimit => scene.network.rewind_limit = number(text)?,
            Self::Judge => scene.network.judge = Keyword::from_keyword(text)?,
            Self::NewLayer if text.trim().is_empty() => {}
            Self::NewLayer => {
                scene.layers.push((text.trim().into(), Vec::new()));
                let names: Vec<_> = scene.layers.iter().map(|(name, _)| name.as_str()).collect();
                file::named::check_names(&names)?;
            }
            Self::Mask(own, other) => {
                let other = at(&mut scene.layers, other)?.0.clone();
                let (_, mask) = at(&mut scene.layers, own)?;
                mask.retain(|name| *name != other);
                if text == "true" {
                    mask.push(other);
                }
            }
            Self::Distance(index) => {
                if let Some((attacker, distance)) = scene.attacker_of(index).zip(length(text)?) {
                    at(&mut scene.fighters, index)?.x = attacker.x + distance * attacker.sign();
                }
            }
            Self::Fighter(index, field) => field.write(at(&mut scene.fighters, index)?, text)?,
            Self::Move(index, field) => field.write(at(&mut scene.moves, index)?, text)?,
            Self::Box(id, field) => {
                field.write(at(&mut at(&mut scene.moves, id.action)?.boxes, id.index)?, text)?
            }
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
    Facing,
    Stance,
    Team,
    Layer,
    Juggle,
    Health,
    Poise,
    Armed,
    Dummy,
    /// The first move that it performs.
    Move,
    /// Whether a status holds at all.
    Is(Status),
    From(Status),
    Until(Status),
}

impl FighterField {
    fn read(self, fighter: &Fighter) -> String {
        match self {
            Self::Name => fighter.name.clone(),
            Self::X => units(fighter.x),
            Self::Y => units(fighter.y),
            Self::Facing => fighter.facing.keyword().into(),
            Self::Stance => fighter.stance.keyword().into(),
            Self::Team => fighter.team.clone(),
            Self::Layer => fighter.layer().into(),
            Self::Juggle => shown(fighter.juggle),
            Self::Health => shown(fighter.health),
            Self::Poise => fighter.poise.to_string(),
            Self::Armed => fighter.armed.to_string(),
            Self::Dummy => fighter.dummy.to_string(),
            Self::Move => fighter.named_acts.first().map_or(String::new(), |act| act.name.clone()),
            Self::Is(status) => fighter.span(status).is_some().to_string(),
            Self::From(status) => {
                shown(fighter.span(status).map(|span| span.from).filter(|&tick| tick != 0))
            }
            Self::Until(status) => shown(
                fighter.span(status).map(|span| span.until).filter(|&tick| tick != limits::TICKS),
            ),
        }
    }

    fn write(self, fighter: &mut Fighter, text: &str) -> Result<()> {
        match self {
            Self::Name => fighter.name = text.into(),
            Self::X => fighter.x = length(text)?.unwrap_or(0),
            Self::Y => fighter.y = length(text)?.unwrap_or(0),
            Self::Facing => fighter.facing = Keyword::from_keyword(text)?,
            Self::Stance => fighter.stance = Keyword::from_keyword(text)?,
            Self::Team => fighter.team = text.into(),
            Self::Layer => fighter.layer = Some(text.into()),
            Self::Juggle => fighter.juggle = number(text)?,
            Self::Health => fighter.health = number(text)?,
            Self::Poise => fighter.poise = number(text)?.unwrap_or(0),
            Self::Armed => fighter.armed = text == "true",
            Self::Dummy => fighter.dummy = text == "true",
            Self::Move if text.is_empty() => fighter.named_acts.clear(),
            Self::Move => give_move(fighter, text.into()),
            Self::Is(status) => {
                *fighter.span_mut(status) = (text == "true").then_some(Span::ALWAYS)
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
pub enum MoveField {
    Search,
    Range,
    Speed,
    Frames,
    Targets,
    WallCheck,
    HitOnce,
}

impl MoveField {
    fn read(self, action: &Move) -> String {
        match self {
            Self::Search => action.search.keyword().into(),
            Self::Range => units(action.range),
            Self::Speed => action.speed.to_string(),
            Self::Frames => shown(Some(action.frames).filter(|&frames| frames != 0)),
            Self::Targets => shown(action.targets),
            Self::WallCheck => action.wall_check.to_string(),
            Self::HitOnce => action.hit_once.to_string(),
        }
    }

    fn write(self, action: &mut Move, text: &str) -> Result<()> {
        match self {
            Self::Search => action.search = Keyword::from_keyword(text)?,
            Self::Range => action.range = length(text)?.unwrap_or(Move::default().range),
            Self::Speed => action.speed = number(text)?.unwrap_or(Move::default().speed),
            Self::Frames => action.frames = number(text)?.unwrap_or(0),
            Self::Targets => action.targets = number(text)?,
            Self::WallCheck => action.wall_check = text == "true",
            Self::HitOnce => action.hit_once = text == "true",
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxField {
    /// A cell of the Street Fighter IV table.
    Cell(&'static Column),
    Kind,
    Level,
    /// One bit of the flags.
    Flag(u32),
    Bone,
    SecondBone,
    Name,
    Priority,
    Layer,
    Shape,
    Flight,
}

impl BoxField {
    fn read(self, hit_box: &HitBox) -> String {
        match self {
            Self::Cell(column) => column.shown(hit_box),
            Self::Kind => hit_box.kind().keyword().into(),
            Self::Level => hit_box.level.keyword().into(),
            Self::Flag(bit) => hit_box.has(bit).to_string(),
            Self::Bone => hit_box.bone.clone(),
            Self::SecondBone => hit_box.second_bone.clone(),
            Self::Name => hit_box.name.clone(),
            Self::Priority => hit_box.priority.to_string(),
            Self::Layer => hit_box.layer().into(),
            Self::Shape => shown(hit_box.shape.as_ref()),
            Self::Flight => shown(hit_box.flight),
        }
    }

    fn write(self, hit_box: &mut HitBox, text: &str) -> Result<()> {
        match self {
            Self::Cell(column) => {
                column.set(hit_box, text, Form::Grid).map_err(InputError::because)?
            }
            Self::Kind => hit_box.kind = Some(Keyword::from_keyword(text)?),
            Self::Level => hit_box.level = Keyword::from_keyword(text)?,
            Self::Flag(bit) => {
                let flags = hit_box.flags.get_or_insert_default();
                flags.0 = if text == "true" { flags.0 | bit } else { flags.0 & !bit };
            }
            Self::Bone => hit_box.bone = text.into(),
            Self::SecondBone => hit_box.second_bone = text.into(),
            Self::Name => hit_box.name = text.into(),
            Self::Priority => hit_box.priority = number(text)?.unwrap_or(0),
            Self::Layer => hit_box.layer = Some(text.into()),
            Self::Shape => hit_box.shape = json(text)?,
            Self::Flight => hit_box.flight = json(text)?,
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
    Launch,
}

impl AttackField {
    fn read(self, attack: &Attack) -> String {
        match self {
            Self::Row => attack.row.to_string(),
            Self::Damage => attack.damage.to_string(),
            Self::Knockback => units(attack.knockback),
            Self::Poise => attack.poise.to_string(),
            Self::Element => attack.element.clone(),
            Self::Launch => attack.launch.to_string(),
        }
    }

    fn write(self, attack: &mut Attack, text: &str) -> Result<()> {
        match self {
            Self::Row => attack.row = number(text)?.unwrap_or(0),
            Self::Damage => attack.damage = number(text)?.unwrap_or(0),
            Self::Knockback => attack.knockback = length(text)?.unwrap_or(0),
            Self::Poise => attack.poise = number(text)?.unwrap_or(0),
            Self::Element => attack.element = text.into(),
            Self::Launch => attack.launch = text == "true",
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallField {
    Name,
    Layer,
    FromX,
    FromY,
    ToX,
    ToY,
}

impl WallField {
    fn read(self, wall: &Wall) -> String {
        match self {
            Self::Name => wall.name.clone(),
            Self::Layer => wall.layer().into(),
            Self::FromX => units(wall.from.x),
            Self::FromY => units(wall.from.y),
            Self::ToX => units(wall.to.x),
            Self::ToY => units(wall.to.y),
        }
    }

    fn write(self, wall: &mut Wall, text: &str) -> Result<()> {
        match self {
            Self::Name => wall.name = text.into(),
            Self::Layer => wall.layer = Some(text.into()),
            Self::FromX => wall.from.x = length(text)?.unwrap_or(0),
            Self::FromY => wall.from.y = length(text)?.unwrap_or(0),
            Self::ToX => wall.to.x = length(text)?.unwrap_or(0),
            Self::ToY => wall.to.y = length(text)?.unwrap_or(0),
        }
        Ok(())
    }
}
