//! MapleStory Classic World. Each module here uses only those before it in this order: geometry,
//! catalog, targeting, scenario, link and import, answer, analysis, words, diagram.

pub mod analysis;
mod answer;
pub mod catalog;
pub mod diagram;
pub mod geometry;
pub mod import;
pub mod link;
pub mod scenario;
pub mod targeting;
pub mod words;

pub use answer::{Answer, Reason};
pub use scenario::Scenario;
