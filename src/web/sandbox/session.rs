//! Keeping the scene in the address and in storage, and following both when they change.
//!
//! A tab writes only to an entry that it made, or that the user opened from the list. Anything else is copied on its first edit.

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

/// Where one opened scene is kept.
#[derive(Clone, Default, PartialEq)]
pub enum Slot {
    /// It has not been edited.
    #[default]
    Unsaved,
    /// `text` is what this tab last read or wrote there.
    Kept {
        id: String,
        text: String,
    },
    Failed(ShelfError),
}

impl Sandbox {
    pub fn current_slot(self) -> Slot {
        self.slots.read().get(self.slot.get()).cloned().unwrap_or_default()
    }

    /// Carries on with a saved scene. False if it is corrupt.
    pub fn resume(self, Saved { id, text, contents }: Saved) -> bool {
        contents.map(|(_, scenario)| self.load(scenario, Slot::Kept { id, text })).is_some()
    }

    /// Leaves the open scene as it is if the link is refused.
    pub fn open_link(self, text: &str) -> bool {
        let opened = link::read(text);
        match opened.clone() {
            Ok(opened) => {
                self.load(opened.scenario, Slot::Unsaved);
                opened.notice.into_iter().for_each(|notice| self.notify(Notice::news(notice)));
            }
            Err(error) if self.has_scene.get_untracked() => {
                self.notify(Notice::refusal(format!("{error} The scene below is the one that you had open.")))
            }
            Err(error) => self.notify(Notice::refusal(error.to_string())),
        }
        opened.is_ok()
    }
}

pub fn start(sandbox: Sandbox) {
    let saved = shelf::list();
    if address::fragment().is_empty() && address::saved_as().is_none() {
        let latest = saved.iter().flatten().find_map(|one| one.contents.clone());
        sandbox
            .load(latest.as_ref().map_or_else(|| presets()[0].scenario.clone(), |(_, scenario)| scenario.clone()), Slot::Unsaved);
        if latest.is_some() {
            sandbox.notify(Notice::done("This is your last scene. Examples has others to start from."));
            show_in_address(sandbox);
        }
    } else {
        follow_address(sandbox);
    }
    match saved {
        Err(error) => sandbox.notify(Notice::storage(error.to_string())),
        Ok(saved) if saved.iter().any(|one| one.contents.is_none()) => {
            sandbox.notify(Notice::storage(
                "A saved scene is corrupt and cannot be opened. Under Open you can download it or delete it.",
            ));
        }
        Ok(_) => {}
    }

    dom::listen(&window(), "hashchange", move |_| follow_address(sandbox));
    // Another tab has written over this tab's entry, so this tab's work moves to a new one.
    dom::listen(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        let is_ours =
            matches!(sandbox.current_slot(), Slot::Kept { id, .. } if event.key().as_deref().and_then(shelf::id_in) == Some(&id));
        if is_ours && event.new_value().is_some() {
            save(sandbox);
        }
    });
    Effect::new(move |before: Option<(bool, usize, Option<Timeout>)>| {
        sandbox.window.track();
        let (is_chosen, slot) = (sandbox.view_is_chosen.get(), sandbox.slot.get_untracked());
        let write = move || if let Slot::Kept { .. } = sandbox.current_slot() { save(sandbox) } else { show_in_address(sandbox) };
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
    match address::fragment().as_str() {
        "" => sandbox.load(presets()[0].scenario.clone(), Slot::Unsaved),
        fragment => _ = sandbox.open_link(fragment),
    }
}

pub fn save(sandbox: Sandbox) {
    let before = untrack(|| sandbox.current_slot());
    let id = match &before {
        Slot::Kept { id, text } if shelf::text_of(id).is_none_or(|stored| stored == *text) => id.clone(),
        _ => shelf::new_id(),
    };
    let slot = shelf::write(&id, &sandbox.shared()).map_or_else(Slot::Failed, |text| Slot::Kept { id, text });
    if let Slot::Failed(error) = slot
        && slot != before
    {
        sandbox.notify(Notice::storage(error.to_string()));
    }
    sandbox.slots.write()[sandbox.slot.get_untracked()] = slot;
    show_in_address(sandbox);
}

/// A scene too large for a link leaves the fragment empty.
pub fn show_in_address(sandbox: Sandbox) {
    let id = if let Slot::Kept { id, .. } = untrack(|| sandbox.current_slot()) { Some(id) } else { None };
    address::set_scene(link::payload(&sandbox.shared()).unwrap_or_default(), id);
}
