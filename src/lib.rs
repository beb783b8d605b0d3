//! How far does this reach, and why didn't that hit? The targeting rules of MapleStory Classic World, with evidence.
//!
//! ```
//! use hitlens::{Answer, Scenario, Verdict};
//!
//! let scenario = Scenario::from_file(br#"{
//!     "version": 1,
//!     "attack": {"skill": 4201003},
//!     "monsters": [{"monster": 6, "x": 126, "y": 0}, {"monster": 6, "x": 125, "y": 0}]
//! }"#)?;
//! let answer = Answer::new(scenario)?;
//! assert_eq!(answer.trace().hits, [1]);
//! assert_eq!(answer.trace().monsters[0].verdict, Verdict::Outside);
//! # Ok::<(), hitlens::InputError>(())
//! ```

// Much of the crate serves only the site. The build that has all of it is the one that reports dead code.
#![cfg_attr(not(all(feature = "browser", feature = "generator")), allow(dead_code, unused_imports))]

pub mod analysis;
mod answer;
mod catalog;
mod diagram;
mod editor;
mod error;
pub mod geometry;
pub mod import;
mod json;
pub mod lab;
pub mod limits;
pub mod link;
mod scenario;
mod sort;
pub mod targeting;
mod text;
#[cfg(feature = "components")]
#[doc(hidden)]
pub mod web;
pub mod words;

pub use answer::Answer;
pub use error::InputError;
pub use scenario::Scenario;
pub use targeting::{Reading, Scene, Trace, Verdict};
