//! The bundle of the home page, the rules and the embed.

use hitlens::web::pages::{scene_island, start};

fn main() {
    start(scene_island);
}
