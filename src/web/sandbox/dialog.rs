use leptos::prelude::*;

use super::picker::Purpose;
use super::{Sandbox, imports, keys, open, picker, share};
use crate::web::editing::frame::Dialogs;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Examples,
    Open,
    Share,
    Imports,
    Keys,
    Picker(Purpose),
}

impl Dialogs for Dialog {
    const EXAMPLES: Self = Self::Examples;
    const OPEN: Self = Self::Open;
    const SHARE: Self = Self::Share;

    fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::Open => "Open",
            Self::Share => "Share",
            Self::Imports => "Imports",
            Self::Keys => "Keys",
            Self::Picker(_) => "Choose a monster",
        }
    }
}

impl Dialog {
    pub fn body(self, sandbox: Sandbox) -> AnyView {
        match self {
            Self::Examples => open::examples(sandbox),
            Self::Open => open::view(sandbox),
            Self::Share => share::view(sandbox),
            Self::Imports => imports::view(sandbox),
            Self::Keys => keys::help(),
            Self::Picker(purpose) => picker::view(sandbox, purpose),
        }
    }
}
