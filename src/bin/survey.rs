//! The bundle of the worker that searches a map, which `worker.js` calls.

use wasm_bindgen::prelude::*;

/// Does one search, and posts its replies to the page.
#[wasm_bindgen]
pub fn run_job(message: &str) {
    hitlens::editor::survey_job::run(message, |reply| {
        hitlens::web::ui::worker::post_message(&reply)
    });
}

fn main() {}
