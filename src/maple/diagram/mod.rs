//! Drawing an answer as a list of marks.

mod actors;
mod camera;
mod chances;
mod demo;
mod groups;
mod items;
mod map;
mod measure;
mod notes;
mod overview;
mod poster;
mod scene;
mod setting;
mod shapes;
mod silhouettes;
mod verdicts;

pub use actors::portrait;
pub use chances::Chances;
pub use demo::{demo_view, earlier_shape, weapon_overlay};
pub use map::{draw_map, heat_step, pin_centres, whole_map};
pub use overview::{map_bounds, overview};
pub use poster::{plate, poster};
pub use scene::{DrawOptions, Overlay, action_bounds, draw, framing, story_framing};
pub use silhouettes::Silhouette;

pub use setting::Beat;
