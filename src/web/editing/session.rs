//! Keeping the scene in the address and in storage, and following both when they change.
//!
//! A tab writes only to an entry that it made, that the user opened from the list, or that a closed tab left behind.
//! Anything else is copied on its first edit.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::shelf::{self, Saved, ShelfError};
use super::{Document, Editor, Notice};
use crate::link::{self, LinkError};
use crate::web::ui::{address, dom};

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

/// Carries on with a saved scene. False if it is corrupt.
pub(super) fn resume<E: Editor>(editor: E, Saved { id, text, contents }: Saved<E::Scene>) -> bool {
    shelf::claim::<E::Scene>(&id);
    contents.map(|(_, scene)| editor.load(scene, Slot { entry: Some((id, text)), failure: None })).is_some()
}

/// Leaves the open scene as it is if the link is refused. A link of the other kind goes to its own page.
pub fn open_link<E: Editor>(editor: E, text: &str) -> bool {
    let (desk, opened) = (editor.desk(), E::Scene::from_link(text));
    let is_whole = opened.is_ok();
    match opened {
        Ok((scene, notice)) => {
            editor.load(scene, Slot::default());
            notice.into_iter().for_each(|notice| desk.notify(Notice::news(notice)));
        }
        Err(error @ (LinkError::IsLab | LinkError::IsScenario)) => {
            let page = if error == LinkError::IsLab { "lab" } else { "sandbox" };
            let there = dom::href(&format!("{page}/#{}", link::payload_in(text).unwrap_or_default()));
            // Back must not return to an address that only sends the user on again.
            let _ = if text == address::fragment() { location().replace(&there) } else { location().assign(&there) };
        }
        Err(error) if desk.has_scene.get_untracked() => {
            desk.notify(Notice::refusal(format!("{error} The scene below is the one that you had open.")))
        }
        Err(error) => desk.notify(Notice::refusal(error.to_string())),
    }
    is_whole
}

pub fn start<E: Editor>(editor: E) {
    let (desk, saved) = (editor.desk(), shelf::list::<E::Scene>());
    let is_bare = !address::has_fragment() && address::saved_as().is_none();
    match saved.iter().flatten().filter(|_| is_bare).find_map(|one| Some((one, one.contents.clone()?.1))) {
        Some((Saved { id, text, .. }, scene)) => {
            editor.load(scene, Slot { entry: shelf::claim::<E::Scene>(id).then(|| (id.clone(), text.clone())), failure: None });
            desk.notify(Notice::done("Your latest scene is open. For a fresh start, see Examples."));
            show_in_address(editor);
        }
        None => follow_address(editor),
    }
    match saved {
        Err(error) => desk.notify(Notice::storage(error.to_string())),
        Ok(saved) if saved.iter().any(|one| one.contents.is_none()) => {
            desk.notify(Notice::storage(
                "A saved scene cannot be opened: it is corrupt, or from a newer Hitlens. Reload, or download it under Open.",
            ));
        }
        Ok(_) => {}
    }

    dom::listen(&window(), "hashchange", move |_| follow_address(editor));
    dom::listen(&window(), "pagehide", move |_| desk.current_slot().id().into_iter().for_each(shelf::release::<E::Scene>));
    // Another tab has written over this tab's entry, so this tab's work moves to a new one.
    dom::listen(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        let is_ours =
            desk.current_slot().id().is_some_and(|id| event.key().as_deref().and_then(shelf::id_in::<E::Scene>) == Some(id));
        if is_ours && event.new_value().is_some() {
            save(editor);
        }
    });
}

/// After a reload or Back, storage is newer than the address, which is written only once a second.
fn follow_address<E: Editor>(editor: E) {
    if address::saved_as().and_then(|id| shelf::read(&id)).is_some_and(|saved| resume(editor, saved)) {
        return;
    }
    if address::has_fragment() {
        open_link(editor, &address::fragment());
    } else {
        editor.load(E::Scene::first(), Slot::default());
    }
}

pub fn save<E: Editor>(editor: E) {
    let desk = editor.desk();
    let before = untrack(|| desk.current_slot());
    let own = before.entry.clone().filter(|(id, text)| shelf::text_of::<E::Scene>(id).is_none_or(|stored| stored == *text));
    let id = own.as_ref().map_or_else(shelf::new_id, |(id, _)| id.clone());
    let slot = match shelf::write(&id, &editor.shared()) {
        Ok(text) => Slot { entry: Some((id, text)), failure: None },
        Err(error) => Slot { entry: own, failure: Some(error) },
    };
    match slot.failure {
        _ if slot.failure == before.failure => {}
        Some(error) => desk.notify(Notice::storage(error.to_string())),
        None => desk.notices.write().retain(|notice| !notice.is_about_storage()),
    }
    desk.slots.write()[desk.slot.get_untracked()] = slot;
    show_in_address(editor);
}

/// A scene too large for a link leaves the fragment empty.
pub fn show_in_address(editor: impl Editor) {
    let slot = untrack(|| editor.desk().current_slot());
    address::set_scene(
        editor.shared().payload().unwrap_or_default(),
        slot.id().filter(|_| slot.failure.is_none()).map(Into::into),
    );
}
