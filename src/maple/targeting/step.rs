//! A trace as it stood after each of the four steps.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Trace, Verdict};
use crate::common::Keyword;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[doc(hidden)]
pub enum Step {
    Search,
    Order,
    Cut,
    #[default]
    Terrain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Status {
    Candidate,
    Kept,
    Settled(Verdict),
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        Self::Settled(verdict)
    }
}

impl Status {
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Candidate => "candidate",
            Self::Kept => "kept",
            Self::Settled(verdict) => verdict.keyword(),
        }
    }
}

impl Trace {
    /// A monster's state after `step`, and its place in the queue if it has one by then. A splash
    /// comes after the last step.
    pub(crate) fn status(&self, monster: usize, step: Step) -> (Status, Option<usize>) {
        let outcome = &self.monsters[monster];
        let place = match outcome.rank {
            Some(rank) if rank.splash && step < Step::Terrain => {
                self.candidates.iter().position(|&other| other == monster).map(|index| index + 1)
            }
            // A splash's queue carries on from the shot's one target.
            rank => rank.map(|rank| rank.place + usize::from(rank.splash)),
        };
        let status = match (step, place) {
            (Step::Terrain, _) => Status::Settled(outcome.verdict),
            (_, None) => Status::Settled(if outcome.verdict == Verdict::Immune {
                Verdict::Immune
            } else {
                Verdict::Outside
            }),
            (Step::Cut, Some(place)) if place > self.search.slots => Status::Settled(Verdict::Cut),
            (Step::Cut, _) => Status::Kept,
            _ => Status::Candidate,
        };
        (status, if step == Step::Search { None } else { place })
    }
}
