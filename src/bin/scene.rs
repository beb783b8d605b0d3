//! The bundle of the guides, the rules and the manual.

use hitlens::web::pages::{scene_island, start};

fn main() {
    start(scene_island);
}
