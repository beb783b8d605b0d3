//! The worker's bundle, which `worker.js` calls.

use wasm_bindgen::prelude::*;

/// Does one job, and posts its replies to the page.
#[wasm_bindgen]
pub fn run_job(message: &str, bytes: &[u8]) {
    hitlens::editor::jobs::run(message, bytes, |reply| {
        hitlens::web::ui::worker::post_message(&reply)
    });
}

fn main() {}
