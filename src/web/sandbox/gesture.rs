//! What a mouse, a pen or fingers do on the canvas.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, PointerEvent};

use super::Sandbox;
use crate::diagram::{Camera, Frame, Px, Window};
use crate::editor::{Drag, Grip, Item, Tool};
use crate::geometry::{Point, Rect};
use crate::web::editing::Notice;
use crate::web::editing::lens::CLICK_SLOP;
use crate::web::ui::{Surface, dom};

#[derive(Clone)]
enum Action {
    Move(Drag),
    Add(Tool),
    /// A click toggles the item under it, and a drag adds all that its box takes.
    Gather(Option<Item>),
    Pan,
    Pinch,
}

#[derive(Clone)]
struct Gesture {
    action: Action,
    /// As things were when it began.
    camera: Camera,
    view: (Window, bool),
    selection: Vec<Item>,
    pressed: Vec<Px>,
    has_moved: bool,
}

#[derive(Clone, Copy)]
pub struct Pointers {
    sandbox: Sandbox,
    surface: Surface,
    down: StoredValue<Vec<(i32, Px)>>,
    gesture: StoredValue<Option<Gesture>>,
    marquee: RwSignal<Option<Rect>>,
    pub over_item: RwSignal<bool>,
}

impl Pointers {
    pub fn new(sandbox: Sandbox, surface: Surface, marquee: RwSignal<Option<Rect>>) -> Self {
        Self {
            sandbox,
            surface,
            down: StoredValue::new(Vec::new()),
            gesture: StoredValue::new(None),
            marquee,
            over_item: RwSignal::new(false),
        }
    }

    pub fn is_idle(self) -> bool {
        self.down.read_value().is_empty()
    }

    /// One finger on empty space may scroll the page. Anything else belongs to the canvas.
    pub fn holds_page(self) -> bool {
        let is_free = |gesture: &Gesture| matches!(gesture.action, Action::Pan) && self.sandbox.tool.get_untracked() != Tool::Pan;
        self.gesture.read_value().as_ref().is_some_and(|gesture| !is_free(gesture))
    }

    fn grip(self, event: &PointerEvent, camera: Camera) -> Option<Grip> {
        Grip::at(
            &self.sandbox.answer.get_untracked(),
            camera,
            self.surface.locate(event),
            Surface::slop(event),
            &self.sandbox.selection.get_untracked(),
        )
    }

    pub fn press(self, event: &PointerEvent) {
        let Some(camera) = self.surface.camera().filter(|_| event.button() <= 1) else { return };
        let (sandbox, at) = (self.sandbox, self.surface.locate(event));
        // A number that is still being typed belongs to what is selected now, and leaving its field commits it.
        if let Some(field) = dom::find(".inspector input:focus") {
            let _ = field.blur();
        }
        self.surface.capture(event);
        self.abandon();
        self.down.update_value(|down| {
            // A first pointer means that any others were lost.
            down.retain(|(id, _)| *id != event.pointer_id() && !event.is_primary());
            down.push((event.pointer_id(), at));
        });
        let pressed: Vec<_> = self.down.read_value().iter().map(|(_, at)| *at).collect();
        let (tool, grip, selection) = (sandbox.tool.get_untracked(), self.grip(event, camera), sandbox.selection.get_untracked());
        let action = match grip {
            _ if pressed.len() > 1 => Action::Pinch,
            _ if tool == Tool::Pan || event.button() == 1 => Action::Pan,
            _ if tool.adds() => Action::Add(tool),
            Some(grip) if !event.shift_key() && (tool == Tool::Select || selection.contains(&grip.item)) => {
                if !selection.contains(&grip.item) {
                    sandbox.selection.set(vec![grip.item]);
                }
                Action::Move(Drag { grip, items: sandbox.selection.get_untracked(), origin: camera.map_point(at) })
            }
            _ if event.shift_key() || tool == Tool::SelectMany => Action::Gather(grip.map(|grip| grip.item)),
            _ => Action::Pan,
        };
        let view = (sandbox.lens.window.get_untracked(), sandbox.lens.is_chosen.get_untracked());
        self.gesture.set_value(Some(Gesture { action, camera, view, selection, pressed, has_moved: false }));
    }

    pub fn slide(self, event: &PointerEvent) {
        let (sandbox, at) = (self.sandbox, self.surface.locate(event));
        let Some(mut gesture) = self.gesture.get_value() else { return self.hover(event) };
        let Some(finger) = self.down.read_value().iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        self.down.write_value()[finger].1 = at;
        let (camera, press) = (gesture.camera, gesture.pressed[0]);
        gesture.has_moved |= gesture.pressed.len() > 1 || at.distance(press) > CLICK_SLOP;
        if !gesture.has_moved {
            return;
        }
        // A step that makes no valid scene, such as a line of no length, leaves the last valid one showing.
        match &gesture.action {
            Action::Move(drag) => drop(sandbox.preview(drag.to(
                &sandbox.settled.get_untracked().scenario,
                camera.map_point(at),
                self.snap(event, camera),
            ))),
            Action::Add(tool) => {
                drop(sandbox.preview_tool(*tool, camera.map_point(press), Some(camera.map_point(at)), self.snap(event, camera)))
            }
            Action::Gather(_) => {
                self.marquee.set(Some(Rect::spanning(camera.map_point(press), camera.map_point(at))));
                let area = Frame::around(press.towards(at, 0.5), (at.x - press.x).abs(), (at.y - press.y).abs());
                let taken = Item::within(&sandbox.answer.get_untracked(), camera, area)
                    .into_iter()
                    .filter(|item| !gesture.selection.contains(item));
                sandbox.selection.set(gesture.selection.iter().copied().chain(taken).collect());
            }
            Action::Pan => sandbox.lens.look_at(camera.dragged(press, at, 1.0)),
            Action::Pinch => {
                let down = self.down.get_value();
                sandbox.lens.pinch(camera, [press, gesture.pressed[1]], [down[0].1, down[1].1]);
            }
        }
        self.gesture.set_value(Some(gesture));
    }

    fn snap(self, event: &PointerEvent, camera: Camera) -> i32 {
        if self.sandbox.snap.get_untracked() && !event.alt_key() { Surface::snap_reach(camera) } else { 0 }
    }

    fn hover(self, event: &PointerEvent) {
        let item = self
            .surface
            .camera()
            .and_then(|camera| self.grip(event, camera))
            .map(|grip| grip.item)
            .filter(|_| event.pointer_type() != "touch");
        self.sandbox.hover(if let Some(Item::Monster(monster)) = item { Some(monster) } else { None });
        if self.over_item.get_untracked() != item.is_some() {
            self.over_item.set(item.is_some());
        }
    }

    pub fn release(self, event: &PointerEvent) {
        let sandbox = self.sandbox;
        self.down.write_value().retain(|(id, _)| *id != event.pointer_id());
        self.marquee.set(None);
        let Some(Gesture { action, camera, pressed, has_moved, .. }) = self.gesture.write_value().take() else { return };
        match action {
            Action::Add(tool) => {
                let to = has_moved.then(|| camera.map_point(self.surface.locate(event)));
                sandbox.use_tool(tool, camera.map_point(pressed[0]), to, self.snap(event, camera));
            }
            _ if has_moved => sandbox.settle(None),
            Action::Move(drag) if sandbox.tool.get_untracked() == Tool::SelectMany => sandbox.toggle(drag.grip.item),
            Action::Move(drag) => sandbox.selection.set(vec![drag.grip.item]),
            Action::Gather(Some(item)) => sandbox.toggle(item),
            Action::Gather(None) | Action::Pan => sandbox.selection.set(Vec::new()),
            Action::Pinch => {}
        }
    }

    /// Puts everything back as it was before the gesture. False if there was none.
    pub fn abandon(self) -> bool {
        let Some(gesture) = self.gesture.write_value().take() else { return false };
        self.sandbox.cancel_preview();
        self.sandbox.selection.set(gesture.selection);
        self.sandbox.lens.window.set(gesture.view.0);
        self.sandbox.lens.is_chosen.set(gesture.view.1);
        self.marquee.set(None);
        true
    }

    pub fn cancel(self) {
        self.down.write_value().clear();
        self.abandon();
    }
}

impl Sandbox {
    fn preview_tool(self, tool: Tool, from: Point, to: Option<Point>, snap: i32) -> Result<Vec<Item>, crate::InputError> {
        let mut scenario = self.scenario();
        let added = tool.add(&mut scenario, (&self.brush.get_untracked(), self.crowd.get_untracked()), from, to, snap);
        self.preview(scenario).map(|()| added)
    }

    /// Adds the tool's item and selects it. Only the meso tool stays in hand, since mesos come in heaps.
    pub fn use_tool(self, tool: Tool, from: Point, to: Option<Point>, snap: i32) {
        match self.preview_tool(tool, from, to, snap) {
            Ok(added) => {
                self.settle(None);
                self.selection.set(added);
                self.tool.set(if tool == Tool::Meso { tool } else { Tool::Select });
                request_animation_frame(move || match dom::find(".inspector .text input").filter(|_| tool == Tool::Label) {
                    Some(input) => input.focus().map_or((), |()| input.unchecked_ref::<HtmlInputElement>().select()),
                    None => dom::focus(".stage > canvas"),
                });
            }
            Err(error) => {
                self.cancel_preview();
                self.desk.notify(Notice::refusal(format!("Nothing was added. {error}.")));
            }
        }
    }

    /// For the keyboard, which has no pointer: uses the tool in the middle of the view.
    pub fn use_tool_at_centre(self) {
        let tool = self.tool.get_untracked();
        let seeks_floor = self.snap.get_untracked() && !matches!(tool, Tool::Platform | Tool::Label | Tool::Ruler);
        self.use_tool(
            tool,
            self.view_centre(),
            None,
            if seeks_floor { self.lens.window.get_untracked().area().height() / 2 } else { 0 },
        );
    }
}
