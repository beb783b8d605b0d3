//! The WASM program of the worker, which `worker.js` calls.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);
}

/// Does one job, and posts its replies to the page.
#[wasm_bindgen]
pub fn run_job(message: &str, bytes: &[u8]) {
    hitlens::jobs::run(message, bytes, |reply| post_message(&reply));
}

fn main() {}
