//! Notices about a whole page. They stay at the foot of the window, wherever it is scrolled to.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Button, address, dom};

/// Adds a view to the page's notices for as long as the page lives.
pub fn show<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) {
    if let Some(place) = dom::find(".page-notices").or_else(make_place) {
        leptos::mount::mount_to(place, view).forget();
    }
}

fn make_place() -> Option<HtmlElement> {
    let place = document().create_element("div").ok()?;
    place.set_class_name("page-notices");
    dom::find("main")?.append_child(&place).ok()?;
    Some(place.unchecked_into())
}

/// Says which of the address's values the page has left out.
#[component]
pub fn AddressProblems() -> impl IntoView {
    let problems = RwSignal::from(address::problems());
    let sentences =
        move || problems.get().into_iter().map(|text| view! { <p>{text}</p> }).collect_view();
    view! {
        <Show when=move || !problems.read().is_empty()>
            <div class="page-notice problem" role="alert">
                <div>{sentences}</div>
                <Button label="Dismiss" class="small" on_click=move || problems.set(Vec::new()) />
            </div>
        </Show>
    }
}
