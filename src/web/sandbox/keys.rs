//! Which keys reach the editor, the few that move the focus, and the list of them all.

use strum::VariantArray;
use web_sys::KeyboardEvent;

use super::Sandbox;
use crate::editor::Editor;
use crate::editor::sandbox::Tool;
use crate::interaction::Key;
use crate::web::ui::dom;

pub const CANVAS: &str = ".stage > canvas";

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
    ("Ctrl+V", "Open a copied screenshot, link, scenario or export"),
];

pub fn list() -> Vec<(&'static str, String)> {
    let tool = |tool: &Tool| {
        format!("{} {}", tool.words().1.to_ascii_uppercase(), tool.words().0.to_ascii_lowercase())
    };
    let tools = Tool::VARIANTS.iter().map(tool).collect::<Vec<_>>().join(", ");
    KEYS.into_iter().map(|(keys, action)| (keys, action.into())).chain([("Tools", tools)]).collect()
}

pub fn handle(editor: Sandbox, event: &KeyboardEvent, key: &Key) -> bool {
    let is_in = |selector| dom::closest(event, selector).is_some();
    match key.name.as_str() {
        "escape" if is_in(".inspector") => dom::focus(CANVAS),
        "enter" if is_in("canvas") && editor.peek(|editor| editor.tools.tool.adds()) => {
            editor.update(Editor::use_tool_in_the_middle);
        }
        "enter" if is_in("canvas") => dom::focus(".inspector input"),
        _ if is_in(".stage, .tools button, .rows, .inspector button") => {
            if key.name == "delete" || key.name == "backspace" {
                // The button that has the focus may go with the item.
                dom::focus(CANVAS);
            }
            return editor.update(|editor| editor.key(key));
        }
        _ => return false,
    }
    true
}
