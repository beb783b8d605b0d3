//! Messages over the canvas, or inside whichever dialog covers it.

use super::{Document, Editor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoticeKind {
    /// It goes after a few seconds.
    Done,
    /// It stays until it is dismissed, or another scene is opened.
    Remark,
    /// It goes with the next edit that succeeds.
    Refusal,
    /// It goes when storage works again.
    Storage,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: String,
}

impl<D: Document> Editor<D> {
    /// Replaces any notice of the same kind.
    pub fn notify(&mut self, kind: NoticeKind, text: impl Into<String>) {
        self.dismiss(kind);
        self.notices.push(Notice { kind, text: text.into() });
    }

    pub fn dismiss(&mut self, kind: NoticeKind) {
        self.notices.retain(|notice| notice.kind != kind);
    }
}
