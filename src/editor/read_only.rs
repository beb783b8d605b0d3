//! A scene that has come by a link is read-only until the user asks to edit it. What they move
//! meanwhile is not saved, and can be put back.

use super::{Cause, Document, Editor};

impl<D: Document> Editor<D> {
    pub fn is_read_only(&self) -> bool {
        self.as_sent.is_some()
    }

    /// Whether the reader has changed what was sent.
    pub fn can_put_back(&self) -> bool {
        self.as_sent
            .as_ref()
            .is_some_and(|sent| D::in_step_with(sent.scene(), self.scene()) != *self.scene())
    }

    pub fn put_back(&mut self) {
        let sent = self.as_sent.as_ref().map(|sent| D::in_step_with(sent.scene(), self.scene()));
        if let Some(Ok(version)) = sent.map(D::run) {
            self.settle_on(version, Cause::PutBack);
            self.select(Vec::new());
        }
    }

    pub fn start_editing(&mut self) {
        let has_changed = self.can_put_back();
        self.as_sent = None;
        if has_changed { self.save_edit(None) } else { self.show_in_address() }
    }

    /// Makes the scene that has just been opened from the address read-only, unless this tab was
    /// editing it.
    pub(super) fn lock_if_sent(&mut self) {
        if !self.host.was_editing() {
            self.as_sent = Some(self.settled.clone());
        }
    }
}
