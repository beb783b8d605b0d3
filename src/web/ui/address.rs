//! Keeping the page's state in its address, without adding to the history.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Url, UrlSearchParams};

use super::dom::{IN_BROWSER, href};
use crate::common::Result;
use crate::common::link::CHAT_CHARS;
use crate::interaction::params::{left_out, read_switch};

/// Milliseconds between writes. Safari throws after 100 writes in 30 seconds.
const INTERVAL: u32 = 400;
/// Milliseconds between writes of a long address, each of which keeps the browser busy.
const LONG_INTERVAL: u32 = 1000;

/// The changes that have not been written yet.
#[derive(Default)]
struct Pending {
    params: Vec<(String, Option<String>)>,
    scene: Option<Scene>,
    /// The new argument of [`mark_own`].
    own: Option<Vec<&'static str>>,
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
    static PROBLEMS: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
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

/// Adds those of this page's parameters that have these names to a link, which has either a
/// fragment or a query.
pub fn with_params(link: &str, keys: &[&str]) -> String {
    flush();
    let Ok(query) = UrlSearchParams::new() else { return link.into() };
    for (key, value) in keys.iter().filter_map(|key| Some((key, param(key)?))) {
        query.set(key, &value);
    }
    match String::from(query.to_string()).as_str() {
        "" => link.into(),
        query if link.contains('#') => link.replacen('#', &format!("?{query}#"), 1),
        query => format!("{link}&{query}"),
    }
}

/// This page's whole address, with another query.
pub fn with_query(query: &str) -> String {
    let page = location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default();
    if query.is_empty() { page } else { format!("{page}?{query}") }
}

/// A parameter's text, unless it is missing or empty.
pub fn param(key: &str) -> Option<String> {
    IN_BROWSER.then(query)??.get(key).filter(|text| !text.is_empty())
}

/// Whether the address has a parameter, with or without a value.
pub fn has_param(key: &str) -> bool {
    query().is_some_and(|query| query.has(key))
}

/// A parameter's value. If it cannot be read, the page says so.
pub fn read<T>(key: &str, read: impl FnOnce(&str) -> Result<T>) -> Option<T> {
    let text = param(key)?;
    read(&text).inspect_err(|error| report(left_out(key, &text, error))).ok()
}

/// A parameter's value, unless this page wrote it there itself and marked it with [`mark_own`].
pub fn read_unless_own<T>(key: &str, read_value: impl FnOnce(&str) -> Result<T>) -> Option<T> {
    let marked = history_state().and_then(|state| state.dyn_into::<Array>().ok());
    if marked.is_some_and(|keys| keys.includes(&key.into(), 0)) {
        return None;
    }
    read(key, read_value)
}

/// Marks the parameters that only repeat what this browser stores, and writes at once. The mark is in
/// the history entry, so Back and a reload have it, and a copy of the address does not.
pub fn mark_own(keys: &[&'static str]) {
    let is_marked = history_state().is_some_and(|state| state.is_array());
    if is_marked || !keys.is_empty() {
        PENDING.with_borrow_mut(|pending| pending.own = Some(keys.into()));
    }
    flush();
}

fn history_state() -> Option<JsValue> {
    if IN_BROWSER { window().history().ok()?.state().ok() } else { None }
}

/// What the page has to say of the values that it left out.
pub fn problems() -> ArcRwSignal<Vec<String>> {
    PROBLEMS.with(Clone::clone)
}

/// Adds a sentence to [`problems`].
pub fn report(problem: String) {
    problems().update(|problems| {
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    });
}

/// Sets a parameter, or takes it out with `None`.
pub fn set_param(key: &str, value: Option<String>) {
    let is_due = PENDING.with_borrow_mut(|pending| {
        pending.params.retain(|(held, _)| held != key);
        let is_changed = query().and_then(|query| query.get(key)) != value;
        if is_changed {
            pending.params.push((key.into(), value));
        }
        is_changed && !pending.is_waiting
    });
    // Everything that one change sets is written together, so the address is never half changed.
    if is_due {
        Timeout::new(if is_long() { LONG_INTERVAL } else { 0 }, write_soon).forget();
    }
}

fn is_long() -> bool {
    fragment().is_some_and(|fragment| fragment.len() > CHAT_CHARS)
}

/// Keeps a parameter up to date. The default is left out of the address.
pub fn keep_param(key: &'static str, default: &'static str, value: impl Fn() -> String + 'static) {
    Effect::new(move || set_param(key, Some(value()).filter(|value| value != default)));
}

/// A signal that starts from a parameter that may hold any text, and keeps it up to date.
pub fn text_signal(key: &'static str) -> RwSignal<String> {
    checked_signal(key, "", |text| Ok(text.into()))
}

/// A signal that starts from a parameter as `check` spells it, and keeps it up to date.
pub fn checked_signal(
    key: &'static str,
    default: &'static str,
    check: impl FnOnce(&str) -> Result<String>,
) -> RwSignal<String> {
    let signal = RwSignal::new(read(key, check).unwrap_or_else(|| default.into()));
    keep_param(key, default, move || signal.get());
    signal
}

/// A parameter's value for a switch: `1` for on, and empty for off.
pub fn switch_text(is_on: bool) -> String {
    if is_on { "1" } else { "" }.into()
}

/// A signal that starts from a parameter that is on or off, and keeps it up to date.
pub fn switch_signal(key: &'static str) -> RwSignal<bool> {
    let signal = RwSignal::new(read(key, read_switch).unwrap_or(false));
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

/// The id that the history entry's scene is saved under.
pub fn saved_as() -> Option<String> {
    history_state()?.as_string()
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
    Timeout::new(if is_long() { LONG_INTERVAL } else { INTERVAL }, carry_on).forget();
}

/// Writes whatever is pending at once. False if there was nothing.
pub fn flush() -> bool {
    let (params, scene, own) = PENDING.with_borrow_mut(|pending| {
        (std::mem::take(&mut pending.params), pending.scene.take(), pending.own.take())
    });
    let (Some(query), Ok(history)) = (query(), window().history()) else { return false };
    if params.is_empty() && scene.is_none() && own.is_none() {
        return false;
    }
    for (key, value) in &params {
        match value {
            Some(value) => query.set(key, value),
            None => query.delete(key),
        }
    }
    let mut payload = fragment().unwrap_or_default();
    let mut state = history_state().unwrap_or(JsValue::NULL);
    if let Some(scene) = scene.filter(|scene| scene.over == fragment()) {
        payload = scene.payload;
        state = scene.saved_as.map_or(JsValue::NULL, Into::into);
    } else if let Some(keys) = own {
        state = keys.into_iter().map(JsValue::from).collect::<Array>().into();
    }
    let marked = |mark, text: String| if text.is_empty() { text } else { format!("{mark}{text}") };
    let path = location().pathname().unwrap_or_default();
    let address = path + &marked('?', query.to_string().into()) + &marked('#', payload);
    // A refusal costs only the address. The scene is still saved, and Share does not read it.
    let _ = history.replace_state_with_url(&state, "", Some(&address));
    true
}
