//! Whole-pixel geometry: x runs right and y runs down.
//!
//! Points and boxes carry the space that they are measured in, and only a [`Stance`] converts
//! between spaces.

mod point;
mod rect;
mod stance;

pub use point::Point;
pub use rect::Rect;
pub use stance::Stance;

pub use crate::common::Facing;

/// Measured from the map's origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Map;

/// Measured from the owner's feet, facing left, as the game stores boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stored;

/// Measured from the owner's feet, with x growing in the direction that it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ahead;

pub(crate) use point::check_coordinate;
