//! How far does this reach, and why didn't that hit? The targeting rules of MapleStory Classic
//! World, with evidence.
//!
//! ```
//! use hitlens::{Answer, AttackChoice, Monster, Reason, Scenario, catalog::catalog};
//!
//! let savage_blow = catalog().skill_named("Savage Blow").unwrap();
//! let stump = catalog().monster_named("Stump").unwrap();
//! let scenario = Scenario::new(AttackChoice::skill(savage_blow.id))
//!     .with_monster(Monster::new(stump.id, 126, 0))
//!     .with_monster(Monster::new(stump.id, 125, 0));
//! let answer = Answer::new(scenario)?;
//! assert_eq!(answer.trace().hits, [1]);
//! assert!(matches!(answer.reason(0), Reason::OutOfReach { .. }));
//! # Ok::<(), hitlens::InputError>(())
//! ```
//!
//! `docs/library.md` says which names keep working in later releases.

// These two layers are private, so that each of their items has one public path, given below.
#[allow(missing_docs)]
mod common;
#[allow(missing_docs)]
mod maple;

#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod interaction;
#[doc(hidden)]
pub mod jobs;
pub mod lab;
pub mod open;
#[cfg(feature = "components")]
#[doc(hidden)]
pub mod web;

pub use common::{InputError, Verdict, limits};
pub use maple::scenario::{Aid, AttackChoice, Label, Monster, Rope, Ruler, Scenario};
pub use maple::{
    Answer, Reason, analysis, catalog, geometry, import, link, patrol, picture, targeting,
    training, words,
};

/// What else the command, the site and the tests use. It is no part of the library's interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::common::link::{deflated, pack};
    pub use crate::common::{Keyword, check_range, file, picture, sheet, text};
    pub use crate::maple::scenario::{Character, Item, guides, presets, trials};
    pub use crate::maple::{
        diagram, headlines, level_table, likely_guide, map_list, map_picture, matchup,
        monster_list, next_point, reach_table, search, side_by_side, summary,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;
