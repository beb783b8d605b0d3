//! The bundle for the home page, the lists and the rules.

fn main() {
    hitlens::web::start_pages();
}
