//! The rules, in integers. Each tick places the boxes, searches, filters, defends and lands.

mod body_box;
mod cache;
mod contact;
mod defend;
mod filter;
mod ledger;
mod meter;
mod moment;
mod placed;
mod posture;
mod projectiles;
mod run;
mod search;
mod state;
#[cfg(test)]
mod sweep_tests;
mod touch;

pub(crate) use body_box::PARRY_AHEAD;
pub(crate) use cache::PlacementCache;
pub(crate) use moment::{Moment, Pause};
pub(crate) use placed::{LiveBox, PlacedFighter, PlacedTick};
pub(crate) use posture::Posture;
pub use run::{Run, Snapshot};
