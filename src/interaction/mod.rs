//! What pointers, keys and forms mean, for the editors and the content pages alike. It knows no
//! browser, so it is tested natively.

pub mod attack_form;
pub mod attack_page;
pub mod drag;
pub mod figure;
mod form;
mod gesture;
mod key;
pub mod map;
pub mod map_attacks;
pub mod map_files;
pub mod map_sharing;
pub mod params;
pub mod picture;
pub mod playback;
pub mod player;
pub mod settings;
pub mod slider;

pub use form::{Change, Choice, Choices, number_in};
pub use gesture::{Action, Gesture, Motion, Pointer, Stroke};
pub use key::Key;
