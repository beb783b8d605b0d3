//! The WASM program of the content pages and the embed.

use hitlens::open::Product;
use hitlens::web::island::{Island, take_over};
use hitlens::web::ui::dom;

fn main() {
    take_over(|island| match island {
        Island::Content(island) => Some(island.view()),
        _ => None,
    });
    dom::on_paste(|file, kind| dom::hand_over(&file, kind.product().unwrap_or(Product::Maple)));
}
