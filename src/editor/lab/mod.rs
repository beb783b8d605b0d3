//! The move lab: editing a scene of fighters and moves, and playing it.

mod bodies;
mod combos;
mod commands;
mod document;
mod edit;
mod fields;
mod findings;
mod input;
mod move_fields;
mod moves;
mod rows;
mod settings;
mod tools;
mod typed_text;
mod ways_in;

pub use self::bodies::{BodyField, BodySetting, BodyShape};
pub use self::commands::PosedBone;
pub use self::document::examples;
pub use self::edit::Edit;
pub use self::fields::{AttackField, BoxId, Field, FighterField, WallField};
pub use self::move_fields::{BoxField, MoveField};
pub use self::moves::{MoveEdit, NextHit};
pub use self::settings::{BoxSetting, FighterSetting, MoveSetting, Setting};
pub use self::tools::{Lab, Panel, Tab, Tools};
pub use self::ways_in::WayIn;
