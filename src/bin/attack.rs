//! The bundle of each skill's page.

use hitlens::web::pages::{AttackLater, skill_island, start_attack};
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[wasm_split(attack_later, fallible, wasm_split_path = leptos::wasm_split)]
fn later_parts() -> Result<AttackLater, SplitLoaderError> {
    Ok(AttackLater::ALL)
}

fn main() {
    start_attack(skill_island, || Box::pin(later_parts()));
}
