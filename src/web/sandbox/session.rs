//! Keeping the scene in the address and in storage, and following both when they change.
//!
//! A tab writes only to an entry that it made, that the user opened from the list, or that a closed tab left behind.
//! Anything else is copied on its first edit.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::Sandbox;
use super::notices::Notice;
use super::shelf::{self, Saved, ShelfError};
use crate::link;
use crate::scenario::presets::presets;
use crate::web::ui::{address, dom};

/// Milliseconds for which the view must rest before it is written down.
const VIEW_REST: u32 = 400;

/// Where one opened scene is kept. The default is nowhere, until its first edit.
#[derive(Clone, Default, PartialEq)]
pub struct Slot {
    /// Its id on the shelf, and the text that this tab last read or wrote there.
    entry: Option<(String, String)>,
    /// Why the last save failed, if it did.
    pub failure: Option<ShelfError>,
}

impl Slot {
    pub fn id(&self) -> Option<&str> {
        self.entry.as_ref().map(|(id, _)| id.as_str())
    }
}

impl Sandbox {
    pub fn current_slot(self) -> Slot {
        self.slots.read().get(self.slot.get()).cloned().unwrap_or_default()
    }

    /// Carries on with a saved scene. False if it is corrupt.
    pub fn resume(self, Saved { id, text, contents }: Saved) -> bool {
        shelf::claim(&id);
        contents.map(|(_, scenario)| self.load(scenario, Slot { entry: Some((id, text)), failure: None })).is_some()
    }

    /// Leaves the open scene as it is if the link is refused.
    pub fn open_link(self, text: &str) -> bool {
        let opened = link::read(text);
        let is_whole = opened.is_ok();
        match opened {
            Ok(opened) => {
                self.load(opened.scenario, Slot::default());
                opened.notice.into_iter().for_each(|notice| self.notify(Notice::news(notice)));
            }
            Err(error) if self.has_scene.get_untracked() => {
                self.notify(Notice::refusal(format!("{error} The scene below is the one that you had open.")))
            }
            Err(error) => self.notify(Notice::refusal(error.to_string())),
        }
        is_whole
    }
}

pub fn start(sandbox: Sandbox) {
    let saved = shelf::list();
    let is_bare = !address::has_fragment() && address::saved_as().is_none();
    match saved.iter().flatten().filter(|_| is_bare).find_map(|one| Some((one, one.contents.clone()?.1))) {
        Some((Saved { id, text, .. }, scenario)) => {
            sandbox.load(scenario, Slot { entry: shelf::claim(id).then(|| (id.clone(), text.clone())), failure: None });
            sandbox.notify(Notice::done("Your latest scene is open. For a fresh start, see Examples."));
            show_in_address(sandbox);
        }
        None => follow_address(sandbox),
    }
    match saved {
        Err(error) => sandbox.notify(Notice::storage(error.to_string())),
        Ok(saved) if saved.iter().any(|one| one.contents.is_none()) => {
            sandbox.notify(Notice::storage(
                "A saved scene cannot be opened: it is corrupt, or from a newer Hitlens. Reload, or download it under Open.",
            ));
        }
        Ok(_) => {}
    }

    dom::listen(&window(), "hashchange", move |_| follow_address(sandbox));
    dom::listen(&window(), "pagehide", move |_| sandbox.current_slot().id().into_iter().for_each(shelf::release));
    // Another tab has written over this tab's entry, so this tab's work moves to a new one.
    dom::listen(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        let is_ours = sandbox.current_slot().id().is_some_and(|id| event.key().as_deref().and_then(shelf::id_in) == Some(id));
        if is_ours && event.new_value().is_some() {
            save(sandbox);
        }
    });
    Effect::new(move |before: Option<(bool, usize, Option<Timeout>)>| {
        sandbox.window.track();
        let (is_chosen, slot) = (sandbox.view_is_chosen.get(), sandbox.slot.get_untracked());
        let write = move || if sandbox.current_slot().id().is_some() { save(sandbox) } else { show_in_address(sandbox) };
        // Opening a scene moves the view too, and that is no change to it.
        let has_moved = before.is_some_and(|(was_chosen, last_slot, _)| last_slot == slot && (was_chosen || is_chosen));
        (is_chosen, slot, has_moved.then(|| Timeout::new(VIEW_REST, write)))
    });
}

/// After a reload or Back, storage is newer than the address, which is written only once a second.
fn follow_address(sandbox: Sandbox) {
    if address::saved_as().and_then(|id| shelf::read(&id)).is_some_and(|saved| sandbox.resume(saved)) {
        return;
    }
    if address::has_fragment() {
        sandbox.open_link(&address::fragment());
    } else {
        sandbox.load(presets()[0].scenario.clone(), Slot::default());
    }
}

pub fn save(sandbox: Sandbox) {
    let before = untrack(|| sandbox.current_slot());
    let own = before.entry.clone().filter(|(id, text)| shelf::text_of(id).is_none_or(|stored| stored == *text));
    let id = own.as_ref().map_or_else(shelf::new_id, |(id, _)| id.clone());
    let slot = match shelf::write(&id, &sandbox.shared()) {
        Ok(text) => Slot { entry: Some((id, text)), failure: None },
        Err(error) => Slot { entry: own, failure: Some(error) },
    };
    match slot.failure {
        _ if slot.failure == before.failure => {}
        Some(error) => sandbox.notify(Notice::storage(error.to_string())),
        None => sandbox.notices.write().retain(|notice| !notice.is_about_storage()),
    }
    sandbox.slots.write()[sandbox.slot.get_untracked()] = slot;
    show_in_address(sandbox);
}

/// A scene too large for a link leaves the fragment empty.
pub fn show_in_address(sandbox: Sandbox) {
    let slot = untrack(|| sandbox.current_slot());
    address::set_scene(
        link::payload(&sandbox.shared()).unwrap_or_default(),
        slot.id().filter(|_| slot.failure.is_none()).map(Into::into),
    );
}
