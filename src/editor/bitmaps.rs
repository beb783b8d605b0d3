//! The screenshots behind scenes. A scene, its history and its stored versions hold only an id, and
//! the bytes are kept once: here for this tab, and by the page for later visits.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Document, Editor, NoticeKind, SaveState};
use crate::common::picture::{Bitmap, BitmapId};

const NOT_KEPT: &str = "The picture was not saved, because this browser's storage is full or \
                        blocked. To keep it, use Share to save a scenario file.";
const NOT_FOUND: &str = "This scene's picture could not be read from this browser's storage. The \
                         scene is whole without it. To bring it back, open a file that has it.";

/// The bitmaps that this tab has been given, or has read from storage.
#[derive(Clone, Default)]
pub(super) struct Bitmaps {
    held: Arc<BTreeMap<BitmapId, Bitmap>>,
    /// The one that the page has decoded, and so can draw.
    decoded: Option<BitmapId>,
    /// Those that storage last refused.
    unkept: Vec<BitmapId>,
    /// Counts whatever may have changed which of them storage needs.
    changes: usize,
}

/// What makes the browser's store of bitmaps match its scenes.
#[derive(Debug, Default, PartialEq)]
pub struct Upkeep {
    pub keep: Vec<Bitmap>,
    pub free: Vec<BitmapId>,
}

impl<D: Document> Editor<D> {
    pub fn hold_bitmap(&mut self, bitmap: Bitmap) {
        Arc::make_mut(&mut self.bitmaps.held).insert(bitmap.id(), bitmap);
        self.note_bitmap_use();
    }

    /// Takes any bitmap's bytes out of a scene that has come in a file.
    pub(super) fn hold_bitmap_of(&mut self, scene: &mut D::Scene) {
        if let Some(bitmap) = D::take_bitmap(scene) {
            self.hold_bitmap(bitmap);
        }
    }

    pub fn bitmap(&self, id: BitmapId) -> Option<&Bitmap> {
        self.bitmaps.held.get(&id)
    }

    /// The open scene's bitmap, if the page has yet to decode it.
    pub fn bitmap_to_decode(&self) -> Option<BitmapId> {
        D::bitmap_id(self.scene()).filter(|&id| self.bitmaps.decoded != Some(id))
    }

    /// The page has decoded this bitmap, in place of the last.
    pub fn bitmap_decoded(&mut self, bitmap: Bitmap) {
        self.bitmaps.decoded = Some(bitmap.id());
        self.hold_bitmap(bitmap);
    }

    /// The page could not read or decode this bitmap.
    pub fn bitmap_failed(&mut self, id: BitmapId) {
        if self.bitmap_to_decode() == Some(id) {
            let damaged = "This scene's picture is damaged. The scene is whole without it.";
            let text = if self.bitmap(id).is_some() { damaged } else { NOT_FOUND };
            self.notify(NoticeKind::Remark, text);
        }
    }

    /// Whether the scene has a bitmap that the page can draw.
    pub fn shows_bitmap(&self) -> bool {
        D::bitmap_id(self.shown.scene()).is_some_and(|id| self.bitmaps.decoded == Some(id))
    }

    pub(super) fn note_bitmap_use(&mut self) {
        self.bitmaps.changes += 1;
    }

    /// It differs whenever [`Self::upkeep`] may have something new to do.
    pub fn bitmap_use(&self) -> (usize, Option<BitmapId>, SaveState) {
        (self.bitmaps.changes, D::bitmap_id(self.scene()), self.save_state())
    }

    /// What to do with a store that holds the bitmaps `stored`. One is needed while any entry in
    /// storage names it. If the entries cannot be read, nothing is freed.
    pub fn upkeep(&self, stored: &[BitmapId]) -> Upkeep {
        if stored.is_empty() && self.bitmaps.held.is_empty() {
            return Upkeep::default();
        }
        let Some(needed) = self.named_in_storage() else { return Upkeep::default() };
        let missing = needed.iter().filter(|id| !stored.contains(id));
        Upkeep {
            keep: missing.filter_map(|&id| self.bitmap(id).cloned()).collect(),
            free: stored.iter().copied().filter(|id| !needed.contains(id)).collect(),
        }
    }

    fn named_in_storage(&self) -> Option<BTreeSet<BitmapId>> {
        let mut named = BTreeSet::new();
        for entry in self.host.keys().ok()?.iter().filter_map(|key| self.host.get(key)) {
            named.extend(BitmapId::all_in(&entry));
        }
        Some(named)
    }

    /// Takes out of this tab's memory the bitmaps that it does not use, unless an entry names one that
    /// is not yet among the `stored`.
    pub fn forget_bitmaps(&mut self, stored: &[BitmapId]) {
        // The decoded one is never read again, so its bytes must stay for a file to have them.
        let mut wanted: BTreeSet<_> =
            D::bitmap_id(self.scene()).into_iter().chain(self.bitmaps.decoded).collect();
        if self.bitmaps.held.keys().all(|id| wanted.contains(id)) {
            return;
        }
        let unsaved = self.unsaved.iter().map(|entry| &entry.text);
        let versions = self.sitting.history.steps().chain(unsaved);
        wanted.extend(versions.flat_map(|text| BitmapId::all_in(text)));
        let named = self.named_in_storage().unwrap_or_default();
        wanted.extend(named.into_iter().filter(|id| !stored.contains(id)));
        Arc::make_mut(&mut self.bitmaps.held).retain(|id, _| wanted.contains(id));
    }

    /// Says what came of an upkeep: the store refused these bitmaps, and took any others.
    pub fn upkeep_refused(&mut self, unkept: Vec<BitmapId>) {
        if unkept.is_empty() {
            self.notices.retain(|notice| notice.text != NOT_KEPT);
        } else if unkept != self.bitmaps.unkept {
            self.notify(NoticeKind::Storage, NOT_KEPT);
        }
        self.bitmaps.unkept = unkept;
    }

    /// Whether the open scene's bitmap will be gone after this visit.
    pub fn is_bitmap_unkept(&self) -> bool {
        D::bitmap_id(self.scene()).is_some_and(|id| self.bitmaps.unkept.contains(&id))
    }
}
