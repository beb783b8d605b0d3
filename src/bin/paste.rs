//! The bundle that a content page fetches when text is pasted on it, which `boot.js` calls.

use wasm_bindgen::prelude::*;

/// Carries the text to the editor that opens it, if either does.
#[wasm_bindgen]
pub fn hand_over_text(text: String) {
    hitlens::web::ui::dom::hand_over_text(text);
}

fn main() {}
