//! The keys that both editors share.

use super::{Burst, Cause, Document, Editor};
use crate::interaction::Key;

impl<D: Document> Editor<D> {
    /// False if the key means nothing here.
    pub fn key(&mut self, key: &Key) -> bool {
        if self.is_in_gesture() {
            return key.name == "escape" && self.abandon_gesture();
        }
        if let Some((dx, dy)) = key.arrow()
            && !self.selection.is_empty()
        {
            // A key that is held down makes one step, with the press that began it.
            if !key.repeats {
                self.end_burst();
            }
            self.edit_as(D::nudge(self, dx, dy), Cause::Burst(Burst::Nudge));
            return true;
        }
        match (key.command, key.name.as_str()) {
            (true, "z") if !key.shift => self.undo(),
            (true, "z" | "y") => self.redo(),
            (false, "+" | "=") => self.zoom_in(),
            (false, "-") => self.zoom_out(),
            (false, "0") => self.fit(),
            _ => return D::key(self, key),
        }
        true
    }

    /// Selects the item after the last selected one, or with `keep`, adds it.
    pub(super) fn select_next(&mut self, mut items: Vec<D::Item>, forwards: bool, keep: bool) {
        if !forwards {
            items.reverse();
        }
        let place = items.iter().position(|item| Some(item) == self.selection.last());
        let next = items[place.map_or(0, |place| (place + 1) % items.len())];
        let kept = self.selection.iter().copied().filter(|&item| keep && item != next);
        self.select(kept.chain([next]).collect());
    }
}
