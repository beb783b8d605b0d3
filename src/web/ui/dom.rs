//! Small pieces of the browser.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, Element, Event, EventTarget, HtmlElement};

/// False in the generator, which renders the same components with no window.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// The relative address of the site's top folder, such as `../../`.
#[derive(Clone)]
pub struct Root(pub String);

/// A relative address, so that one build serves from any folder.
pub fn href(path: &str) -> String {
    let root = if IN_BROWSER {
        document().body().and_then(|body| body.dataset().get("root"))
    } else {
        use_context::<Root>().map(|root| root.0)
    };
    format!("{}{path}", root.unwrap_or_default())
}

/// Listens for as long as the page lives. The listener may prevent the default action.
pub fn listen(target: &EventTarget, name: &'static str, handle: impl FnMut(&Event) + 'static) {
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handle).forget();
}

/// The nearest element that matches, from an event's target upwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Sends an event to whatever listens on the window, which may be a script.
pub fn announce(name: &str, detail: &wasm_bindgen::JsValue) {
    let details = CustomEventInit::new();
    details.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &details) {
        let _ = window().dispatch_event(&event);
    }
}

/// Hands a panic to `boot.js`, which can still show a message when this code cannot.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| announce("hitlens:panic", &panic.to_string().into())));
}

/// Replaces what the generator wrote in `host` with the live view, and keeps the focus where it was.
pub fn take_over(host: HtmlElement, view: impl FnOnce() -> AnyView + 'static) {
    let focusable = || {
        let nodes = host.query_selector_all("a, button, input, select, summary").ok();
        nodes
            .iter()
            .flat_map(|nodes| (0..nodes.length()).filter_map(|index| nodes.item(index)?.dyn_into().ok()))
            .collect::<Vec<HtmlElement>>()
    };
    let focused = focusable().iter().position(|element| Some(element.as_ref()) == document().active_element().as_ref());
    host.set_text_content(None);
    leptos::mount::mount_to(host.clone(), view).forget();
    if let Some(element) = focused.and_then(|index| focusable().into_iter().nth(index)) {
        let _ = element.focus();
    }
}
