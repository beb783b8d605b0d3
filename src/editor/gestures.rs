//! What a mouse, a pen or fingers do on the canvas.
//!
//! Each position is worked out from where the gesture began, so a drag never drifts, and giving it
//! up leaves no trace.

use super::{Cause, Document, Editor, View};
use crate::common::picture::{Camera, Px, ViewArea};

/// One pointer, at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub id: i32,
    pub at: Px,
    pub is_touch: bool,
    /// Another finger is down already.
    pub is_extra: bool,
    pub is_middle_button: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Pointer {
    /// Screen pixels by which it may miss what it means to take.
    pub fn reach(self) -> f64 {
        if self.is_touch { 12.0 } else { 5.0 }
    }

    /// Whether it has gone too far from `pressed` to be a click. A finger is less steady than a
    /// mouse.
    pub fn has_left(self, pressed: Px) -> bool {
        self.at.distance(pressed) > if self.is_touch { 10.0 } else { 3.0 }
    }
}

/// What a press begins.
#[derive(Clone)]
pub enum Action<H> {
    /// The product decides what the stroke does.
    Hold(H),
    /// A drag moves the view, and a click does nothing.
    Pan,
    /// A drag moves the view or scrolls the page, and a click selects nothing or this item.
    Look(Option<H>),
}

/// A pointer's way since it was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub camera: Camera,
    pub from: Px,
    /// Nothing for a click.
    pub to: Option<Px>,
    /// Alt is held, so nothing snaps.
    pub is_free: bool,
    pub is_finished: bool,
}

pub(super) struct Gesture<D: Document> {
    action: Action<D::Held>,
    /// Each pointer as it is now, with where it was pressed.
    pointers: Vec<(Pointer, Px)>,
    has_moved: bool,
    // These are as things were when it began.
    camera: Camera,
    view: View,
    selection: Vec<D::Item>,
}

/// The view after two fingers have moved from where each was pressed.
pub(super) fn pinched(camera: Camera, [(a, a_from), (b, b_from)]: [(Pointer, Px); 2]) -> ViewArea {
    let spread = a.at.distance(b.at).max(1.0) / a_from.distance(b_from).max(1.0);
    camera.dragged(a_from.towards(b_from, 0.5), a.at.towards(b.at, 0.5), spread)
}

impl<D: Document> Gesture<D> {
    fn stroke(&self, is_finished: bool) -> Stroke {
        let (pointer, from) = self.pointers[0];
        let to = self.has_moved.then_some(pointer.at);
        Stroke { camera: self.camera, from, to, is_free: pointer.alt, is_finished }
    }
}

impl<D: Document> Editor<D> {
    pub fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// What the pointer holds, and its stroke so far.
    pub fn held(&self) -> Option<(&D::Held, Stroke)> {
        let gesture = self.gesture.as_ref()?;
        if let Action::Hold(held) = &gesture.action {
            Some((held, gesture.stroke(false)))
        } else {
            None
        }
    }

    /// One finger on empty space may scroll the page. Anything else belongs to the canvas.
    pub fn holds_page(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| !matches!(gesture.action, Action::Look(_)))
    }

    pub fn item_at(&self, pointer: Pointer) -> Option<D::Item> {
        D::item_at(self, pointer, self.camera()?)
    }

    pub fn press(&mut self, pointer: Pointer) {
        let first =
            self.gesture.as_ref().filter(|_| pointer.is_extra).map(|held| held.pointers[0].0);
        self.abandon_gesture();
        let Some(camera) = self.camera() else { return };
        let (view, selection) = (self.view, self.selection.clone());
        let action = if first.is_some() || pointer.is_middle_button {
            Action::Pan
        } else {
            D::press(self, pointer, camera)
        };
        let pointers = first.into_iter().chain([pointer]).map(|one| (one, one.at)).collect();
        self.gesture =
            Some(Gesture { action, pointers, has_moved: false, camera, view, selection });
    }

    pub fn slide(&mut self, pointer: Pointer) {
        let Some(gesture) = &mut self.gesture else { return };
        let known = gesture.pointers.iter_mut().find(|(known, _)| known.id == pointer.id);
        let Some((known, pressed)) = known else { return };
        *known = pointer;
        gesture.has_moved |= pointer.has_left(*pressed);
        let (stroke, camera) = (gesture.stroke(false), gesture.camera);
        match (stroke.to, &gesture.pointers[..], gesture.action.clone()) {
            (None, ..) => {}
            (_, &[a, b], _) => self.look_at(pinched(camera, [a, b])),
            (_, _, Action::Hold(held)) => {
                // A step that makes no valid scene, such as a line of no length, leaves the last
                // valid one showing.
                if let Some(edit) = D::stroke(self, &held, stroke) {
                    let _ = self.preview(&edit);
                }
            }
            (Some(to), ..) => self.look_at(camera.dragged(stroke.from, to, 1.0)),
        }
    }

    pub fn release(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        let held = match (&gesture.action, gesture.has_moved) {
            (Action::Hold(held), _) | (Action::Look(Some(held)), false) => held,
            (Action::Look(None), false) => return self.select(Vec::new()),
            _ => return,
        };
        let Some(edit) = D::stroke(self, held, gesture.stroke(true)) else { return };
        match self.preview(&edit) {
            Ok(selection) => {
                self.settle(Cause::Gesture, None);
                self.select(selection);
            }
            Err(_)
                if self.shown.items() == self.settled.items()
                    && self.shown.scene() != self.scene() =>
            {
                self.settle(Cause::Gesture, None);
            }
            Err(error) => {
                self.shown = self.settled.clone();
                self.report(Err(error));
            }
        }
    }

    /// Puts everything back as it was before the gesture. False if there was none.
    pub fn abandon_gesture(&mut self) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        self.shown = self.settled.clone();
        self.view = gesture.view;
        self.select(gesture.selection);
        true
    }
}
