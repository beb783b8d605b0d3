//! The keyboard.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::toolbar::TOOLS;
use super::{Dialog, Sandbox};
use crate::editor::{Item, Tool};
use crate::web::ui::*;

const KEYS: [(&str, &str); 13] = [
    ("N, B", "Select the next or the previous thing; with Shift, add it"),
    ("Arrows", "Nudge the selection 1 px, or 10 with Shift. With nothing selected, pan"),
    ("Enter", "Use the tool in the middle of the view, or edit the selection's numbers"),
    ("F, G", "Turn round; stand on the nearest floor"),
    ("[ and ]", "Arrive earlier or later"),
    ("Ctrl+D, Delete", "Duplicate; delete"),
    ("Ctrl+A, Escape", "Select everything; select nothing"),
    ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
    ("+, −, 0", "Zoom in; zoom out; fit"),
    ("Ctrl+wheel", "Zoom at the pointer, as a pinch does"),
    ("Shift+drag", "Select with a box"),
    ("Alt+drag", "Place freely, without snapping"),
    ("Ctrl+V", "Open a copied link, scenario or export"),
];

pub fn help() -> AnyView {
    let tools = TOOLS
        .iter()
        .map(|info| format!("{} {}", info.key.to_ascii_uppercase(), info.name.to_ascii_lowercase()))
        .collect::<Vec<_>>()
        .join(", ");
    let rows = KEYS
        .into_iter()
        .chain([("Tools", tools.as_str())])
        .map(|(keys, what)| vec![keys.into_any(), what.to_owned().into_any()])
        .collect();
    vec![
        paragraph("quiet", "Single keys work while the canvas, a tool or a row has the focus. On a Mac, use ⌘ for Ctrl."),
        table("Keys", headings(&["Keys", "Action"]), rows),
    ]
    .into_any()
}

pub fn listen(sandbox: Sandbox) {
    dom::listen(&document(), "keydown", move |event| {
        let is_typing = dom::closest(event, "textarea, input[type=text], input[type=number], input[type=search]").is_some();
        // Filling in a form by itself, a browser sends a keydown that is no keyboard event.
        let Some(event) = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|_| sandbox.dialog.get_untracked().is_none() && sandbox.desk.has_scene.get_untracked())
        else {
            return;
        };
        if event.key() == "Escape" && dom::closest(event, ".inspector").is_some() {
            return dom::focus(".stage > canvas");
        }
        let on_scene = dom::closest(event, ".stage, .tools button, .rows, .inspector button").is_some();
        if !is_typing && !event.alt_key() && (anywhere(sandbox, event) || on_scene && in_scene(sandbox, event)) {
            event.prevent_default();
        }
    });
}

fn anywhere(sandbox: Sandbox, event: &KeyboardEvent) -> bool {
    match (event.ctrl_key() || event.meta_key(), event.key().to_ascii_lowercase().as_str()) {
        (true, "z") if !event.shift_key() => sandbox.undo(),
        (true, "z" | "y") => sandbox.redo(),
        (false, "?") => sandbox.dialog.set(Some(Dialog::Keys)),
        _ => return false,
    }
    true
}

fn in_scene(sandbox: Sandbox, event: &KeyboardEvent) -> bool {
    let (selection, command) = (sandbox.selection.get_untracked(), event.ctrl_key() || event.meta_key());
    if let Some((dx, dy)) = Surface::nudge(event).filter(|_| !command) {
        return nudge(sandbox, &selection, dx, dy, event.repeat());
    }
    match (command, event.key().to_ascii_lowercase().as_str(), &selection[..]) {
        (true, "a", _) => sandbox.selection.set(Item::all(&sandbox.scenario())),
        (true, "d", _) => sandbox.duplicate(),
        (true, ..) => return false,
        (_, "delete" | "backspace", _) => sandbox.delete(),
        (_, "escape", _) => {
            sandbox.tool.set(Tool::Select);
            sandbox.selection.set(Vec::new());
        }
        (_, "enter", _) if dom::closest(event, "canvas").is_none() => return false,
        (_, "enter", _) if sandbox.tool.get_untracked().adds() => sandbox.use_tool_at_centre(),
        (_, "enter", _) => dom::focus(".inspector input"),
        (_, "n", _) => sandbox.select_next(true, event.shift_key()),
        (_, "b", _) => sandbox.select_next(false, event.shift_key()),
        (_, "f", _) => sandbox.turn(),
        (_, "g", _) => sandbox.ground(),
        (_, "[", &[Item::Monster(monster)]) => sandbox.reorder(monster, monster.saturating_sub(1)),
        (_, "]", &[Item::Monster(monster)]) => sandbox.reorder(monster, monster + 1),
        (_, "+" | "=", _) => sandbox.lens.zoom_in(),
        (_, "-", _) => sandbox.lens.zoom_out(),
        (_, "0", _) => sandbox.fit(),
        (_, key, _) => return TOOLS.iter().find(|info| info.key == key).map(|info| sandbox.tool.set(info.tool)).is_some(),
    }
    true
}

fn nudge(sandbox: Sandbox, selection: &[Item], dx: i32, dy: i32, is_held: bool) -> bool {
    if let Some(&first) = selection.first() {
        // A key that is held down makes one step, with the press that began it.
        if !is_held {
            sandbox.history.write().end_run();
        }
        sandbox.edit_as(Some("nudge"), &mut |scenario| scenario.shift(selection, dx, dy));
        sandbox.reveal(first);
    } else {
        sandbox.lens.pan(dx, dy);
    }
    true
}
