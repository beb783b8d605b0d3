//! The values of a move and of its hit boxes that the lab's text boxes show.

use super::typed_text::{json, length, measured, number, text_of};
use crate::common::{InputError, Result};
use crate::lab::geometry::{Vector, units};
use crate::lab::limits;
use crate::lab::rows::columns::{Column, Form};
use crate::lab::scene::check::FRAMES;
use crate::lab::scene::{Flight, HitBox, Measure, Move, Phase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveField {
    Phase(Phase),
    Travel,
    Range,
    Speed,
    Frames,
    Targets,
}

impl MoveField {
    pub(super) fn read(self, action: &Move) -> String {
        match self {
            Self::Phase(phase) => text_of(action.phase_length(phase)),
            Self::Travel => units(action.travel),
            Self::Range => units(action.range),
            Self::Speed => action.speed.to_string(),
            Self::Frames => text_of(Some(action.frames).filter(|&frames| frames != 0)),
            Self::Targets => text_of(action.targets),
        }
    }

    pub(super) fn write(self, action: &mut Move, text: &str) -> Result<()> {
        match self {
            Self::Phase(Phase::Recovery) if text.trim().is_empty() => action.frames = 0,
            Self::Phase(phase) => action.retime(phase, number(text)?.unwrap_or(0))?,
            Self::Travel => action.travel = length(text)?.unwrap_or(0),
            Self::Range => action.range = length(text)?.unwrap_or(Move::default().range),
            Self::Speed => action.speed = number(text)?.unwrap_or(Move::default().speed),
            Self::Frames => action.frames = number(text)?.unwrap_or(0),
            Self::Targets => action.targets = number(text)?,
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxField {
    /// A cell of the Street Fighter IV table.
    Cell(&'static Column),
    Name,
    Priority,
    Shape,
    Flight,
    // The short form has these.
    /// Its first frame, which takes the last with it.
    Start,
    Lasts,
    Measure(Measure),
    /// How far ahead it flies in a tick. Blank if it stays with its owner.
    FlightSpeed,
}

impl BoxField {
    pub(super) fn read(self, hit_box: &HitBox) -> String {
        match self {
            Self::Cell(column) => column.shown(hit_box),
            Self::Name => hit_box.name.clone(),
            Self::Priority => hit_box.priority.to_string(),
            Self::Shape => text_of(hit_box.shape.as_ref()),
            Self::Flight => text_of(hit_box.flight),
            Self::Start => hit_box.start.to_string(),
            Self::Lasts => (hit_box.end - hit_box.start).to_string(),
            Self::Measure(measure) => hit_box.measure(measure).map(units).unwrap_or_default(),
            Self::FlightSpeed => {
                hit_box.flight.map(|flight| units(flight.velocity.x)).unwrap_or_default()
            }
        }
    }

    pub(super) fn write(self, hit_box: &mut HitBox, text: &str) -> Result<()> {
        match self {
            Self::Cell(column) => {
                column.set(hit_box, text, Form::Grid).map_err(InputError::because)?
            }
            Self::Name => hit_box.name = text.into(),
            Self::Priority => hit_box.priority = number(text)?.unwrap_or(0),
            Self::Shape => hit_box.shape = json(text)?,
            Self::Flight => hit_box.flight = json(text)?,
            Self::Start => {
                let start = frames(text)?;
                (hit_box.start, hit_box.end) = (start, hit_box.end + start - hit_box.start);
            }
            Self::Lasts => hit_box.end = hit_box.start + frames(text)?,
            Self::Measure(measure) => hit_box.set_measure(measure, measured(measure, text)?),
            Self::FlightSpeed => {
                let level = Flight { velocity: Vector::default(), ticks: limits::TICKS, ex: false };
                let old = hit_box.flight.unwrap_or(level);
                hit_box.flight =
                    length(text)?.map(|x| Flight { velocity: Vector { x, ..old.velocity }, ..old });
                hit_box.kind = None;
            }
        }
        Ok(())
    }
}

fn frames(text: &str) -> Result<i64> {
    let frames = number(text)?.unwrap_or(0);
    crate::common::check_range("", frames, FRAMES).map(|()| frames)
}
