//! Keeping the page's state in its address, without adding to the history.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::dom::IN_BROWSER;

/// Milliseconds between writes. Safari throws after 100 writes in 30 seconds.
const INTERVAL: u32 = 1000;

#[derive(Default)]
struct Pending {
    params: Vec<(String, Option<String>)>,
    scene: Option<Scene>,
    cooling: bool,
}

struct Scene {
    payload: String,
    saved_as: Option<String>,
    /// The fragment when the write was asked for. If it has changed since, the user has gone to another scene.
    over: String,
}

thread_local! {
    static PENDING: RefCell<Pending> = RefCell::default();
}

fn query() -> Option<UrlSearchParams> {
    UrlSearchParams::new_with_str(&location().search().ok()?).ok()
}

pub fn fragment() -> String {
    location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// True even for a bare `#`, which is a link cut short.
pub fn has_fragment() -> bool {
    location().href().is_ok_and(|address| address.contains('#'))
}

pub fn param(key: &str) -> Option<String> {
    IN_BROWSER.then(query)??.get(key)
}

/// `None` takes the key out.
pub fn set_param(key: &str, value: Option<String>) {
    PENDING.with_borrow_mut(|pending| {
        pending.params.retain(|(held, _)| held != key);
        if param(key) != value {
            pending.params.push((key.into(), value));
        }
    });
    write();
}

/// A signal that starts from a query parameter and keeps it up to date. The default is left out of the address.
pub fn param_signal(key: &str, default: &'static str) -> RwSignal<String> {
    let (key, signal) = (key.to_owned(), RwSignal::new(param(key).unwrap_or_else(|| default.into())));
    Effect::new(move || set_param(&key, Some(signal.get()).filter(|value| value != default)));
    signal
}

/// Puts a scene in the fragment. The id that it is saved under goes in the history entry, which a reload keeps and a link does not.
pub fn set_scene(payload: String, saved_as: Option<String>) {
    PENDING.with_borrow_mut(|pending| pending.scene = Some(Scene { payload, saved_as, over: fragment() }));
    write();
}

pub fn saved_as() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn write() {
    let due = PENDING.with_borrow_mut(|pending| {
        let is_due = !pending.cooling && (pending.scene.is_some() || !pending.params.is_empty());
        is_due.then(|| std::mem::replace(pending, Pending { cooling: true, ..Pending::default() }))
    });
    let (Some(due), Some(query), Ok(history)) = (due, query(), window().history()) else { return };
    for (key, value) in &due.params {
        match value {
            Some(value) => query.set(key, value),
            None => query.delete(key),
        }
    }
    let (payload, saved_as) = due
        .scene
        .filter(|scene| scene.over == fragment())
        .map_or_else(|| (fragment(), saved_as()), |scene| (scene.payload, scene.saved_as));
    let marked = |mark: &str, text: String| if text.is_empty() { text } else { format!("{mark}{text}") };
    let address = location().pathname().unwrap_or_default() + &marked("?", query.to_string().into()) + &marked("#", payload);
    // A refusal costs only the address. The scene is still on screen and saved, and Share does not read the address.
    let _ = history.replace_state_with_url(&saved_as.map_or(JsValue::NULL, Into::into), "", Some(&address));
    let cool = || {
        PENDING.with_borrow_mut(|pending| pending.cooling = false);
        write();
    };
    Timeout::new(INTERVAL, cool).forget();
}
