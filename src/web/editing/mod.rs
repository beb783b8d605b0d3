//! What the sandbox and the lab do alike: saving, links, notices, dialogs, files and the view.

pub mod entries;
pub mod export;
pub mod files;
pub mod frame;
pub mod lens;
pub mod notices;
pub mod session;
pub mod share;
mod shelf;

pub use lens::Lens;
use leptos::prelude::*;
pub use notices::Notice;
pub use session::Slot;

use crate::InputError;
use crate::json::{Field, Json};
use crate::link::LinkError;

/// A scene that can be saved and shared.
pub trait Document: Clone + Send + Sync + 'static {
    /// What its keys in storage start with.
    const PREFIX: &str;
    /// The key that holds the id of an entry whose tab has closed.
    const RELEASED: &str;

    /// What a first visit shows.
    fn first() -> Self;
    fn from_json(file: &Field) -> Result<Self, InputError>;
    fn to_json(&self) -> Json<'_>;
    /// With anything that the user should be told about it.
    fn from_link(link: &str) -> Result<(Self, Option<String>), LinkError>;
    fn payload(&self) -> Result<String, LinkError>;
    fn title(&self) -> &str;
    /// A few words that tell it apart in a list.
    fn summary(&self) -> String;
}

/// A page that edits one.
pub trait Editor: Copy + Send + Sync + 'static {
    type Scene: Document;

    fn desk(self) -> Desk;
    /// Opens another scene, which has been checked. The last one stays saved, and Undo brings it back.
    fn load(self, scene: Self::Scene, slot: Slot);
    /// The scene after the last finished edit, as it is saved and shared.
    fn shared(self) -> Self::Scene;
    fn close_dialog(self);
}

/// The state that is the same whatever is being edited.
#[derive(Clone, Copy)]
pub struct Desk {
    pub has_scene: RwSignal<bool>,
    /// One for each scene that has been opened, so that undoing an Open never saves one scene over another.
    slots: RwSignal<Vec<Slot>>,
    pub slot: RwSignal<usize>,
    notices: RwSignal<Vec<Notice>>,
}

impl Desk {
    pub fn new() -> Self {
        Self {
            has_scene: RwSignal::new(false),
            slots: RwSignal::new(Vec::new()),
            slot: RwSignal::new(0),
            notices: RwSignal::new(Vec::new()),
        }
    }

    pub fn current_slot(self) -> Slot {
        self.slots.read().get(self.slot.get()).cloned().unwrap_or_default()
    }

    /// Makes room for a scene that is being opened, and gives its slot's index.
    pub fn admit(self, slot: Slot) -> usize {
        self.slots.write().push(slot);
        self.notices.write().retain(Notice::is_about_storage);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        self.slots.read_untracked().len() - 1
    }
}
