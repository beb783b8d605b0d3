//! Components that every page shares.

pub mod address;
mod attack_form;
mod button;
pub mod canvas;
mod control;
pub mod dom;
mod fields;
mod figure;
mod icons;
mod legend;
mod surface;
mod table;

pub use crate::editor::fields::{Choice, Choices};
pub use attack_form::AttackSettings;
pub use button::{Button, IconButton, Tabs};
pub use control::Control;
pub use fields::*;
pub use figure::{Figure, Thumbnail};
pub use icons::{Glyph, Icon};
pub use legend::{Badge, Cot2Badge, Headline, Legend, Paragraph, VerdictBadge};
pub use surface::{Surface, key_of};
pub use table::{Headings, Table, TextTable};
