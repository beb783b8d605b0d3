//! The bundle of the embed.

use hitlens::web::pages::{embed_island, start};

fn main() {
    start(embed_island);
}
