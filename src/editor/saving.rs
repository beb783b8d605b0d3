//! Keeping the scene in storage and in the address, with other tabs doing the same.
//!
//! A tab writes only to an entry that it made, that the user opened from the list, or that a closed
//! tab left behind. When another tab writes to that entry, this tab follows it, unless it has work
//! of its own there, which it then keeps as a copy.

use super::store::{List, Store, Stored};
use super::{Cause, Document, Editor, NoticeKind, StorageError};
use crate::common::file;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SaveState {
    /// It will be saved from its first edit.
    #[default]
    Unedited,
    Saved,
    Deleted,
    Failed(StorageError),
}

/// Where one opened scene is kept.
#[derive(Clone, Default)]
pub(super) struct Slot {
    /// Its entry, as this tab last read or wrote it.
    entry: Option<Stored>,
    state: SaveState,
    /// The entry holds an edit that was made in this tab.
    has_own_work: bool,
}

impl Slot {
    pub(super) fn of(entry: Stored) -> Self {
        Self { entry: Some(entry), state: SaveState::Saved, has_own_work: false }
    }
}

impl<D: Document> Editor<D> {
    pub fn store(&self) -> Store<'_> {
        Store { host: &*self.host, product: D::PRODUCT }
    }

    pub fn save_state(&self) -> SaveState {
        self.slots.get(self.slot).map_or(SaveState::Unedited, |slot| slot.state)
    }

    fn entry(&self) -> Option<&Stored> {
        self.slots.get(self.slot)?.entry.as_ref()
    }

    /// The scene with the user's own view, as it is saved and shared.
    pub fn shared(&self) -> D::Scene {
        let mut scene = self.scene().clone();
        D::swap_view(&mut scene, self.view.chosen());
        scene
    }

    /// A name for a file, from the scene's title.
    pub fn file_name(&self, ending: &str) -> String {
        let title = D::title(self.scene()).to_ascii_lowercase();
        let words = title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
        format!("{}.{ending}", if name.is_empty() { "hitlens-scene" } else { &name })
    }

    pub(super) fn save(&mut self) {
        if self.is_read_only() {
            return;
        }
        self.write_entry(self.host.now());
        self.slots[self.slot].has_own_work = true;
        if let Some(id) = self.entry().map(|entry| entry.id.clone()) {
            self.begin_work_on(&id);
        }
    }

    /// Writes down a new view. That is no edit, so it makes no scene the latest and saves no scene
    /// that was not saved.
    pub fn save_view(&mut self) {
        let saved = self.entry().filter(|_| self.save_state() == SaveState::Saved);
        match saved.and_then(Stored::contents) {
            Some((_, json)) if json == file::compact(&self.shared()) => {}
            Some((time, _)) if self.is_entry_ours() => self.write_entry(time),
            _ => self.show_in_address(),
        }
    }

    fn is_entry_ours(&self) -> bool {
        self.entry()
            .is_some_and(|entry| self.store().read(List::Saved, &entry.id).as_ref() == Some(entry))
    }

    fn write_entry(&mut self, time: i64) {
        let own = self.entry().filter(|_| self.is_entry_ours()).cloned();
        let id = own.as_ref().map_or_else(|| self.store().new_id(), |entry| entry.id.clone());
        let (entry, state) =
            match self.store().write(List::Saved, id, time, &file::compact(&self.shared())) {
                Ok(entry) => (Some(entry), SaveState::Saved),
                Err(error) => (own, SaveState::Failed(error)),
            };
        match (self.save_state(), state) {
            (before, now) if before == now => {}
            (_, SaveState::Failed(error)) => self.notify(NoticeKind::Storage, error.to_string()),
            (SaveState::Failed(_), _) => self.dismiss(NoticeKind::Storage),
            _ => {}
        }
        let slot = &mut self.slots[self.slot];
        (slot.entry, slot.state) = (entry, state);
        self.show_in_address();
    }

    /// A scene too large for a link leaves the fragment empty.
    pub(super) fn show_in_address(&self) {
        if self.is_read_only() {
            return;
        }
        let saved = self.entry().filter(|_| self.save_state() == SaveState::Saved);
        let payload = D::payload(&self.shared()).unwrap_or_default();
        self.host.set_address(payload, saved.map(|entry| entry.id.clone()));
    }

    /// Undo does not outlast the tab, so storage keeps a scene as it was before its first edit in
    /// this tab, and before any edit that removes something.
    pub(super) fn keep_earlier_version(&self, before: &D, json: &str) {
        let is_first_edit = self.entry().is_some() && !self.slots[self.slot].has_own_work;
        if is_first_edit || self.settled.has_less_than(before) {
            self.store().keep_for_a_while(List::Earlier, json);
        }
    }

    /// Moves a saved scene to the deleted ones. Any other entry goes for good.
    pub fn delete(&mut self, entry: &Stored) {
        self.store().remove(entry);
        if let (List::Saved, Some((_, json))) = (entry.list, entry.contents()) {
            self.store().keep_for_a_while(List::Deleted, json);
        }
        self.storage_changed();
    }

    /// Catches up with whatever has happened to the open scene's entry.
    pub fn storage_changed(&mut self) {
        let Some(ours) = self.entry().filter(|_| !self.is_entry_ours()).cloned() else { return };
        let Some(theirs) = self.store().read(List::Saved, &ours.id) else {
            self.slots[self.slot] = Slot { state: SaveState::Deleted, ..Slot::default() };
            return self.show_in_address();
        };
        let scene = Self::scene_in(&theirs).map(|mut scene| {
            D::swap_view(&mut scene, None);
            D::in_step_with(&scene, self.scene())
        });
        if scene.as_ref() == Some(self.scene()) {
            self.slots[self.slot].entry = Some(theirs);
        } else if !self.slots[self.slot].has_own_work
            && let Some(Ok(version)) = scene.map(D::run)
        {
            self.slots[self.slot] = Slot::of(theirs);
            self.settle_on(version, Cause::OtherTab);
        } else {
            self.write_entry(ours.contents().map_or(0, |(time, _)| time));
        }
    }

    /// Nothing if the entry is corrupt, or from a newer release.
    pub fn scene_in(entry: &Stored) -> Option<D::Scene> {
        D::from_json(entry.contents()?.1).ok()
    }

    /// The tab is closing.
    pub fn leave_entry(&self) {
        if let Some(entry) = self.entry() {
            self.store().leave(&entry.id);
        }
    }
}
