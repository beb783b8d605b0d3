//! The keys that both editors share.

use super::history::Burst;
use super::{Document, Editor};

/// One press of a key.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As the browser names it, in lower case.
    pub name: String,
    /// Ctrl, or ⌘ on a Mac.
    pub command: bool,
    pub shift: bool,
    /// The key is being held down.
    pub repeats: bool,
}

impl Key {
    /// The move that an arrow asks for, with y down: one step, or ten with Shift.
    pub fn arrow(&self) -> Option<(i32, i32)> {
        let step = if self.shift { 10 } else { 1 };
        match self.name.as_str() {
            _ if self.command => None,
            "arrowleft" => Some((-step, 0)),
            "arrowright" => Some((step, 0)),
            "arrowup" => Some((0, -step)),
            "arrowdown" => Some((0, step)),
            _ => None,
        }
    }

    pub fn is_undo_or_redo(&self) -> bool {
        self.command && (self.name == "z" || self.name == "y")
    }
}

impl<D: Document> Editor<D> {
    /// False if the key means nothing here.
    pub fn key(&mut self, key: &Key) -> bool {
        if self.is_in_gesture() {
            return key.name == "escape" && self.abandon_gesture();
        }
        if let Some((dx, dy)) = key.arrow().filter(|_| !self.selection.is_empty()) {
            // A key that is held down makes one step, with the press that began it.
            if !key.repeats {
                self.end_burst();
            }
            let outcome = self.try_edit(&D::nudge(dx, dy), Some(Burst::Nudge));
            self.report(outcome);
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
