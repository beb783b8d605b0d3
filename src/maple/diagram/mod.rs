//! Drawing an answer as a list of marks.

mod actors;
mod camera;
mod chances;
mod demo;
mod items;
mod map;
mod measure;
mod overview;
mod poster;
mod scene;
mod setting;
mod shapes;
mod verdicts;

pub use chances::Chances;
pub use demo::{demo_view, earlier_shape, weapon_overlay};
pub use map::{draw_map, heat_step, pin_centres, whole_map};
pub use overview::{map_bounds, overview};
pub use poster::poster;
pub use scene::{DrawOptions, Overlay, draw, framing};

pub use setting::Beat;
