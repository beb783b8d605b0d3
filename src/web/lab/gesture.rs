//! What a mouse, a pen or fingers do on the canvas: drag a fighter or a wall, pan, or pinch.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::Lab;
use crate::diagram::lab::stage_point;
use crate::diagram::{Camera, Px, Window};
use crate::lab::edit::Item;
use crate::web::editing::lens::CLICK_SLOP;
use crate::web::ui::{Surface, dom};

#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    pressed: Px,
    at: Px,
}

#[derive(Clone)]
struct Gesture {
    fingers: Vec<Finger>,
    held: Option<Item>,
    has_moved: bool,
    /// As things were when it began.
    camera: Camera,
    view: (Window, bool),
}

#[derive(Clone, Copy)]
pub struct Pointers {
    lab: Lab,
    surface: Surface,
    gesture: StoredValue<Option<Gesture>>,
    pub over_item: RwSignal<bool>,
}

impl Pointers {
    pub fn new(lab: Lab, surface: Surface) -> Self {
        Self { lab, surface, gesture: StoredValue::new(None), over_item: RwSignal::new(false) }
    }

    pub fn is_idle(self) -> bool {
        self.gesture.read_value().is_none()
    }

    /// One finger on empty space may scroll the page. Anything else belongs to the canvas.
    pub fn holds_page(self) -> bool {
        self.gesture.read_value().as_ref().is_some_and(|gesture| gesture.held.is_some() || gesture.fingers.len() > 1)
    }

    fn item_under(self, event: &PointerEvent) -> Option<Item> {
        let camera = self.lab.lens.camera.get_untracked()?;
        let (point, slop) = (stage_point(camera, self.surface.locate(event)), Surface::slop(event) / camera.scale);
        self.lab.replay.get_untracked().item_at(self.lab.tick.get_untracked() as usize, point, slop as i64)
    }

    pub fn press(self, event: &PointerEvent) {
        // A number that is still being typed belongs to the fighter that is chosen now, and leaving its field commits it.
        if let Some(field) = dom::find(".controls input:focus") {
            let _ = field.blur();
        }
        let (lab, at) = (self.lab, self.surface.locate(event));
        // A first pointer means that any others were lost.
        let others = self.gesture.get_value().filter(|_| !event.is_primary()).map_or(Vec::new(), |gesture| gesture.fingers);
        self.abandon();
        let Some(camera) = self.surface.camera().filter(|_| event.button() <= 1) else { return };
        self.surface.capture(event);
        let held = self.item_under(event).filter(|_| others.is_empty() && event.button() == 0);
        if held.is_some() {
            lab.select(held);
        }
        let fingers = others.into_iter().map(|finger| Finger { pressed: finger.at, ..finger }).chain([Finger {
            id: event.pointer_id(),
            pressed: at,
            at,
        }]);
        let view = (lab.lens.window.get_untracked(), lab.lens.is_chosen.get_untracked());
        self.gesture.set_value(Some(Gesture { fingers: fingers.collect(), held, has_moved: false, camera, view }));
    }

    pub fn slide(self, event: &PointerEvent) {
        let Some(mut gesture) = self.gesture.get_value() else { return self.over_item.set(self.item_under(event).is_some()) };
        let Some(finger) = gesture.fingers.iter_mut().find(|finger| finger.id == event.pointer_id()) else { return };
        finger.at = self.surface.locate(event);
        gesture.has_moved |= finger.at.distance(finger.pressed) > CLICK_SLOP;
        let (lab, camera) = (self.lab, gesture.camera);
        match (&gesture.fingers[..], gesture.held) {
            _ if !gesture.has_moved => {}
            ([a, b, ..], _) => lab.lens.pinch(camera, [a.pressed, b.pressed], [a.at, b.at]),
            ([only], Some(item)) => {
                let mut scene = lab.scene();
                scene.drag(item, stage_point(camera, only.at) - stage_point(camera, only.pressed), event.alt_key());
                // A step that makes no valid scene, such as a wall of no length, leaves the last valid one showing.
                drop(lab.preview(scene.checked()));
            }
            ([only], None) => lab.lens.look_at(camera.dragged(only.pressed, only.at, 1.0)),
            ([], _) => {}
        }
        self.gesture.set_value(Some(gesture));
    }

    pub fn release(self) {
        let gesture = self.gesture.write_value().take();
        match gesture {
            Some(Gesture { has_moved: true, .. }) => self.lab.settle(None),
            Some(Gesture { held: None, .. }) => self.lab.select(None),
            _ => {}
        }
    }

    /// Puts everything back as it was before the gesture. False if there was none.
    pub fn abandon(self) -> bool {
        let Some(gesture) = self.gesture.write_value().take() else { return false };
        self.lab.cancel_preview();
        self.lab.lens.window.set(gesture.view.0);
        self.lab.lens.is_chosen.set(gesture.view.1);
        true
    }
}
