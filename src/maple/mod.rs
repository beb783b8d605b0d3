//! MapleStory Classic World. Each module here uses only those before it in this order: geometry,
//! catalog, targeting, scenario, link and import, doubts, answer, analysis, patrol, training, words,
//! summary, headlines, level_table, reach_table, map_list, monster_list, matchup, next_point,
//! likely_guide, search, diagram, side_by_side, picture, map_picture.

pub mod analysis;
mod answer;
pub mod catalog;
pub mod diagram;
mod doubts;
pub mod geometry;
pub mod headlines;
pub mod import;
pub mod level_table;
pub mod likely_guide;
pub mod link;
pub mod map_list;
pub mod map_picture;
pub mod matchup;
pub mod monster_list;
pub mod next_point;
pub mod patrol;
pub mod picture;
pub mod reach_table;
pub mod scenario;
pub mod search;
pub mod side_by_side;
pub mod summary;
pub mod targeting;
pub mod training;
pub mod words;

pub use answer::{Answer, Reason};
pub use scenario::Scenario;
