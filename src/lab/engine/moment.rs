//! What one fighter is doing at one tick.

use crate::lab::geometry::Vector;
use crate::lab::scene::{Act, Fighter, Status};

/// Enough to place a fighter as it was at one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    pub tick: i64,
    pub feet: Vector,
    pub act: Option<Act>,
    pub pause: Option<Pause>,
    /// Its move is in its dodge frames.
    pub is_dodging: bool,
}

impl Moment {
    /// Whether a status is in force, which hit stun and its move both have a say in.
    pub(crate) fn is(self, fighter: &Fighter, status: Status) -> bool {
        let holds = fighter.is(status, self.tick) || status == Status::Dodge && self.is_dodging;
        holds && !(self.is_reeling() && status.is_deliberate())
    }

    /// Whether a hit keeps it from defending.
    pub(crate) fn is_reeling(self) -> bool {
        matches!(self.pause, Some(Pause::HitStop { reels: true } | Pause::HitStun))
    }

    pub(crate) fn is_free(self) -> bool {
        self.act.is_none() && self.pause.is_none()
    }
}

/// What keeps a fighter from starting a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pause {
    /// With whether hit stun follows.
    HitStop {
        reels: bool,
    },
    HitStun,
    BlockStun,
}
