//! The rules, in integers. Each tick places the boxes, searches, filters, defends and lands.

mod contact;
mod defend;
mod filter;
mod frame;
mod ledger;
mod memory;
mod meter;
mod posture;
mod projectiles;
mod run;
mod search;
mod state;
#[cfg(test)]
mod sweep_tests;

pub(crate) use frame::{Frame, LiveBox, Part, PlacedFighter};
pub(crate) use memory::Memory;
pub(crate) use posture::Posture;
pub use run::{Run, Snapshot};
pub(crate) use state::{Moment, Pause};
