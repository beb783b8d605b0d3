//! The bundle of the tests for the game.

use hitlens::web::pages::{start, trials_island};

fn main() {
    start(trials_island);
}
