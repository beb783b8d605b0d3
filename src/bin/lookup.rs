//! The bundle of the search, the reach table and the list of maps.

use hitlens::web::maps::list_island;
use hitlens::web::pages::{lookup_island, start};

fn main() {
    start(|name| lookup_island(name).or_else(|| list_island(name)));
}
