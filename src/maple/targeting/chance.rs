//! The shape of the odds. `analysis` works them out.

use serde::Serialize;

/// Each monster's chance when the animation is drawn evenly and every arrival order is equally
/// likely.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// In scenario order.
    pub monsters: Vec<Chance>,
    /// The mean number of monsters hit.
    pub expected_hits: f64,
    /// How many animations the game draws from; 1 for an attack with no swing.
    pub animations: usize,
}

/// One monster's chance of being hit, with the working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chance {
    /// From 0 to 1.
    pub chance: f64,
    /// Under how many animations it can be a candidate.
    pub reached_by: usize,
    /// Its chance of taking a slot, before terrain.
    pub slot_chance: f64,
}
