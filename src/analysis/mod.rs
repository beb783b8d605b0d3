//! Questions that take many runs of the engine: the odds, where to stand, and what would fix a miss.
//!
//! Nothing here holds a targeting rule. It varies the engine's inputs and counts what comes out.

pub(crate) mod certainty;
mod fixes;
mod odds;
pub(crate) mod reach;
mod spots;
mod walk;

pub use fixes::Fix;
pub use odds::{Chance, Odds};
pub(crate) use spots::SpotSearch;
pub use spots::{Spots, Stretch};

/// How many neighbouring positions share one narrowed world. Fewer narrows more tightly, but more often.
const POSITIONS_PER_BATCH: usize = 96;
