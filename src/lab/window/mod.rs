//! The window chart: what a defence does at every start tick and distance.
//!
//! ```
//! use hitlens::lab::window::Defence;
//!
//! let lesson = hitlens::lab::presets().iter().find(|preset| preset.key == "dodge").unwrap();
//! let window = lesson.after().window(Defence::Dodge)?;
//! assert!(window.sentence().contains("A 10-tick dodge works if it starts on ticks"));
//! assert!(window.cells.iter().any(|cell| cell.hits > 0));
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod chart;
mod charting;
mod trials;
mod words;

pub use self::chart::{Cell, Defence, Judged, Window};
pub(crate) use self::charting::{Axes, Charting};
pub(crate) use self::trials::HeldDefence;
