//! The exports that this browser keeps, and the list of them.

use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::{Button, Paragraph, dom};
use crate::common::text::counted;
use crate::maple::import::MapNames;
use crate::maple::import::kept::{Kept, MAP_NAMES, page_of};

pub const NOT_KEPT: &str =
    "This browser's storage is blocked or full, so it will not keep these for your next visit.";
/// Sent on the window when this page has changed what is kept.
const CHANGED: &str = "hitlens:kept";

#[wasm_bindgen(raw_module = "./kept.js")]
extern "C" {
    #[wasm_bindgen(js_name = listKept, catch)]
    async fn list_kept() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = getKept, catch)]
    async fn get_kept(key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = putKept, catch)]
    async fn put_kept(key: &str, title: &str, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = deleteKept, catch)]
    async fn delete_kept(key: &str) -> Result<JsValue, JsValue>;
}

/// The browser would not read its storage, which says nothing about what is in it.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "The exports that this browser keeps could not be read just now. Nothing has been deleted. \
     Reload, and check that the browser lets this site store data."
)]
pub struct Unreadable;

/// The text of the export that is kept under a key, if there is one.
pub async fn get(key: &str) -> Result<Option<String>, Unreadable> {
    Ok(get_kept(key).await.map_err(|_| Unreadable)?.as_string())
}

/// Keeps them, and says so to the page. False if the browser refused any of them.
pub async fn keep(exports: &[Kept]) -> bool {
    let is_all_kept = put(exports).await;
    announce();
    is_all_kept
}

/// Keeps part of a batch, which is to be [`announce`]d at its end. False if the browser refused any.
pub async fn put(exports: &[Kept]) -> bool {
    let mut is_all_kept = true;
    for Kept { key, title, text } in exports {
        is_all_kept &= put_kept(key, title, text).await.is_ok();
    }
    if !exports.is_empty() {
        dom::announce("hitlens:saved", &JsValue::NULL);
    }
    is_all_kept
}

/// Deletes an export once there is a copy of it for Undo, and gives that copy.
pub async fn take(key: &str, title: &str) -> Result<Option<Kept>, Unreadable> {
    let Some(text) = get(key).await? else { return Ok(None) };
    delete_kept(key).await.map_err(|_| Unreadable)?;
    Ok(Some(Kept { key: key.into(), title: title.into(), text }))
}

/// Gives maps that have only an id their names from the kept table. Each row is a key and a title.
pub async fn name_maps(rows: &mut [(String, String)]) {
    if rows.iter().any(|(_, title)| title.starts_with("Map "))
        && let Ok(Some(text)) = get(MAP_NAMES).await
    {
        let names = MapNames::from_kept(&text);
        for (_, title) in rows {
            *title = names.title(title);
        }
    }
}

pub fn announce() {
    dom::announce(CHANGED, &JsValue::NULL);
}

/// What is kept, which follows what this tab and others keep.
#[derive(Clone, Copy)]
pub struct Listing {
    /// Each export's key and title, as they were last read.
    pub rows: RwSignal<Vec<(String, String)>>,
    /// Why the last attempt to read them failed, if it did.
    problem: RwSignal<String>,
}

pub fn listing() -> Listing {
    let listing = Listing { rows: RwSignal::default(), problem: RwSignal::default() };
    let refresh = move || {
        spawn_local(async move {
            let Ok(rows) = list_kept().await else {
                listing.problem.try_set(Unreadable.to_string());
                return;
            };
            let cell =
                |row: &JsValue, index| Array::from(row).get(index).as_string().unwrap_or_default();
            let mut rows: Vec<_> =
                Array::from(&rows).iter().map(|row| (cell(&row, 0), cell(&row, 1))).collect();
            name_maps(&mut rows).await;
            listing.rows.try_set(rows);
            listing.problem.try_set(String::new());
        })
    };
    Effect::new(move |_| {
        refresh();
        [CHANGED, "focus", "pageshow"]
            .map(|name| gloo_events::EventListener::new(&window(), name, move |_| refresh()))
    });
    listing
}

/// Where a key is in a listing, or else where it belongs. A listing is in the order of its keys.
fn place_of(key: &str, listing: &[(String, String)]) -> Result<usize, usize> {
    listing.binary_search_by_key(&key, |(own, _)| own)
}

/// What is kept, folded away. It is left out while nothing is.
#[component]
pub fn KeptList(
    /// From [`listing`].
    listing: Listing,
    /// Opens one, by its key and title. Without it, each map is a link to its page.
    #[prop(optional, into)]
    on_open: Option<Callback<(String, String)>>,
) -> impl IntoView {
    let Listing { rows: listing, problem: unreadable } = listing;
    // What has been deleted here stays in its row, so that a slip can be undone and no row moves.
    let (deleted, problem) = (RwSignal::new(Vec::<Kept>::new()), RwSignal::new(String::new()));
    let is_deleted = move |key: &str| place_of(key, &listing.read()).is_err();
    let rows = move || {
        let mut rows = listing.get();
        for Kept { key, title, .. } in deleted.read().iter() {
            if let Err(place) = place_of(key, &rows) {
                rows.insert(place, (key.clone(), title.clone()));
            }
        }
        rows
    };
    let delete = move |rows: Vec<(String, String)>| {
        spawn_local(async move {
            for (key, title) in rows {
                if let Ok(Some(copy)) = take(&key, &title).await {
                    deleted.try_update(|deleted| deleted.push(copy));
                }
            }
            announce();
        })
    };
    // What has been brought again since is newer than the deleted copy.
    let is_restorable = move |one: &Kept| is_deleted(&one.key);
    let restore = move || {
        let exports: Vec<_> =
            deleted.read().iter().filter(|one| is_restorable(one)).cloned().collect();
        spawn_local(async move {
            if !keep(&exports).await {
                problem.try_set(NOT_KEPT.into());
            }
        })
    };
    let row = move |(key, title): (String, String)| {
        let (own, watched) = ((key.clone(), title.clone()), key.clone());
        let is_gone = Signal::derive(move || is_deleted(&watched));
        let on_delete = move || delete(vec![own.clone()]);
        view! { <KeptRow key title is_gone on_open on_delete /> }
    };
    let summary =
        move || format!("{} kept in this browser", counted(listing.read().len(), "export"));
    view! {
        <Paragraph class="try" text=unreadable />
        <Show when=move || !listing.read().is_empty() || !deleted.read().is_empty()>
            <details class="kept">
                <summary>{summary}</summary>
                <ul>
                    <For each=rows key=Clone::clone children=row />
                </ul>
                <p class="links">
                    <Button
                        label="Delete all"
                        class="small"
                        on_click=move || delete(listing.get())
                    />
                    <Button
                        label="Undo deleting"
                        class="small"
                        disabled=move || !deleted.read().iter().any(is_restorable)
                        on_click=restore
                    />
                </p>
                <Paragraph class="quiet" text=problem is_alert=true />
            </details>
        </Show>
    }
}

#[component]
fn KeptRow(
    /// What the export is kept under.
    key: String,
    /// What it is called.
    title: String,
    /// It has been deleted.
    is_gone: Signal<bool>,
    /// Opens it. Without this, a map is a link to its page.
    on_open: Option<Callback<(String, String)>>,
    /// Deletes it.
    #[prop(into)]
    on_delete: Callback<()>,
) -> impl IntoView {
    let own = StoredValue::new((key.clone(), title.clone()));
    let name = match (on_open, page_of(&key)) {
        (Some(open), _) => view! {
            <Button
                label=title.clone()
                class="small"
                disabled=is_gone
                on_click=move || open.run(own.get_value())
            />
        }
        .into_any(),
        (None, Some(page)) => view! { <a href=dom::href(&page)>{title.clone()}</a> }.into_any(),
        (None, None) => view! { <span>{title.clone()}</span> }.into_any(),
    };
    view! {
        <li class:deleted=is_gone>
            {name}
            <button
                type="button"
                class="small"
                aria-label=format!("Delete {title}")
                disabled=is_gone
                on:click=move |_| on_delete.run(())
            >
                {move || if is_gone.get() { "Deleted" } else { "Delete" }}
            </button>
        </li>
    }
}
