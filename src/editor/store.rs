//! Saved scenes in the browser's storage. Each has its own key, so that two tabs never write to a
//! shared list. `docs/formats.md` gives the keys and the entries.

use crate::common::file;

use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;
use strum::VariantArray;

use super::{Host, StorageError};
use crate::common::link::Product;

/// How many deleted scenes are kept, and also how many earlier versions.
const MOST_KEPT: usize = 12;
/// Milliseconds for which they are kept: 30 days.
const KEPT_FOR: i64 = 30 * 24 * 3_600_000;

/// The lists that a scene can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum List {
    Saved,
    /// A scene as it was before an edit that might be regretted.
    Earlier,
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
    pub(super) fn key(self, list: List, id: &str) -> String {
        let list = match list {
            List::Saved => "",
            List::Earlier => "earlier.",
            List::Deleted => "deleted.",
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
        let (keys, prefix) = (self.host.keys()?, self.key(list, ""));
        let ids = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
        let mut entries: Vec<_> = ids.filter_map(|id| self.read(list, id)).collect();
        entries.sort_by_cached_key(|entry| {
            entry.contents().map_or(i64::MAX, |(time, _)| time.saturating_neg())
        });
        Ok(entries)
    }

    /// If storage is full, a saved scene takes the room of earlier versions and deleted scenes.
    pub(super) fn write(
        self,
        list: List,
        id: String,
        saved: i64,
        json: &str,
    ) -> Result<Stored, StorageError> {
        let scenario = serde_json::from_str(json).expect("a scene is valid JSON");
        let (key, text) = (self.key(list, &id), file::compact(&Contents { saved, scenario }));
        let mut outcome = self.host.set(&key, &text);
        if outcome == Err(StorageError::Full) && list == List::Saved {
            let mut spare = [self.list(List::Deleted)?, self.list(List::Earlier)?].concat();
            while outcome.is_err()
                && let Some(oldest) = spare.pop()
            {
                self.remove(&oldest);
                outcome = self.host.set(&key, &text);
            }
        }
        outcome.map(|()| Stored { list, id, text: text.into() })
    }

    /// Adds to the earlier versions or the deleted scenes, if there is room, and drops old ones.
    pub(super) fn keep_for_a_while(self, list: List, json: &str) {
        let (now, mut kept) = (self.host.now(), 0);
        for entry in self.list(list).unwrap_or_default() {
            let is_wanted = |(time, own)| now.saturating_sub(time) < KEPT_FOR && own != json;
            if entry.contents().is_some_and(is_wanted) && kept + 1 < MOST_KEPT {
                kept += 1;
            } else {
                self.remove(&entry);
            }
        }
        let _ = self.write(list, self.new_id(), now, json);
    }

    pub(super) fn remove(self, entry: &Stored) {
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
