//! The bundle for the read-only view that guides put in a frame.

fn main() {
    hitlens::web::start_embed();
}
