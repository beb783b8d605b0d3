//! The boxes on a fighter that a hit box can meet.

use crate::lab::geometry::Solid;
use crate::lab::scene::{Fighter, HurtBox};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BodyBox {
    Parry,
    Block,
    Hurt(usize),
}

impl BodyBox {
    pub(crate) fn hurt_box(self, fighter: &Fighter) -> Option<&HurtBox> {
        if let Self::Hurt(index) = self { fighter.body.hurt.get(index) } else { None }
    }

    pub(crate) fn region(self, fighter: &Fighter) -> &str {
        match self {
            Self::Parry => "parry box",
            Self::Block => "block box",
            Self::Hurt(index) => &fighter.body.hurt[index].region,
        }
    }
}

pub(crate) type BodyBoxes = Vec<(BodyBox, Vec<Solid>)>;
