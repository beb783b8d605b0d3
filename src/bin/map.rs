//! The bundle of each map's page.

use hitlens::web::maps::{self, LaterParts};
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[wasm_split(map_later, fallible, wasm_split_path = leptos::wasm_split)]
fn later_parts() -> Result<LaterParts, SplitLoaderError> {
    Ok(LaterParts::ALL)
}

fn main() {
    maps::start(|| Box::pin(later_parts()));
}
