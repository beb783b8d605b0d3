//! What the lab's user has chosen to look at, which is no part of the scene.

use strum::{IntoStaticStr, VariantArray};

use crate::editor::Editor;
use crate::lab::Replay;
use crate::lab::diagram::Overlay;
use crate::lab::scene::BodyBox;
use crate::lab::window::Defence;

/// The editor, holding a lab scene.
pub type Lab = Editor<Replay>;

#[derive(Clone, Default)]
pub struct Tools {
    pub tick: u32,
    pub is_playing: bool,
    pub hidden: Vec<Overlay>,
    /// The fighter and the move that the panels edit.
    pub fighter: usize,
    pub action: usize,
    /// Choosing a move that nobody performs also gives it to a fighter.
    pub plays_chosen_move: bool,
    /// Which of that move's boxes the short form shows.
    pub hit_box: usize,
    /// The bone whose angle the form shows, if one has been chosen.
    pub bone: Option<usize>,
    /// Which of the fighter's own boxes the Body panel shows, if one has been chosen.
    pub body_box: Option<BodyBox>,
    /// Rows that are opened now are compared with the open scene's.
    pub compares_rows: bool,
    /// The scene is the example that a first visit opens on.
    pub is_first_view: bool,
    pub defence: Defence,
    pub panel: Panel,
}

/// Their keywords go in addresses, and are permanent.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    #[default]
    Defender,
    Body,
    Moves,
    Move,
    Window,
    Boxes,
    Attacks,
    Layers,
    Walls,
    Latency,
    Check,
}

impl Panel {
    pub fn tab(self) -> Tab {
        match self {
            Self::Moves | Self::Move | Self::Boxes | Self::Attacks => Tab::Build,
            Self::Defender | Self::Body | Self::Walls | Self::Layers => Tab::SetUp,
            Self::Window | Self::Latency | Self::Check => Tab::Test,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Defender => "Defender",
            Self::Body => "Edit body",
            Self::Moves => "All moves",
            Self::Move => "Move",
            Self::Window => "Window",
            Self::Boxes => "Hit boxes",
            Self::Attacks => "Attacks",
            Self::Layers => "Layers",
            Self::Walls => "Walls",
            Self::Latency => "Latency",
            Self::Check => "Check this move",
        }
    }
}

/// What a designer is doing. Each tab holds a few panels.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Tab {
    Build,
    SetUp,
    Test,
}

impl Tab {
    pub fn name(self) -> &'static str {
        match self {
            Self::Build => "Build",
            Self::SetUp => "Set up",
            Self::Test => "Test",
        }
    }

    /// The panels that it lists, of which the first opens with it. Any other is reached by a button.
    pub fn panels(self) -> &'static [Panel] {
        match self {
            Self::Build => &[Panel::Move, Panel::Boxes, Panel::Attacks],
            Self::SetUp => &[Panel::Defender, Panel::Walls, Panel::Layers],
            Self::Test => &[Panel::Window, Panel::Latency],
        }
    }
}
