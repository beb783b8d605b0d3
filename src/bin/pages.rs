//! The small bundle that brings the content pages to life.

fn main() {
    hitlens::web::start_pages();
}
