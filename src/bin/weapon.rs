//! The bundle of each weapon's page.

use hitlens::web::pages::{AttackLater, start_attack, weapon_island};
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[wasm_split(weapon_later, fallible, wasm_split_path = leptos::wasm_split)]
fn later_parts() -> Result<AttackLater, SplitLoaderError> {
    Ok(AttackLater::ALL)
}

fn main() {
    start_attack(weapon_island, || Box::pin(later_parts()));
}
