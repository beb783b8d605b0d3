//! Which map to train on: the listed maps that suit a level, ranked for one attack.
//!
//! ```
//! use hitlens::AttackChoice;
//! use hitlens::training::{Basis, Training};
//!
//! let maps = Training::new(33, AttackChoice::skill(3101004))?.rank(|_| None)?;
//! assert_eq!(maps[0].basis, Basis::Floors);
//! assert!(maps[0].expected_hits > maps[9].expected_hits);
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod floor;
mod ranking;
mod rating;
mod suiting;

#[doc(hidden)]
pub use floor::{Floor, likely_best};
#[doc(hidden)]
pub use ranking::ranked;
pub use ranking::{MOST_DAMAGE, RankedMap, Training};
pub use rating::Basis;
#[doc(hidden)]
pub use rating::Rating;
