//! The WASM program of the move lab.

use hitlens::web::island::{Island, take_over};
use hitlens::web::lab::App;
use leptos::prelude::*;

fn main() {
    take_over(|island| match island {
        Island::Lab { is_framed } => Some(view! { <App is_framed /> }),
        _ => None,
    });
}
