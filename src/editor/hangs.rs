//! Asking before opening a scene that stopped the page last time.
//!
//! Storage notes a scene before the page works on it, and forgets it once the page responds.

use super::{Document, Editor, NoticeKind};
use crate::common::text::thousands;

/// Milliseconds after which the page counts as having hung, even if it then recovers.
const PATIENCE: i64 = 5_000;
/// Bytes of a scene's file above which reading it can take more than a second.
const LARGE_FILE: usize = 1_000_000;

/// `name` is a saved scene's id, or a link's checksum.
fn busy_key(name: &str) -> String {
    format!("hitlens.busy.{name}")
}

impl<D: Document> Editor<D> {
    pub(super) fn begin_work_on(&mut self, name: &str) {
        let key = busy_key(name);
        let _ = self.host.set(&key, "");
        self.unfinished_work.push((key, self.host.now()));
    }

    /// Whether to open a scene, which is the user's choice if it has hung the page before.
    pub(super) fn may_open(&mut self, name: &str) -> bool {
        let key = busy_key(name);
        let has_hung = self.host.get(&key).is_some()
            && self.unfinished_work.iter().all(|(own, _)| *own != key);
        if has_hung && !self.host.confirm("This scene stopped the page last time. Open it anyway?")
        {
            self.notify(
                NoticeKind::Refusal,
                "A scene was not opened, because it stopped the page last time.",
            );
            return false;
        }
        self.begin_work_on(name);
        true
    }

    pub(super) fn may_read(&self, bytes: usize) -> bool {
        let question = format!(
            "This scene is {} kB, and may stop the page for some seconds at a time. Open it?",
            thousands(bytes / 1000)
        );
        bytes <= LARGE_FILE || self.host.confirm(&question)
    }

    pub fn is_working(&self) -> bool {
        !self.unfinished_work.is_empty()
    }

    /// The page has drawn the scene, or is being closed in good order.
    pub fn page_responded(&mut self) {
        for (key, began) in std::mem::take(&mut self.unfinished_work) {
            if self.host.now() - began < PATIENCE {
                self.host.remove(&key);
            }
        }
    }
}
