//! Drawing an answer as a list of marks.

mod actors;
mod annotations;
mod camera;
mod chances;
mod demo;
mod framing;
mod groups;
mod items;
mod map;
mod measure;
mod options;
mod overlays;
mod overview;
mod portraits;
mod poster;
mod scene;
mod screenshot;
mod shapes;
mod silhouettes;
mod terrain;
mod verdicts;
mod zone;

pub use chances::Chances;
pub use demo::{demo_view, earlier_shape, zone_view};
pub use framing::{action_bounds, framing, story_framing, story_view, widened};
pub use items::ItemFrames;
pub use map::{draw_map, heat_step, pin_centres, whole_map};
pub use options::DrawOptions;
pub use overlays::Overlay;
pub use overview::{map_bounds, overview};
pub use portraits::{attack_portrait, frame_portrait, portrait};
pub use poster::{poster, uncredited_poster};
pub use scene::draw;
pub use screenshot::Marking;
pub use silhouettes::Silhouette;
pub use terrain::Beat;
