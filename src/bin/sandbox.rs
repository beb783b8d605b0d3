//! The sandbox's bundle.

use hitlens::web::sandbox::{self, LaterParts};
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[wasm_split(sandbox_later, fallible, wasm_split_path = leptos::wasm_split)]
fn later_parts() -> Result<LaterParts, SplitLoaderError> {
    Ok(LaterParts::ALL)
}

fn main() {
    sandbox::start(|| Box::pin(later_parts()));
}
