//! The move lab's bundle.

fn main() {
    hitlens::web::start_lab();
}
