//! Spreading the key frames and boxes of one phase over more or fewer frames.

use crate::lab::geometry::share;

/// A phase's length, and the frames inside it on which something happens, counted from its start.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub length: i64,
    pub offsets: Vec<i64>,
}

impl Layout {
    /// Each keeps its share of the phase, as far as that leaves every one a frame of its own. Shares
    /// are measured to `short_by` frames before the end.
    fn stretched(&self, length: i64, short_by: i64) -> Self {
        let mut offsets: Vec<i64> = Vec::new();
        for (index, &offset) in self.offsets.iter().enumerate() {
            let earliest = offsets.last().unwrap_or(&0) + 1;
            let latest = length - (self.offsets.len() - index) as i64;
            let exact = share(offset, length - short_by, self.length - short_by);
            offsets.push(exact.clamp(earliest, latest));
        }
        Self { length, offsets }
    }
}

#[derive(Clone, Debug)]
struct Stretch {
    original: Layout,
    result: Layout,
}

/// The last stretch of each of a move's three phases. Stretching rounds to whole frames, so the next
/// one starts from the original again, and typing the old length gives the old timing back.
#[derive(Clone, Debug, Default)]
pub struct Stretches([Option<Stretch>; 3]);

/// They are no part of what a move is, and are not saved with it.
impl PartialEq for Stretches {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Stretches {
    /// The new offsets of a phase that is laid out as `now`.
    pub(super) fn stretch(
        &mut self,
        phase: usize,
        now: Layout,
        length: i64,
        short_by: i64,
    ) -> Vec<i64> {
        let original = match self.0[phase].take() {
            Some(last) if last.result == now => last.original,
            _ => now,
        };
        let result = original.stretched(length, short_by);
        self.0[phase].insert(Stretch { original, result }).result.offsets.clone()
    }
}
