//! Drawing an answer as a list of marks in screen pixels. The canvas and the SVG writer only copy those out.

mod actors;
mod camera;
pub(crate) mod lab;
mod labels;
mod measure;
mod overview;
mod painter;
pub(crate) mod palette;
mod picture;
pub(crate) mod poster;
mod scene;
mod setting;
mod shapes;
mod svg;
mod verdicts;

pub(crate) use camera::{Camera, Frame, Px, Viewport, Window};
pub(crate) use labels::note_frame;
pub(crate) use overview::{map_bounds, overview};
pub(crate) use picture::{Color, FONT_FAMILY, Mark, Picture, Stroke};
pub(crate) use scene::{Look, Overlay, action_bounds, draw};
pub(crate) use svg::escape;
