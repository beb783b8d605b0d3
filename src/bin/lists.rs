//! The bundle of the lists of skills and weapons.

use hitlens::web::pages::{list_island, start};

fn main() {
    start(list_island);
}
