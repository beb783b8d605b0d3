//! Keeping the scene in storage and in the address, with other tabs doing the same.
//!
//! A tab writes only to an entry that it made, that the user opened from the list, or that a closed
//! tab left behind. When another tab writes to that entry, this tab follows it, unless it has work
//! of its own there, which it then keeps as a copy.

use super::history::History;
use super::store::{List, Replacing, Store, Stored};
use super::{Cause, Document, Editor, NoticeKind, StorageError};
use crate::common::file;

/// Stands for an entry's id in the address of a scene that storage refused, so that a reload knows
/// it for the user's work.
pub(super) const UNSAVED_ID: &str = "unsaved";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SaveState {
    /// It will be saved from its first edit.
    #[default]
    Unedited,
    Saved,
    Deleted,
    Failed(StorageError),
}

/// What belongs to the open scene alone. Opening another scene begins another sitting, so Undo can
/// never reach one scene from another.
#[derive(Clone, Default)]
pub(super) struct Sitting {
    pub history: History,
    /// The scene's entry, as this tab last read or wrote it.
    entry: Option<Stored>,
    state: SaveState,
    /// When an edit of this sitting was last saved.
    last_edit: Option<i64>,
}

impl Sitting {
    pub(super) fn of(entry: Stored) -> Self {
        Self { entry: Some(entry), state: SaveState::Saved, ..Self::default() }
    }

    fn has_own_work(&self) -> bool {
        self.last_edit.is_some() || matches!(self.state, SaveState::Failed(_))
    }
}

impl<D: Document> Editor<D> {
    pub fn store(&self) -> Store<'_> {
        Store { host: &*self.host, product: D::PRODUCT }
    }

    /// The scenes in one list, newest first.
    pub fn list(&self, list: List) -> Result<Vec<Stored>, StorageError> {
        if list == List::Unsaved { Ok(self.unsaved.clone()) } else { self.store().list(list) }
    }

    pub fn save_state(&self) -> SaveState {
        self.sitting.state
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

    /// The open scene's entry, if it holds the scene as it is now.
    pub(super) fn saved_entry(&self) -> Option<&Stored> {
        if self.save_state() == SaveState::Saved { self.sitting.entry.as_ref() } else { None }
    }

    /// The open scene's entry, unless another tab has since changed or deleted it.
    fn own_entry(&self) -> Option<Stored> {
        let entry = self.sitting.entry.as_ref()?;
        self.store().read(List::Saved, &entry.id).filter(|stored| stored == entry)
    }

    /// Saves an edit. `lost` is the scene before it, if that had something which this one lacks.
    pub(super) fn save_edit(&mut self, lost: Option<&D>) {
        if self.is_read_only() {
            return;
        }
        let entry = self.own_entry();
        let saved = entry.as_ref().and_then(Stored::contents).map(|(time, _)| time);
        let why = match lost {
            _ if saved != self.sitting.last_edit => Replacing::AsFound,
            Some(_) => Replacing::WithLess,
            None => Replacing::CarriedOn,
        };
        let now = self.host.now();
        if self.write_entry(now, why) {
            self.sitting.last_edit = Some(now);
            // No entry held an example or a link's scene before its first edit.
            if let (None, Some(lost)) = (entry, lost) {
                self.store().keep_earlier(&file::compact(lost.scene()));
            }
        }
        self.finish_saving();
    }

    /// Saves the scene as it has just been opened, and makes it the latest.
    pub(super) fn save_as_opened(&mut self) {
        self.write_entry(self.host.now(), Replacing::CarriedOn);
        self.finish_saving();
    }

    fn finish_saving(&mut self) {
        self.show_in_address();
        if let Some(entry) = self.sitting.entry.clone() {
            self.begin_work_on(&entry.id);
        }
    }

    /// Writes down a new view. That is no edit, so it makes no scene the latest and saves no scene
    /// that was not saved.
    pub fn save_view(&mut self) {
        match self.saved_entry().and_then(Stored::contents) {
            Some((_, json)) if json == file::compact(&self.shared()) => return,
            Some((time, _)) if self.own_entry().is_some() => {
                self.write_entry(time, Replacing::CarriedOn);
            }
            _ => {}
        }
        self.show_in_address();
    }

    /// Writes the scene to its entry, or to a new one if it has none of its own. False if storage
    /// refused it.
    fn write_entry(&mut self, time: i64, why: Replacing) -> bool {
        let json = file::compact(&self.shared());
        let own = self.own_entry();
        let written = match &own {
            Some(old) => {
                let new = Stored::new(List::Saved, old.id.clone(), time, &json);
                self.store().replace(old, Some(&new), why).map(|()| new)
            }
            None => self.store().add(time, &json),
        };
        let state = written.as_ref().err().map_or(SaveState::Saved, |&why| SaveState::Failed(why));
        match (self.save_state(), state) {
            (before, now) if before == now => {}
            (_, SaveState::Failed(error)) => self.notify(NoticeKind::Storage, error.to_string()),
            (SaveState::Failed(_), _) => self.dismiss(NoticeKind::Storage),
            _ => {}
        }
        self.sitting.entry = written.ok().or(own);
        self.sitting.state = state;
        state == SaveState::Saved
    }

    /// Before another scene is opened, sees that this one can be opened again. True if only this
    /// tab's memory then holds it.
    pub(super) fn set_aside(&mut self) -> bool {
        if let SaveState::Failed(_) = self.save_state() {
            let now = self.host.now();
            if !self.write_entry(now, Replacing::AsFound) {
                let json = file::compact(&self.shared());
                self.unsaved
                    .insert(0, Stored::new(List::Unsaved, self.store().new_id(), now, &json));
                return true;
            }
        }
        false
    }

    /// A scene too large for a link leaves the fragment empty.
    pub(super) fn show_in_address(&self) {
        if self.is_read_only() {
            return;
        }
        let saved_as = match self.save_state() {
            SaveState::Failed(_) => Some(UNSAVED_ID.into()),
            _ => self.saved_entry().map(|entry| entry.id.clone()),
        };
        self.host.set_address(D::payload(&self.shared()).unwrap_or_default(), saved_as);
    }

    /// Moves a saved scene to the deleted ones. Any other entry goes for good, if the user agrees.
    pub fn delete(&mut self, entry: &Stored) {
        let question = || {
            let name = match Self::scene_in(entry).as_ref().map(|scene| D::title(scene).trim()) {
                None | Some("") => "this scene".into(),
                Some(title) => format!("“{title}”"),
            };
            format!("Delete {name} for good? This cannot be undone.")
        };
        if !entry.is_last_copy() || self.host.confirm(&question()) {
            self.remove(entry, Replacing::Deleted);
            self.storage_changed();
        }
    }

    pub(super) fn remove(&mut self, entry: &Stored, why: Replacing) {
        self.unsaved.retain(|unsaved| unsaved != entry);
        self.store().replace(entry, None, why).expect("a removal needs no room");
        self.note_bitmap_use();
    }

    /// Catches up with whatever has happened to the open scene's entry.
    pub fn storage_changed(&mut self) {
        let Some(ours) = self.sitting.entry.clone() else { return };
        let Some(theirs) = self.store().read(List::Saved, &ours.id) else {
            self.sitting.entry = None;
            if self.save_state() == SaveState::Saved {
                self.sitting.state = SaveState::Deleted;
            }
            return self.show_in_address();
        };
        if theirs == ours {
            return;
        }
        let scene = Self::scene_in(&theirs).map(|mut scene| {
            D::swap_view(&mut scene, None);
            D::in_step_with(&scene, self.scene())
        });
        if scene.as_ref() == Some(self.scene()) {
            self.sitting.entry = Some(theirs);
        } else if !self.sitting.has_own_work()
            && let Some(Ok(version)) = scene.map(D::run)
        {
            self.sitting = Sitting::of(theirs);
            self.settle_on(version, Cause::OtherTab);
        } else {
            // Their entry stays as it is, and this tab's work gets a new one.
            self.write_entry(ours.contents().map_or(0, |(time, _)| time), Replacing::AsFound);
            self.show_in_address();
        }
    }

    /// Nothing if the entry is corrupt, or from a newer release.
    pub fn scene_in(entry: &Stored) -> Option<D::Scene> {
        D::from_json(entry.contents()?.1).ok()
    }

    /// The tab is closing.
    pub fn leave_entry(&self) {
        if let Some(entry) = &self.sitting.entry {
            self.store().leave(&entry.id);
        }
    }
}
