//! Checking a move for faults, at every distance and against every stance.
//!
//! ```
//! use hitlens::lab::move_check::Fault;
//!
//! let lesson = hitlens::lab::presets().iter().find(|preset| preset.key == "tunnelling").unwrap();
//! assert_eq!(lesson.before().check_move(None)?.findings[0].kind, Fault::Tunnels);
//! assert_eq!(lesson.after().check_move(None)?.findings, []);
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod checking;
mod findings;
mod overlaps;
mod staging;
mod trials;
mod words;

pub use self::findings::{Cure, Fault, Finding, MoveCheck, Tried};
pub(crate) use self::staging::Staging;
pub use crate::lab::scene::Stance;
