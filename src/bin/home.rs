//! The bundle of the home page.

use hitlens::web::pages::{home_island, start};

fn main() {
    start(home_island);
}
