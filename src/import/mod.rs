//! Game-data exports that people bring: maps, monsters, names, skills and weapon boxes. See `docs/imports.md`.
//!
//! Each encoding is read into one tree, and that tree is interpreted once.

mod afterimage;
mod diff;
mod error;
mod export;
mod from_json;
mod from_xml;
mod library;
mod map;
mod monster;
mod skill;
pub(crate) mod spawns;
mod tree;

pub use diff::{Diff, Difference};
pub use error::ImportError;
pub(crate) use export::is_scenario;
pub use library::{Library, Report};
pub(crate) use skill::SkillExport;
pub use skill::SkillRule;
