//! The bundle for a skill's or a weapon's page, where most visitors land.

fn main() {
    hitlens::web::start_attack();
}
