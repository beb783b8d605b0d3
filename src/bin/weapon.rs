//! The bundle of each weapon's page.

use hitlens::web::pages::{AttackLater, start_weapon};
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[wasm_split(weapon_later, fallible, wasm_split_path = leptos::wasm_split)]
fn later_parts() -> Result<AttackLater, SplitLoaderError> {
    Ok(AttackLater::ALL)
}

fn main() {
    start_weapon(|| Box::pin(later_parts()));
}
