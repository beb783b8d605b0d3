//! The move lab's bundle.

fn main() {
    hitlens::web::lab::start();
}
