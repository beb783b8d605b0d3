//! The bundle of each skill's and weapon's page.

use hitlens::web::pages::{attack_island, start};

fn main() {
    start(attack_island);
}
