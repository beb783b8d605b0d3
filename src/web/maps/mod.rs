//! The maps' pages: the list, and each map with its monsters and its places to stand.

mod download;
mod exports;
mod list;
mod monsters;
mod open_map;
mod page;
mod places;
mod service;
mod sources;
mod stage;
mod surveys;

pub use list::MapList;
pub use page::MapPage;
