//! One editor for both products. It knows no browser, so it is tested natively.
//!
//! [`Editor`] holds what the sandbox and the lab do alike: history, fields, gestures, the view,
//! opening and saving. What differs is behind [`Document`]. The page around it is a [`Host`].

pub mod backup;
mod bitmaps;
mod document;
mod fields;
mod gestures;
mod hangs;
mod history;
mod host;
mod keys;
pub mod lab;
mod notices;
mod opening;
mod read_only;
pub mod sandbox;
mod saving;
mod sent_view;
pub mod store;
mod view;

use std::sync::Arc;

use self::bitmaps::Bitmaps;
use self::fields::Refused;
use self::gestures::OpenGesture;
use self::saving::Sitting;
use self::store::Stored;
use crate::common::picture::Viewport;
use crate::common::{Result, file};

pub use bitmaps::Upkeep;
pub use document::{Cause, Document, Received};
pub use history::Burst;
pub use host::{Host, StorageError};
pub use notices::{Notice, NoticeKind};
pub use saving::SaveState;
pub use sent_view::SentView;
pub use view::View;

/// A clone is cheap, since everything large is shared with the original.
#[derive(Clone)]
pub struct Editor<D: Document> {
    /// What is on screen, which during a drag is ahead of `settled`.
    pub shown: Arc<D>,
    /// The scene after the last finished edit. This is what is saved and shared.
    pub settled: Arc<D>,
    pub selection: Vec<D::Item>,
    pub tools: D::Tools,
    pub view: View,
    /// The canvas's size, once it is on the page.
    pub viewport: Option<Viewport>,
    pub notices: Vec<Notice>,
    /// The scene of a link, while it is read-only.
    as_sent: Option<Arc<D>>,
    sitting: Sitting,
    bitmaps: Bitmaps,
    refused: Option<Refused<D::Field>>,
    gesture: Option<OpenGesture<D>>,
    /// How many scenes have been opened.
    opened: usize,
    /// The scenes that were left while storage refused them, newest first.
    unsaved: Vec<Stored>,
    /// The storage key of each scene that the page has yet to draw, and when work on it began.
    unfinished_work: Vec<(String, i64)>,
    host: Arc<dyn Host>,
}

impl<D: Document> Editor<D> {
    /// It holds the first example, which is not shown until a scene has been opened.
    pub fn new(host: impl Host + 'static) -> Self {
        let first = Arc::new(D::run(D::first_scene()).expect("every example is tested"));
        Self {
            view: View::fitted(first.framing()),
            shown: first.clone(),
            settled: first,
            selection: Vec::new(),
            tools: D::Tools::default(),
            viewport: None,
            notices: Vec::new(),
            as_sent: None,
            sitting: Sitting::default(),
            bitmaps: Bitmaps::default(),
            refused: None,
            gesture: None,
            opened: 0,
            unsaved: Vec::new(),
            unfinished_work: Vec::new(),
            host: Arc::new(host),
        }
    }

    pub fn has_scene(&self) -> bool {
        self.opened > 0
    }

    pub fn scene(&self) -> &D::Scene {
        self.settled.scene()
    }

    pub fn select(&mut self, items: Vec<D::Item>) {
        if self.selection != items {
            self.selection = items;
            self.refused = None;
            self.end_burst();
            D::after_select(self);
        }
    }

    /// Adds an item to the selection, or takes it out.
    pub fn toggle(&mut self, item: D::Item) {
        let mut items = self.selection.clone();
        items.retain(|&held| held != item);
        if items.len() == self.selection.len() {
            items.push(item);
        }
        self.select(items);
    }

    /// Makes one edit. If it gives no valid scene, nothing changes, and a notice says why.
    pub fn edit(&mut self, edit: D::Edit) -> bool {
        self.edit_as(edit, Cause::Command)
    }

    /// Makes one edit, whose cause decides what the history and storage make of it.
    pub fn edit_as(&mut self, edit: D::Edit, cause: Cause) -> bool {
        let outcome = self.try_edit(&edit, cause);
        self.report(outcome)
    }

    fn report(&mut self, outcome: Result<()>) -> bool {
        if let Err(error) = &outcome {
            let text = format!("That change was not made: {}.", error.problem());
            self.notify(NoticeKind::Refusal, text);
        }
        outcome.is_ok()
    }

    fn try_edit(&mut self, edit: &D::Edit, cause: Cause) -> Result<()> {
        // A gesture holds indexes into the scene as it was, so it cannot outlive an edit.
        self.abandon_gesture();
        let selection = self.preview(edit)?;
        self.settle(cause);
        self.select(selection);
        Ok(())
    }

    /// Shows what an edit would give, and returns what it would leave selected.
    fn preview(&mut self, edit: &D::Edit) -> Result<Vec<D::Item>> {
        let mut selection = self.selection.clone();
        let scene = self.settled.edited(edit, &mut selection)?;
        if scene != *self.shown.scene() {
            self.shown = Arc::new(D::run(scene)?);
        }
        Ok(selection)
    }

    /// Makes what is on screen the scene. Every change to the open scene ends here.
    fn settle(&mut self, cause: Cause) {
        self.refused = None;
        self.dismiss(NoticeKind::Refusal);
        if self.shown.scene() == self.scene() {
            self.shown = self.settled.clone();
            return;
        }
        let before = std::mem::replace(&mut self.settled, self.shown.clone());
        if cause.brings_back() && self.settled.items() != before.items() {
            self.selection.clear();
        }

        D::after_edit(self, &before, cause);
        match cause {
            Cause::Turn => {
                self.end_burst();
                self.save_view();
            }
            Cause::OtherTab => self.show_in_address(),
            // Redo ends with the sitting, so storage keeps the scene that a run of Undo began from.
            Cause::Undo { is_first } => self.save_edit(is_first.then_some(&*before)),
            Cause::Redo => self.save_edit(None),
            Cause::Command | Cause::Burst(_) | Cause::Gesture | Cause::PutBack => {
                let step = file::compact(before.scene()).into();
                self.sitting.history.record(step, cause.burst(), self.host.now());
                self.save_edit(self.settled.has_less_than(&before).then_some(&*before));
            }
        }
    }

    /// Puts a whole version of the open scene in its place.
    fn settle_on(&mut self, version: D, cause: Cause) {
        self.abandon_gesture();
        self.shown = Arc::new(version);
        self.settle(cause);
    }

    /// The next edit is a new step, whatever it is to.
    pub fn end_burst(&mut self) {
        self.sitting.history.end_burst();
    }

    pub fn can_undo(&self) -> bool {
        self.sitting.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.sitting.history.can_redo()
    }

    /// Takes back text that a field refused, or else the last edit.
    pub fn undo(&mut self) {
        if self.refused.take().is_none() {
            let is_first = !self.can_redo();
            let step = self.sitting.history.undo(file::compact(self.scene()).into());
            self.go_to_step(step.as_deref(), Cause::Undo { is_first });
        }
    }

    pub fn redo(&mut self) {
        let step = self.sitting.history.redo(file::compact(self.scene()).into());
        self.go_to_step(step.as_deref(), Cause::Redo);
    }

    fn go_to_step(&mut self, json: Option<&str>, cause: Cause) {
        self.abandon_gesture();
        if let Some(Ok(version)) = json.map(|json| D::from_json(json).and_then(D::run)) {
            self.settle_on(version, cause);
        }
    }
}
