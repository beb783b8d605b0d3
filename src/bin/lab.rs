//! The move lab's bundle.

use hitlens::web::lab::{self, LaterParts};
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[wasm_split(lab_later, fallible, wasm_split_path = leptos::wasm_split)]
fn later_parts() -> Result<LaterParts, SplitLoaderError> {
    Ok(LaterParts::ALL)
}

fn main() {
    lab::start(|| Box::pin(later_parts()));
}
