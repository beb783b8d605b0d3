//! Keeping the page's state in its address, without adding to the history.

use crate::common::link::CHAT_CHARS;
use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::dom::{IN_BROWSER, href};

/// Milliseconds between writes. Safari throws after 100 writes in 30 seconds.
const INTERVAL: u32 = 1000;

#[derive(Default)]
struct Pending {
    params: Vec<(String, Option<String>)>,
    scene: Option<Scene>,
    /// The id that the last scene was saved under.
    last_saved_as: Option<String>,
    is_waiting: bool,
}

struct Scene {
    payload: String,
    saved_as: Option<String>,
    /// The fragment when the write was asked for. If it has changed since, the user has gone to
    /// another scene.
    over: Option<String>,
}

thread_local! {
    static PENDING: RefCell<Pending> = RefCell::default();
}

fn query() -> Option<UrlSearchParams> {
    UrlSearchParams::new_with_str(&location().search().ok()?).ok()
}

/// What follows the `#`, if there is one.
pub fn fragment() -> Option<String> {
    Some(location().href().ok()?.split_once('#')?.1.into())
}

/// The site's top folder, wherever it is being served from.
pub fn site() -> String {
    let here = location().href().unwrap_or_default();
    Url::new_with_base(&href(""), &here).map_or(here, |url| url.href())
}

/// A link with those of this page's parameters that have these names.
pub fn with_params(link: &str, keys: &[&str]) -> String {
    flush();
    let Ok(query) = UrlSearchParams::new() else { return link.into() };
    for (key, value) in keys.iter().filter_map(|key| Some((key, param(key)?))) {
        query.set(key, &value);
    }
    match String::from(query.to_string()).as_str() {
        "" => link.into(),
        query => link.replacen('#', &format!("?{query}#"), 1),
    }
}

/// This page's whole address, with another query.
pub fn with_query(query: &str) -> String {
    let page = location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default();
    if query.is_empty() { page } else { format!("{page}?{query}") }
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
    // A long address keeps the browser busy, which would hold up the work that a click has begun.
    if fragment().is_some_and(|fragment| fragment.len() > CHAT_CHARS) {
        Timeout::new(INTERVAL, write_soon).forget();
    } else {
        write_soon();
    }
}

/// Keeps a parameter up to date. The default is left out of the address.
pub fn keep_param(key: &'static str, default: &'static str, value: impl Fn() -> String + 'static) {
    Effect::new(move || set_param(key, Some(value()).filter(|value| value != default)));
}

/// A signal that starts from a parameter and keeps it up to date.
pub fn param_signal(key: &'static str, default: &'static str) -> RwSignal<String> {
    let signal = RwSignal::new(param(key).unwrap_or_else(|| default.into()));
    keep_param(key, default, move || signal.get());
    signal
}

/// A parameter's value for a switch: `1` for on, and empty for off.
pub fn switch_text(is_on: bool) -> String {
    if is_on { "1" } else { "" }.into()
}

pub fn switch_signal(key: &'static str) -> RwSignal<bool> {
    let signal = RwSignal::new(param(key).is_some_and(|value| !value.is_empty()));
    keep_param(key, "", move || switch_text(signal.get()));
    signal
}

/// Puts a scene in the fragment, and the id that it is saved under in the history entry.
pub fn set_scene(payload: String, saved_as: Option<String>) {
    let is_new_id = PENDING.with_borrow_mut(|pending| {
        pending.scene = Some(Scene { payload, saved_as: saved_as.clone(), over: fragment() });
        std::mem::replace(&mut pending.last_saved_as, saved_as) != pending.last_saved_as
    });
    // A reload finds the scene by its id, so that cannot wait.
    if is_new_id && PENDING.with_borrow(|pending| pending.is_waiting) {
        flush();
    }
    write_soon();
}

pub fn saved_as() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn write_soon() {
    if PENDING.with_borrow(|pending| pending.is_waiting) || !flush() {
        return;
    }
    PENDING.with_borrow_mut(|pending| pending.is_waiting = true);
    let carry_on = || {
        PENDING.with_borrow_mut(|pending| pending.is_waiting = false);
        write_soon();
    };
    Timeout::new(INTERVAL, carry_on).forget();
}

/// Writes whatever is pending at once. False if there was nothing.
pub fn flush() -> bool {
    let (params, scene) = PENDING
        .with_borrow_mut(|pending| (std::mem::take(&mut pending.params), pending.scene.take()));
    let (Some(query), Ok(history)) = (query(), window().history()) else { return false };
    if params.is_empty() && scene.is_none() {
        return false;
    }
    for (key, value) in &params {
        match value {
            Some(value) => query.set(key, value),
            None => query.delete(key),
        }
    }
    let (payload, saved_as) = match scene.filter(|scene| scene.over == fragment()) {
        Some(scene) => (scene.payload, scene.saved_as),
        None => (fragment().unwrap_or_default(), saved_as()),
    };
    let marked = |mark, text: String| if text.is_empty() { text } else { format!("{mark}{text}") };
    let path = location().pathname().unwrap_or_default();
    let address = path + &marked('?', query.to_string().into()) + &marked('#', payload);
    // A refusal costs only the address. The scene is still saved, and Share does not read it.
    let state = saved_as.map_or(JsValue::NULL, Into::into);
    let _ = history.replace_state_with_url(&state, "", Some(&address));
    true
}
