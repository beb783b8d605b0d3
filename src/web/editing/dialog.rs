//! The dialogs that an editor can open.

use crate::editor::lab::BoxId;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Examples,
    Open,
    Share,
    Keys,
    // The sandbox has these.
    Imports,
    Picker(MonsterUse),
    SideBySide,
    // The lab has these.
    NewMove,
    ExportRows,
    PasteRows,
    CompareRows,
    SceneFile,
    Flags(BoxId),
    Assumed,
}

/// What a monster is being chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum MonsterUse {
    /// The monster and crowd tools.
    Brush,
    Selection,
    /// Every spawn with this id.
    Spawns(u32),
    /// The feet that have been marked on a screenshot.
    Mark,
}

impl Dialog {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::Open => "Open",
            Self::Share => "Share",
            Self::Keys => "Keys",
            Self::Imports => "Imports",
            Self::Picker(_) => "Choose a monster",
            Self::SideBySide => "Side by side",
            Self::NewMove => "New move",
            Self::ExportRows => "Export rows",
            Self::PasteRows => "Paste rows",
            Self::CompareRows => "Compare with another dump",
            Self::SceneFile => "Scene file",
            Self::Flags(_) => "Flags",
            Self::Assumed => "What is assumed",
        }
    }
}
