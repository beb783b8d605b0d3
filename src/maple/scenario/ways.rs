//! What a scenario says about the ways across its map, besides its terrain and its ropes.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Scenario;
use crate::common::file::is_default;
use crate::maple::catalog::Job;
use crate::maple::geometry::{Facing, Point};

/// A skill that takes a player to floors that others cannot get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    /// Longer and higher jumps.
    Haste,
    /// A short leap in any of four directions, through anything.
    Teleport,
}

impl Aid {
    /// The one that a job can learn, if any.
    pub fn of(job: Job) -> Option<Self> {
        match (job.has_haste(), job.has_teleport()) {
            (true, _) => Some(Self::Haste),
            (_, true) => Some(Self::Teleport),
            _ => None,
        }
    }

    /// Its name in the game.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A portal that leads to another place on the same map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passage {
    pub from: Point,
    pub to: Point,
}

/// What one end of a floor joins, where the positions of the floors do not tell.
///
/// It names floors by their left and right ends, so that it outlasts edits to the other floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Joint {
    pub floor: [Point; 2],
    pub end: Facing,
    /// Nothing if a walk stops there.
    #[serde(skip_serializing_if = "is_default")]
    pub joins: Option<[Point; 2]>,
}

impl Scenario {
    /// Its own `aid`, or else that of the job whose skill the attack is.
    pub(crate) fn aid_at_hand(&self) -> Option<Aid> {
        if self.aid.is_some() || self.attack.imported_skill {
            return self.aid;
        }
        let skill = self.attack.skill?;
        Aid::of(*Job::all().iter().find(|job| skill / 10_000 == job.number)?)
    }
}
