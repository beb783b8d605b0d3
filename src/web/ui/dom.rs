//! Small pieces of the browser.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CustomEvent, CustomEventInit, Element, Event, EventTarget, File, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use crate::common::chat;
use crate::common::link::Product;
use crate::open::{Kind, identify};

/// False in the generator, which renders the same components with no window.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// The relative address of the site's top folder, such as `../../`.
#[derive(Clone)]
pub struct Root(pub String);

/// A relative address, so that one build serves from any folder.
pub fn href(path: &str) -> String {
    let root =
        if IN_BROWSER { page_data("root") } else { use_context::<Root>().map(|root| root.0) };
    format!("{}{path}", root.unwrap_or_default())
}

/// A `data-` attribute of the page's body.
pub fn page_data(name: &str) -> Option<String> {
    document().body()?.dataset().get(name)
}

/// The browser's local storage, unless it is blocked.
pub fn storage() -> Option<web_sys::Storage> {
    if IN_BROWSER { window().local_storage().ok()? } else { None }
}

/// Listens for as long as the page lives. The listener may prevent the default action.
pub fn listen(target: &EventTarget, name: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, handle).forget();
}

/// The nearest element that matches, from an event's target upwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Scrolls back up to a picture that has just been changed from farther down the page.
pub fn bring_into_view(selector: &str) {
    if let Some(picture) = find(selector).filter(|one| one.get_bounding_client_rect().top() < -1.0)
    {
        picture.scroll_into_view();
    }
}

/// Once the last change is drawn, scrolls an element to the top if it starts in the lower half of the
/// window, so that what follows it can be seen.
pub fn raise_soon(selector: &'static str) {
    request_animation_frame(move || {
        let height = window().inner_height().ok().and_then(|height| height.as_f64());
        if let Some((element, height)) = find(selector).zip(height)
            && element.get_bounding_client_rect().top() > height / 2.0
        {
            element.scroll_into_view();
        }
    });
}

/// Once the last change is drawn, scrolls as little as it takes to show an element.
pub fn reveal_soon(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = find(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Focuses an element that the last change is about to draw.
pub fn focus_soon(selector: impl Into<String>) {
    let selector = selector.into();
    request_animation_frame(move || focus(&selector));
}

pub fn is_touch_screen() -> bool {
    matches("(pointer: coarse)")
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

/// A property that web-sys lacks or rounds.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Sends an event to whatever listens on the window, which may be a script.
pub fn announce(name: &str, detail: &JsValue) {
    let details = CustomEventInit::new();
    details.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &details) {
        let _ = window().dispatch_event(&event);
    }
}

pub fn file_of_text(text: &str) -> Option<File> {
    File::new_with_str_sequence(&Array::of1(&text.into()), "Pasted text").ok()
}

/// Has `files.js` carry a file to an editor's page.
pub fn hand_over(file: &File, product: Product) {
    announce("hitlens:hand-over", &Array::of2(&product.page().into(), file));
}

/// Passes on any text that is pasted outside a field.
pub fn on_pasted_text(take: impl Fn(&str) + 'static) {
    listen(&window(), "hitlens:paste", move |event| {
        take(&property(event, "detail").as_string().unwrap_or_default())
    });
}

/// Passes on pasted text that Hitlens opens. For any other, `boot.js` shows why nothing opened, since
/// only the editors have notices of their own.
pub fn on_paste(open: impl Fn(File, Kind) + 'static) {
    on_pasted_text(move |text| match (file_of_text(text), identify(text.as_bytes())) {
        (None, _) | (_, Kind::Unknown) => {
            let refusal = format!("Pasted text was not opened: {}.", chat::nothing_found(text));
            announce("hitlens:notice", &refusal.into());
        }
        (Some(file), kind) => open(file, kind),
    });
}
