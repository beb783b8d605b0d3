//! Undo and Redo, within one scene.

use std::collections::VecDeque;
use std::sync::Arc;

/// Enough for a long sitting.
const MOST_STEPS: usize = 200;
/// So that the history of the largest scenes still fits in a phone's memory.
const MOST_BYTES: usize = 48 * 1024 * 1024;
/// Milliseconds without an edit after which a burst is over.
const PAUSE: i64 = 1_500;

/// A scene as it was, kept as its file, which is far smaller than the scene itself.
pub(super) type Step = Arc<str>;

/// Quick edits to one thing, such as typing a title. They make one step together.
#[derive(Clone, Copy, PartialEq)]
pub enum Burst {
    Typing,
    Slider,
    Nudge,
}

#[derive(Clone, Default)]
pub(super) struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
    /// The burst that the last edit was part of, and that edit's time.
    last: Option<(Burst, i64)>,
}

impl History {
    /// Remembers the state before an edit.
    pub fn record(&mut self, before: Step, burst: Option<Burst>, now: i64) {
        let continues =
            self.last.is_some_and(|(last, time)| Some(last) == burst && now - time < PAUSE);
        self.last = burst.map(|burst| (burst, now));
        self.future.clear();
        if !continues {
            self.past.push_back(before);
        }
        while self.past.len() > MOST_STEPS || self.past.len() > 1 && self.bytes() > MOST_BYTES {
            self.past.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        self.past.iter().map(|step| step.len()).sum()
    }

    /// Every version that Undo or Redo can reach.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.past.iter().chain(&self.future)
    }

    pub fn end_burst(&mut self) {
        self.last = None;
    }

    pub fn undo(&mut self, now: Step) -> Option<Step> {
        self.end_burst();
        self.past.pop_back().inspect(|_| self.future.push(now))
    }

    pub fn redo(&mut self, now: Step) -> Option<Step> {
        self.end_burst();
        self.future.pop().inspect(|_| self.past.push_back(now))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
