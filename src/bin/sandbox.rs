//! The sandbox's bundle.

fn main() {
    hitlens::web::sandbox::start();
}
