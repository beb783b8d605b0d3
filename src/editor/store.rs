//! Saved scenes in the browser's storage. Each has its own key, so that two tabs never write to a
//! shared list. `docs/formats.md` gives the keys and the entries.
//!
//! [`Store::replace`] is the only way to change or remove an entry, and it keeps what was there.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Host, StorageError};
use crate::common::file;
use crate::common::link::Product;

/// How many earlier versions are kept, besides the one that each scene was last found in.
pub const MOST_EARLIER: usize = 12;
/// Milliseconds for which earlier versions and deleted scenes are kept: 30 days.
const KEPT_FOR: i64 = 30 * 24 * 3_600_000;
/// In the id of a version that a scene was found in, this follows the scene's own id.
const AFTER_SCENE_ID: char = '~';

/// The lists that a scene can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    Saved,
    /// A scene as it was before an edit that might be regretted.
    Earlier,
    Deleted,
    /// Scenes that storage refused, and that only this tab's memory holds.
    Unsaved,
}

/// Why an entry is being replaced, which decides where its contents are kept.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Replacing {
    /// It is the version that a tab found, and that tab's first edit is being saved.
    AsFound,
    /// The new version lacks something that it has.
    WithLess,
    /// The new version carries it on, so nothing needs keeping.
    CarriedOn,
    Deleted,
}

#[derive(Serialize)]
struct Contents<'a> {
    /// Milliseconds since 1970.
    saved: i64,
    scenario: &'a RawValue,
}

/// One scene as it is stored. Its scene is not read until it is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stored {
    pub list: List,
    pub id: String,
    pub text: Arc<str>,
}

impl Stored {
    pub(super) fn new(list: List, id: String, saved: i64, json: &str) -> Self {
        let scenario = serde_json::from_str(json).expect("a scene is valid JSON");
        Self { list, id, text: file::compact(&Contents { saved, scenario }).into() }
    }

    /// Whether deleting it leaves no way back.
    pub fn is_last_copy(&self) -> bool {
        self.list != List::Saved || self.contents().is_none()
    }

    /// When it was saved, and its scene as JSON. Nothing if it is corrupt.
    pub fn contents(&self) -> Option<(i64, &str)> {
        let members = file::members(&self.text)?;
        let member = |key| Some(members.iter().find(|(own, _)| own == key)?.1.get());
        Some((member("saved")?.parse().ok()?, member("scenario")?))
    }
}

/// One product's part of storage.
#[derive(Clone, Copy)]
pub struct Store<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) product: Product,
}

impl Store<'_> {
    fn key(self, list: List, id: &str) -> String {
        let list = match list {
            List::Saved => "",
            List::Earlier => "earlier.",
            List::Deleted => "deleted.",
            List::Unsaved => "unsaved.",
        };
        let product = if self.product == Product::Lab { "lab" } else { "scene" };
        format!("hitlens.{list}{product}.{id}")
    }

    pub(super) fn new_id(self) -> String {
        format!("{:x}-{:x}", self.host.now(), self.host.random())
    }

    pub(super) fn read(self, list: List, id: &str) -> Option<Stored> {
        Some(Stored { list, id: id.into(), text: self.host.get(&self.key(list, id))?.into() })
    }

    /// Newest first, and corrupt entries last.
    pub fn list(self, list: List) -> Result<Vec<Stored>, StorageError> {
        let keys = self.host.keys()?;
        let prefix = self.key(list, "");
        let ids = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
        let mut entries: Vec<_> = ids.filter_map(|id| self.read(list, id)).collect();
        entries.sort_by_cached_key(|entry| {
            entry.contents().map_or(i64::MAX, |(time, _)| time.saturating_neg())
        });
        Ok(entries)
    }

    /// Saves a scene in an entry of its own.
    pub(super) fn add(self, saved: i64, json: &str) -> Result<Stored, StorageError> {
        let mut id = self.new_id();
        while self.read(List::Saved, &id).is_some() {
            id.push('0');
        }
        let entry = Stored::new(List::Saved, id, saved, json);
        self.write(&entry).map(|()| entry)
    }

    /// Puts `new` in the place of an entry, or else removes it, and keeps what storage had there.
    /// If it fails, the entry is as it was.
    pub(super) fn replace(
        self,
        old: &Stored,
        new: Option<&Stored>,
        why: Replacing,
    ) -> Result<(), StorageError> {
        let was_there = self.read(old.list, &old.id);
        match new {
            Some(new) => self.write(new)?,
            None => self.remove(old),
        }
        let Some((_, json)) = was_there.as_ref().and_then(Stored::contents) else { return Ok(()) };
        match why {
            Replacing::AsFound => {
                let id = format!("{}{AFTER_SCENE_ID}{}", old.id, self.new_id());
                self.keep(List::Earlier, id, json);
            }
            Replacing::WithLess => self.keep_earlier(json),
            Replacing::Deleted if !old.is_last_copy() => {
                self.keep(List::Deleted, self.new_id(), json);
            }
            Replacing::Deleted | Replacing::CarriedOn => {}
        }
        Ok(())
    }

    /// Adds a scene to the earlier versions.
    pub(super) fn keep_earlier(self, json: &str) {
        self.keep(List::Earlier, self.new_id(), json);
    }

    /// Adds to the earlier versions or the deleted scenes, if there is room, and drops old ones.
    fn keep(self, list: List, id: String, json: &str) {
        let now = self.host.now();
        let newest = Stored::new(list, id, now, json);
        let older = self.list(list).unwrap_or_default();
        let is_written = self.write(&newest).is_ok();
        let mut scenes = HashSet::new();
        let mut versions = HashSet::new();
        let mut others = 0;
        for entry in is_written.then_some(&newest).into_iter().chain(&older) {
            let Some((time, json)) = entry.contents() else { continue };
            let is_repeat = !versions.insert(json);
            let found_in = entry.id.split_once(AFTER_SCENE_ID).map(|(scene, _)| scene);
            // Work on one scene never pushes out the version that another was found in.
            let is_wanted = found_in.is_some_and(|scene| scenes.insert(scene)) || {
                others += usize::from(!is_repeat);
                !is_repeat && (list == List::Deleted || others <= MOST_EARLIER)
            };
            if !is_wanted || now.saturating_sub(time) >= KEPT_FOR {
                self.remove(entry);
            }
        }
    }

    /// If storage is full, the entry takes the room of earlier versions and deleted scenes, oldest
    /// first. They are put back if that is not enough.
    fn write(self, entry: &Stored) -> Result<(), StorageError> {
        let mut outcome = self.set(entry);
        if outcome != Err(StorageError::Full) {
            return outcome;
        }
        let mut spare = Vec::new();
        for product in [Product::Maple, Product::Lab] {
            let store = Self { product, ..self };
            let entries = [store.list(List::Earlier)?, store.list(List::Deleted)?].concat();
            spare.extend(entries.into_iter().map(|entry| (store, entry)));
        }
        spare.sort_by_cached_key(|(_, entry)| entry.contents().map(|(time, _)| time));
        for (store, oldest) in &spare {
            store.remove(oldest);
            outcome = self.set(entry);
            if outcome.is_ok() {
                return outcome;
            }
        }
        for (store, removed) in &spare {
            store.set(removed)?;
        }
        outcome
    }

    fn set(self, entry: &Stored) -> Result<(), StorageError> {
        self.host.set(&self.key(entry.list, &entry.id), &entry.text)
    }

    fn remove(self, entry: &Stored) {
        self.host.remove(&self.key(entry.list, &entry.id));
    }

    fn left_key(self) -> &'static str {
        if self.product == Product::Lab { "hitlens.released.lab" } else { "hitlens.released" }
    }

    /// Lets the next visit carry on with this entry. If that cannot be noted, it gets a copy.
    pub(super) fn leave(self, id: &str) {
        let _ = self.host.set(self.left_key(), id);
    }

    /// Takes an entry that a closed tab left behind. False if a tab may still have it.
    pub(super) fn claim(self, id: &str) -> bool {
        let was_left = self.host.get(self.left_key()).as_deref() == Some(id);
        if was_left {
            self.host.remove(self.left_key());
        }
        was_left
    }
}
