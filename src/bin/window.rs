//! The bundle of the worker that makes the lab's window chart, which `worker.js` calls.

use wasm_bindgen::prelude::*;

/// Makes one chart, and posts it to the page.
#[wasm_bindgen]
pub fn run_job(message: &str) {
    hitlens::web::ui::worker::post_message(&hitlens::editor::lab::window_job::run(message));
}

fn main() {}
