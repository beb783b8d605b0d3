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
//! Modules that this documentation hides are public only so that the site's own programs and tests
//! can reach them. They are no part of the library's interface.

#[doc(hidden)]
pub mod common;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod interaction;
#[doc(hidden)]
pub mod jobs;
pub mod lab;
#[doc(hidden)]
pub mod maple;
pub mod open;
#[cfg(feature = "components")]
#[doc(hidden)]
pub mod web;

#[doc(inline)]
pub use common::{InputError, Verdict, limits};
#[doc(inline)]
pub use maple::{
    Answer, Reason, analysis, catalog, geometry, import, patrol, picture,
    scenario::{AttackChoice, Label, Monster, Rope, Ruler, Scenario},
    targeting::{self, Rules, Scene, Switch, Trace},
    words,
};

/// Share links. `docs/formats.md` describes the payload.
///
/// ```
/// use hitlens::{AttackChoice, Scenario, link};
///
/// let scenario = Scenario::new(AttackChoice::basic("spear"));
/// let address = link::write(&scenario, "https://example.org/hitlens")?;
/// assert!(address.starts_with("https://example.org/hitlens/sandbox/#"));
/// assert_eq!(link::read(&format!("<{address}>."))?.scenario, scenario);
/// # Ok::<(), link::LinkError>(())
/// ```
pub mod link {
    #[doc(inline)]
    pub use crate::{
        common::link::{CHAT_CHARS, LOCAL_SITE, LinkError},
        lab::link::{read as read_lab, write as write_lab},
        maple::link::{Opened, read, write},
        open::{link_in_file as in_file, looks_like_link},
    };
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;
