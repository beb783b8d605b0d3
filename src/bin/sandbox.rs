//! The sandbox's bundle.

fn main() {
    hitlens::web::start_sandbox();
}
