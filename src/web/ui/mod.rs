//! Components that every page shares.

pub mod address;
mod attack_form;
mod button;
pub mod canvas;
mod control;
pub mod dom;
pub mod export;
mod fields;
mod figure;
pub mod files;
mod icons;
pub mod kept;
mod legend;
pub mod page_notices;
mod playback;
pub mod player;
mod rules_form;
mod slider;
mod surface;
mod table;
mod viewer;
pub mod worker;

pub use crate::interaction::{Change, Choice, Choices};
pub use attack_form::AttackSettings;
pub use button::{Button, IconButton, Tabs};
pub use control::{Control, FormValue};
pub use fields::*;
pub use figure::{Figure, Thumbnail};
pub use icons::{Glyph, Icon};
pub use legend::{Badge, Cot2Badge, Headline, Legend, Paragraph, VerdictBadge};
pub use playback::PlayButton;
pub use rules_form::RuleSettings;
pub use slider::{Slider, press_after};
pub use surface::{Surface, key_of};
pub use table::{Headings, Table, TextTable};
pub use viewer::{Viewer, WhoseFigures};
