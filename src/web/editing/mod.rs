//! The components and the browser plumbing that the sandbox and the lab share.

mod actions;
mod dialog;
mod double_clicks;
mod entries;
mod export;
mod handle;
mod host;
pub mod intake;
mod modal;
mod notices;
mod screenshots;
mod share;
mod shell;
mod stage;

pub use super::ui::address::site;
pub use actions::Actions;
pub use dialog::{Dialog, MonsterUse};
pub use entries::{Examples, OpenDialog, PasteOrPick};
pub use handle::EditorHandle;
pub use modal::{DialogBody, KeyList, KeysButton};
pub use notices::Notices;
pub use share::{Copyable, LinkField, SaveButton, frame_code};
pub use shell::Shell;
pub use stage::{EditorCanvas, ZoomButtons};
