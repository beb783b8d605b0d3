//! The bundle of the list of skills, and of the classes.

use hitlens::web::pages::{skills_island, start};

fn main() {
    start(skills_island);
}
