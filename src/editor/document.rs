use serde::Serialize;

use super::{Burst, Editor, SentView};
use crate::common::Result;
use crate::common::link::{LinkError, Product};
use crate::common::picture::{Bitmap, BitmapId, Camera, ViewArea};
use crate::interaction::{Action, Key, Pointer, Stroke};
use crate::open::Kind;

/// What changed a scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Command,
    /// One of many quick edits, such as those of a slider or a held key.
    Burst(Burst),
    Gesture,
    /// Another slide or version is shown. Like a zoom, that is no step of the history.
    Turn,
    /// A read-only scene goes back to how it was sent.
    PutBack,
    Undo {
        /// Nothing had been undone since the last edit.
        is_first: bool,
    },
    Redo,
    OtherTab,
}

impl Cause {
    /// Whether the scene is replaced whole, by a version that existed before.
    pub fn brings_back(self) -> bool {
        matches!(self, Self::PutBack | Self::Undo { .. } | Self::Redo | Self::OtherTab)
    }

    pub fn burst(self) -> Option<Burst> {
        if let Self::Burst(burst) = self { Some(burst) } else { None }
    }
}

/// What became of a file or of pasted text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Received {
    Opened,
    /// A notice says why, unless the user declined it.
    Refused,
    /// Its scenes have joined the saved ones.
    Restored,
    /// It is for this product's editor.
    Elsewhere(Product),
    /// It is to be read as a game export, which takes a while.
    Export,
    /// It is a picture, which the page is to decode.
    Picture,
}

/// A scene together with the engine's result for it, and all that the editor asks of its product.
pub trait Document: Clone + Send + Sync + 'static {
    /// What is saved and shared.
    type Scene: Clone + PartialEq + Serialize + Send + Sync;
    /// Something that can be selected.
    type Item: Copy + PartialEq + Send + Sync;
    type Edit;
    /// One value that is typed into a text box. Other controls make typed edits.
    type Field: Copy + PartialEq + Send + Sync;
    /// What a pointer holds during a gesture.
    type Held: Clone + Send + Sync;
    /// The state of its own panels and tools, which is no part of the scene.
    type Tools: Clone + Default + Send + Sync;

    const PRODUCT: Product;
    /// The size of the largest file that it reads.
    const FILE_BYTES: usize;

    /// What a first visit shows.
    fn first_scene() -> Self::Scene;
    fn run(scene: Self::Scene) -> Result<Self>;
    fn scene(&self) -> &Self::Scene;
    fn items(&self) -> Vec<Self::Item>;
    /// Whether the edit that made this from `before` removed something, on screen or not.
    fn has_less_than(&self, before: &Self) -> bool;
    /// The view that shows the action.
    fn framing(&self) -> ViewArea;
    /// What Fit shows, which a tool may need to be more than the action.
    fn area_to_fit(editor: &Editor<Self>) -> ViewArea {
        editor.shown.framing()
    }

    fn from_json(json: &str) -> Result<Self::Scene>;
    fn from_file(bytes: &[u8]) -> Result<Self::Scene>;
    /// The scene in a link, with anything that the user should be told about it.
    fn from_link(link: &str) -> Result<(Self::Scene, Option<String>), LinkError>;
    fn payload(scene: &Self::Scene) -> Result<String, LinkError>;
    fn title(scene: &Self::Scene) -> &str;
    /// A few words that tell a scene apart in a list.
    fn summary(scene: &Self::Scene) -> String;
    /// Puts a view into a scene whose file can hold one, and gives the view that was there.
    fn swap_view(_: &mut Self::Scene, _: Option<ViewArea>) -> Option<ViewArea> {
        None
    }
    /// The screenshot behind a scene, if it has one.
    fn bitmap_id(_: &Self::Scene) -> Option<BitmapId> {
        None
    }
    /// Takes that screenshot's bytes out of a scene that holds them, and leaves their id.
    fn take_bitmap(_: &mut Self::Scene) -> Option<Bitmap> {
        None
    }
    /// A scene showing the same slide or version as `now` does.
    fn in_step_with(scene: &Self::Scene, now: &Self::Scene) -> Self::Scene;
    /// Takes an input that is neither a link nor a scene, and is not for the other product.
    fn receive_other(
        editor: &mut Editor<Self>,
        kind: Kind,
        name: &str,
        bytes: &[u8],
    ) -> Result<Received>;

    /// The scene after an edit, which may read and change the selection.
    fn edited(&self, edit: &Self::Edit, selection: &mut Vec<Self::Item>) -> Result<Self::Scene>;
    /// A field's text. It is nothing if the scene no longer has the field.
    fn read(&self, field: Self::Field) -> Option<String>;
    /// The edit that gives a field this text.
    fn write(field: Self::Field, text: &str) -> Self::Edit;
    fn nudge(editor: &Editor<Self>, dx: i32, dy: i32) -> Self::Edit;

    fn item_at(editor: &Editor<Self>, pointer: Pointer, camera: Camera) -> Option<Self::Item>;
    fn press(editor: &mut Editor<Self>, pointer: Pointer, camera: Camera) -> Action<Self::Held>;
    /// The edit that a stroke makes, if it makes one.
    fn stroke(editor: &mut Editor<Self>, held: &Self::Held, stroke: Stroke) -> Option<Self::Edit>;
    /// Follows a pan or a pinch, which asks for this view.
    fn look(editor: &mut Editor<Self>, area: ViewArea) {
        editor.look_at(area);
    }
    /// False if the key means nothing here.
    fn key(editor: &mut Editor<Self>, key: &Key) -> bool;

    fn after_open(editor: &mut Editor<Self>);
    /// Shows the open scene as its link's sender saw it.
    fn show_as_sent(editor: &mut Editor<Self>, sent: &mut SentView);
    fn after_edit(editor: &mut Editor<Self>, before: &Self, cause: Cause);
    fn after_select(_: &mut Editor<Self>) {}
}
