//! The keyboard.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::stage::SWITCHES;
use super::{Dialog, Lab};
use crate::lab::edit::Item;
use crate::lab::geometry::Vector;
use crate::web::ui::*;

/// Thousandths that an arrow key moves the selection.
const NUDGE: i64 = 10;

const KEYS: [(&str, &str); 12] = [
    ("Space, P", "Play or pause. On a button, Space presses it"),
    ("Comma, full stop", "Step back; step forward"),
    ("Home, End", "Go to the first tick; to the last"),
    ("1, 2, 3, 4", "Show or hide hit boxes, hurt boxes, block and parry boxes, trails"),
    ("N, B", "Select the next or the previous fighter or wall"),
    ("Arrows", "Nudge the selection 0.01, or 0.1 with Shift. With nothing selected, left and right step"),
    ("F, Delete", "Turn round; delete"),
    ("Escape", "Select nothing"),
    ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
    ("+, −, 0", "Zoom in; zoom out; fit. Ctrl+wheel zooms at the pointer"),
    ("Alt+drag", "Place freely, without snapping"),
    ("Ctrl+V", "Open a copied link, scene or rows"),
];

pub fn help() -> AnyView {
    let rows = KEYS.into_iter().map(|(keys, what)| vec![keys.into_any(), what.into_any()]).collect();
    vec![
        paragraph("quiet", "Single keys work unless the focus is in the controls under the timeline. On a Mac, use ⌘ for Ctrl."),
        table("Keys", headings(&["Keys", "Action"]), rows),
    ]
    .into_any()
}

pub fn listen(lab: Lab) {
    dom::listen(&document(), "keydown", move |event| {
        let is_free = lab.dialog.get_untracked().is_none()
            && lab.desk.has_scene.get_untracked()
            && dom::closest(event, "textarea, input[type=text]").is_none();
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_free && !event.alt_key()) else { return };
        let key = event.key().to_ascii_lowercase();
        let is_used = match (event.ctrl_key() || event.meta_key(), key.as_str()) {
            (true, "z" | "y") => {
                lab.travel(key == "z" && !event.shift_key());
                true
            }
            (true, _) => false,
            (false, _) => {
                dom::closest(event, ".form, select, header, footer").is_none()
                    && (over_time(lab, event, &key) || in_scene(lab, event, &key))
            }
        };
        if is_used {
            event.prevent_default();
        }
    });
}

fn over_time(lab: Lab, event: &KeyboardEvent, key: &str) -> bool {
    let has_selection = lab.selected.get_untracked().is_some();
    match key {
        " " if dom::closest(event, "button, a").is_none() => lab.play_or_pause(),
        "p" => lab.play_or_pause(),
        "," => lab.step(-1),
        "." => lab.step(1),
        "arrowleft" if !has_selection => lab.step(-1),
        "arrowright" if !has_selection => lab.step(1),
        "home" => lab.go_to(0),
        "end" => lab.go_to(u32::MAX),
        "?" => lab.dialog.set(Some(Dialog::Keys)),
        _ => {
            return (1..)
                .zip(SWITCHES)
                .find(|(number, _)| key.parse::<u32>() == Ok(*number))
                .map(|(_, (shown, ..))| lab.toggle(shown))
                .is_some();
        }
    }
    true
}

fn in_scene(lab: Lab, event: &KeyboardEvent, key: &str) -> bool {
    let selected = lab.selected.get_untracked();
    match (key, selected, Surface::nudge(event)) {
        (_, Some(item), Some((dx, dy))) => {
            // A key that is held down makes one step, with the press that began it.
            if !event.repeat() {
                lab.history.write().end_run();
            }
            lab.edit_as(Some("nudge"), &|scene| scene.shift(item, Vector::new(dx.into(), (-dy).into()) * NUDGE));
        }
        ("n" | "b", ..) => {
            let items = lab.scene().items();
            let place = items.iter().position(|&item| Some(item) == selected);
            let next = if key == "n" { place.map_or(0, |place| place + 1) } else { place.unwrap_or(0) + items.len() - 1 };
            lab.select(Some(items[next % items.len()]));
        }
        ("f", Some(Item::Fighter(index)), _) => {
            _ = lab.edit(|scene| scene.fighters[index].facing = scene.fighters[index].facing.turned())
        }
        ("delete" | "backspace", Some(item), _) => _ = lab.edit(|scene| scene.remove(item)),
        ("escape", ..) => lab.select(None),
        ("+" | "=", ..) => lab.lens.zoom_in(),
        ("-", ..) => lab.lens.zoom_out(),
        ("0", ..) => lab.fit(),
        _ => return false,
    }
    true
}
