//! The components and the browser plumbing that the sandbox and the lab share.

mod dialog;
mod entries;
pub mod export;
mod handle;
mod host;
pub mod intake;
mod share;
mod shell;
mod stage;

pub use super::ui::address::site;
pub use dialog::{Dialog, DialogBody, KeyList, KeysButton, MonsterUse};
pub use entries::{Examples, OpenDialog};
pub use handle::EditorHandle;
pub use share::{Copyable, LinkField, PictureButtons, SaveButton, frame_code};
pub use shell::{Actions, Notices, Shell};
pub use stage::{EditorCanvas, ZoomButtons};
