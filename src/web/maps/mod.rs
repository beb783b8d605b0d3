//! The maps' pages: the ranking, and each map with its monsters and its places to stand.

mod attacks;
mod canvas;
mod cards;
mod download;
mod estimate;
mod exports;
mod filters;
mod list;
mod monsters;
mod offer;
mod open_map;
mod page;
mod places;
mod ranking;
mod ratings;
mod service;
mod share;
mod stage;
mod surveys;
mod terrain;

pub use list::MapList;
pub use page::MapPage;
