//! The WASM program of the sandbox and the maps.

use hitlens::web::island::{Island, SandboxIsland, take_over};
use hitlens::web::maps::{MapList, MapPage};
use hitlens::web::sandbox::App;
use leptos::prelude::*;

fn main() {
    take_over(|island| {
        let Island::Sandbox(island) = island else { return None };
        Some(match island {
            SandboxIsland::Editor => App().into_any(),
            SandboxIsland::Maps(offer) => view! { <MapList offer /> }.into_any(),
            SandboxIsland::Map(subject, offer) => view! { <MapPage subject offer /> }.into_any(),
        })
    });
}
