//! Components that the content pages and the sandbox share.
//!
//! Components are plain functions that take boxed closures and give an `AnyView`, so each is compiled into the download once.

pub mod address;
mod attack_form;
pub mod canvas;
mod controls;
pub mod dom;
mod figure;
mod icons;
mod legend;
mod surface;

pub use attack_form::attack_settings;
pub use controls::*;
pub use figure::{FigureProps, figure, thumbnail};
pub use icons::{Icon, icon};
pub use legend::{cot2_badge, headline, legend, verdict_badge};
pub use surface::Surface;
