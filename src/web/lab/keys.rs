//! Which keys reach the editor, and the list of them.

use web_sys::KeyboardEvent;

use super::settings::Lab;
use crate::interaction::Key;
use crate::web::ui::dom;

const KEYS: [(&str, &str); 13] = [
    ("Space, P", "Play or pause. On a button, Space presses it"),
    ("Comma, full stop", "Step back; step forward"),
    ("Home, End", "Go to the first tick; to the last"),
    ("1, 2, 3, 4", "Show or hide hit boxes, hurt boxes, block and parry boxes, trails"),
    (
        "N, B",
        "Select the next or the previous fighter or wall, or in the Move panel or Edit body, handle",
    ),
    (
        "Arrows on the timeline",
        "Move a box, a key frame or a defence by a tick, or its end with Shift",
    ),
    (
        "Arrows",
        "Nudge the selection by 0.01 or 1°, or ten times that with Shift. With nothing selected, left and right step",
    ),
    ("F, Delete", "Turn round; delete"),
    ("Escape", "Select nothing"),
    ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
    ("+, −, 0", "Zoom in; zoom out; fit. Ctrl+wheel zooms at the pointer"),
    ("Alt+drag", "Place freely, without snapping"),
    ("Ctrl+V", "Open a copied link, scene or rows"),
];

pub fn list() -> Vec<(&'static str, String)> {
    KEYS.map(|(keys, action)| (keys, action.into())).into()
}

pub fn handle(editor: Lab, event: &KeyboardEvent, key: &Key) -> bool {
    let is_in = |selector| dom::closest(event, selector).is_some();
    let is_for_page =
        is_in(".form, .handles, select, header, footer") || key.name == " " && is_in("button, a");
    !is_for_page && editor.update(|editor| editor.key(key))
}
