//! The bundle of the list of weapons.

use hitlens::web::pages::{start, weapons_island};

fn main() {
    start(weapons_island);
}
