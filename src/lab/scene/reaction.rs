//! Ticks as real time, and how long a player takes to answer what they see.

use serde::{Deserialize, Serialize};

use crate::lab::geometry::share;

pub const TICKS_A_SECOND: i64 = 60;

/// To the nearest millisecond.
pub fn milliseconds(ticks: i64) -> i64 {
    share(ticks, 1_000, TICKS_A_SECOND)
}

/// The time from a move's first tick until a player who sees it can start a defence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Reaction {
    pub ms: i64,
}

/// Assumed.
impl Default for Reaction {
    fn default() -> Self {
        Self { ms: 250 }
    }
}

impl Reaction {
    /// The first tick that is no sooner than it, counted from the move's start.
    pub fn ticks(self) -> i64 {
        (self.ms * TICKS_A_SECOND + 999) / 1_000
    }
}
