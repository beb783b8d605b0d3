//! Questions that take many runs of the engine: the odds, the reach, where to stand, and what would fix a
//! miss.
//!
//! Nothing here holds a targeting rule. It varies the engine's inputs and counts what comes out.

pub(crate) mod distances;
mod fixes;
mod jumps;
pub(crate) mod ledges;
mod odds;
mod probe;
mod region;
mod spots;
mod touch;
mod walk;
mod zone;

#[doc(inline)]
pub use crate::maple::doubts::{Caveat, CloseCall};
pub(crate) use crate::maple::targeting::{Chance, Odds};
pub use fixes::{Change, Fix};
pub(crate) use odds::over_orders;
pub(crate) use spots::FloorRun;
pub use spots::{Spots, Stretch};
pub use zone::Reach;
#[doc(hidden)]
pub use {ledges::Ledges, region::Region, zone::Zone};

/// How many neighbouring positions share one narrowed world. Fewer narrows more tightly, but more
/// often.
const POSITIONS_PER_BATCH: usize = 96;
