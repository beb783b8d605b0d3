//! The bundle of the search and the reach table.

use hitlens::web::pages::{lookup_island, start};

fn main() {
    start(lookup_island);
}
