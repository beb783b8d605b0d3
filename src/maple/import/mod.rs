//! Game-data exports that people bring: maps, monsters, names, skills and weapon boxes. See
//! `docs/imports.md`.
//!
//! Each encoding is read into one tree, and that tree is interpreted once.

mod afterimage;
mod applying;
mod diff;
mod error;
mod export;
mod folder;
mod footholds;
mod from_json;
mod from_xml;
mod identity;
#[doc(hidden)]
pub mod kept;
mod library;
mod map;
mod map_names;
mod monster;
mod portals;
mod skill;
mod tree;

pub use diff::{Diff, Difference};
pub use error::ImportError;
#[doc(hidden)]
pub use export::{Image, read_export};
pub use folder::MapFolder;
pub use library::{Library, Report};
#[doc(hidden)]
pub use map_names::MapNames;
#[doc(hidden)]
pub use skill::SkillExport;
pub use skill::SkillRule;
