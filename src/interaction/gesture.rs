//! Press, slide and release: what a mouse, a pen or fingers do on a canvas.
//!
//! Each position is worked out from where the gesture began, so a drag never drifts, and giving it
//! up leaves no trace.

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
    fn has_left(self, pressed: Px) -> bool {
        self.at.distance(pressed) > if self.is_touch { 10.0 } else { 3.0 }
    }
}

/// What a press begins.
#[derive(Clone)]
pub enum Action<H> {
    /// The page decides what the stroke does.
    Hold(H),
    /// It is held, and follows the pointer from the first pixel, so that it can be placed exactly.
    Aim(H),
    /// A drag moves the view, and a click does nothing.
    Pan,
    /// A drag moves the view or scrolls the page, and a click is on nothing or on this.
    Look(Option<H>),
}

/// A pointer's way since it was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub camera: Camera,
    pub from: Px,
    /// Nothing for a click.
    pub to: Option<Px>,
    /// Screen pixels by which it may miss what it means to take.
    pub reach: f64,
    /// Alt is held, so nothing snaps.
    pub is_free: bool,
    pub is_finished: bool,
}

/// What a gesture asks of its page.
pub enum Motion<H> {
    /// A drag of what is held, or a click on it.
    Stroke(H, Stroke),
    /// A pan or a pinch to this view.
    Look(ViewArea),
    ClickOnNothing,
}

/// The pointers that are down. `H` is whatever one can hold.
#[derive(Clone)]
pub struct Gesture<H> {
    action: Action<H>,
    /// Each pointer as it is now, with where it was pressed.
    pointers: Vec<(Pointer, Px)>,
    has_moved: bool,
    /// The view when the gesture began.
    camera: Camera,
}

impl<H: Clone> Gesture<H> {
    /// A second finger turns the gesture `before` into a pinch, and the middle button pans. Any
    /// other press does what `action` says.
    pub fn press(
        before: Option<&Self>,
        pointer: Pointer,
        camera: Camera,
        action: impl FnOnce() -> Action<H>,
    ) -> Self {
        let mut pointers = vec![(pointer, pointer.at)];
        let action = match before {
            Some(before) if pointer.is_extra => {
                let (first, _) = before.pointers[0];
                pointers.insert(0, (first, first.at));
                Action::Pan
            }
            _ if pointer.is_middle_button => Action::Pan,
            _ => action(),
        };
        match action {
            Action::Aim(held) => {
                Self { action: Action::Hold(held), pointers, has_moved: true, camera }
            }
            action => Self { action, pointers, has_moved: false, camera },
        }
    }

    /// Nothing until a pointer has gone too far for a click.
    pub fn slide(&mut self, pointer: Pointer) -> Option<Motion<H>> {
        let (known, pressed) =
            self.pointers.iter_mut().find(|(known, _)| known.id == pointer.id)?;
        *known = pointer;
        self.has_moved |= pointer.has_left(*pressed);
        let stroke = self.stroke(false);
        let to = stroke.to?;
        Some(match (&self.pointers[..], &self.action) {
            (&[first, second], _) => Motion::Look(pinched(self.camera, first, second)),
            (_, Action::Hold(held)) => Motion::Stroke(held.clone(), stroke),
            _ => Motion::Look(self.camera.dragged(stroke.from, to, 1.0)),
        })
    }

    /// Nothing at the end of a pan or a pinch.
    pub fn release(self) -> Option<Motion<H>> {
        let stroke = self.stroke(true);
        match (self.action, self.has_moved) {
            (Action::Hold(held), _) | (Action::Look(Some(held)), false) => {
                Some(Motion::Stroke(held, stroke))
            }
            (Action::Look(None), false) => Some(Motion::ClickOnNothing),
            _ => None,
        }
    }

    /// What the pointer holds, and its stroke so far.
    pub fn held(&self) -> Option<(&H, Stroke)> {
        match &self.action {
            Action::Hold(held) => Some((held, self.stroke(false))),
            _ => None,
        }
    }

    /// One finger on empty space may scroll the page. Anything else belongs to the canvas.
    pub fn holds_page(&self) -> bool {
        !matches!(self.action, Action::Look(_))
    }

    fn stroke(&self, is_finished: bool) -> Stroke {
        let (pointer, from) = self.pointers[0];
        Stroke {
            camera: self.camera,
            from,
            to: self.has_moved.then_some(pointer.at),
            reach: pointer.reach(),
            is_free: pointer.alt,
            is_finished,
        }
    }
}

/// The view after two fingers have moved from where each was pressed.
fn pinched(camera: Camera, (a, a_from): (Pointer, Px), (b, b_from): (Pointer, Px)) -> ViewArea {
    let spread = a.at.distance(b.at).max(1.0) / a_from.distance(b_from).max(1.0);
    camera.dragged(a_from.towards(b_from, 0.5), a.at.towards(b.at, 0.5), spread)
}
