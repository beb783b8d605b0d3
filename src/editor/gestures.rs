//! Gestures on an editor's canvas. A drag shows each step as it goes, and is one edit when it ends.

use super::{Cause, Document, Editor, View};
use crate::interaction::{Gesture, Motion, Pointer, Stroke};

/// A gesture in progress, with what to put back if it is given up.
#[derive(Clone)]
pub(super) struct OpenGesture<D: Document> {
    gesture: Gesture<D::Held>,
    view: View,
    selection: Vec<D::Item>,
}

impl<D: Document> Editor<D> {
    pub fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// What the pointer holds, and its stroke so far.
    pub fn held(&self) -> Option<(&D::Held, Stroke)> {
        self.gesture.as_ref()?.gesture.held()
    }

    /// Whether a touch must be kept from scrolling the page.
    pub fn holds_page(&self) -> bool {
        self.gesture.as_ref().is_some_and(|open| open.gesture.holds_page())
    }

    pub fn item_at(&self, pointer: Pointer) -> Option<D::Item> {
        D::item_at(self, pointer, self.camera()?)
    }

    pub fn press(&mut self, pointer: Pointer) {
        let before = self.gesture.as_ref().map(|open| open.gesture.clone());
        self.abandon_gesture();
        let Some(camera) = self.camera() else { return };
        let selection = self.selection.clone();
        let action = || D::press(self, pointer, camera);
        let gesture = Gesture::press(before.as_ref(), pointer, camera, action);
        self.gesture = Some(OpenGesture { gesture, view: self.view, selection });
    }

    pub fn slide(&mut self, pointer: Pointer) {
        if let Some(motion) = self.gesture.as_mut().and_then(|open| open.gesture.slide(pointer)) {
            self.follow(motion);
        }
    }

    pub fn release(&mut self) {
        if let Some(motion) = self.gesture.take().and_then(|open| open.gesture.release()) {
            self.follow(motion);
        }
    }

    fn follow(&mut self, motion: Motion<D::Held>) {
        match motion {
            Motion::Look(area) => D::look(self, area),
            Motion::ClickOnNothing => self.select(Vec::new()),
            Motion::Stroke(held, stroke) => match D::stroke(self, &held, stroke) {
                Some(edit) if stroke.is_finished => self.finish_stroke(&edit),
                // A step that makes no valid scene, such as a line of no length, leaves the last
                // valid one showing.
                Some(edit) => _ = self.preview(&edit),
                None => {}
            },
        }
    }

    /// A move that ends where it may not stops at its last valid step.
    fn finish_stroke(&mut self, edit: &D::Edit) {
        let has_moved_something =
            self.shown.items() == self.settled.items() && self.shown.scene() != self.scene();
        match self.preview(edit) {
            Ok(selection) => {
                self.settle(Cause::Gesture);
                self.select(selection);
            }
            Err(_) if has_moved_something => self.settle(Cause::Gesture),
            Err(error) => {
                self.shown = self.settled.clone();
                self.report(Err(error));
            }
        }
    }

    /// Puts everything back as it was before the gesture. False if there was none.
    pub fn abandon_gesture(&mut self) -> bool {
        let Some(open) = self.gesture.take() else { return false };
        self.shown = self.settled.clone();
        self.view = open.view;
        self.select(open.selection);
        true
    }
}
