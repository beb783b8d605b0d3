//! The bundle for the home page, the lists, the rules and the embed.

fn main() {
    hitlens::web::start_pages();
}
