//! What one swing has already struck. A hit index and the table's ID are both this.

use crate::lab::Reason;
use crate::lab::scene::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Fighter(usize),
    Wall(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tally {
    target: Target,
    hit_box: usize,
    count: i64,
    tick: i64,
    /// What it has added to the target's juggle count.
    added: i64,
}

/// The latest to connect is last.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ledger(Vec<Tally>);

impl Ledger {
    fn against(&self, target: Target) -> impl DoubleEndedIterator<Item = &Tally> {
        self.0.iter().filter(move |tally| tally.target == target)
    }

    /// Why a box may not connect with `target` again, if so.
    pub(super) fn refusal(
        &self,
        action: &Move,
        index: usize,
        target: Target,
        tick: i64,
    ) -> Option<Reason> {
        let own = &action.boxes[index];
        let mut same_id =
            self.against(target).filter(|tally| action.boxes[tally.hit_box].id == own.id);
        if own.hits < 1 {
            return Some(Reason::NoHits);
        } else if let Some(winner) = self
            .against(target)
            .find(|tally| tally.tick == tick && action.boxes[tally.hit_box].id == own.id)
        {
            return Some(Reason::Outranked {
                by: action.boxes[winner.hit_box].title(winner.hit_box),
            });
        } else if action.hit_once
            && same_id.any(|tally| tally.count >= action.boxes[tally.hit_box].hits)
        {
            return Some(Reason::Spent { id: own.id });
        }
        let is_repeat = self.against(target).any(|tally| tally.hit_box == index);
        let mut juggles =
            self.against(target).rev().map(|tally| action.boxes[tally.hit_box].juggle);
        let last = juggles.find(|&juggle| juggle >= 0)?;
        (!is_repeat && (0..=last).contains(&own.juggle))
            .then_some(Reason::JuggleOrder { own: own.juggle, last })
    }

    /// Everything that it has struck.
    pub(super) fn targets(&self) -> Vec<Target> {
        let mut targets = Vec::new();
        for tally in &self.0 {
            targets.extend((!targets.contains(&tally.target)).then_some(tally.target));
        }
        targets
    }

    /// Whether a box has no hit left for `target`. A wall takes them all at once.
    pub(super) fn is_used_up(&self, action: &Move, index: usize, target: Target) -> bool {
        let is_done = |tally: &Tally| {
            matches!(target, Target::Wall(_))
                || action.hit_once && tally.count >= action.boxes[index].hits
        };
        self.against(target).filter(|tally| tally.hit_box == index).any(is_done)
    }

    pub(super) fn record(&mut self, hit_box: usize, target: Target, tick: i64) {
        let earlier =
            self.0.iter().position(|tally| (tally.target, tally.hit_box) == (target, hit_box));
        let (count, added) = earlier
            .map(|index| self.0.remove(index))
            .map_or((0, 0), |tally| (tally.count, tally.added));
        self.0.push(Tally { target, hit_box, count: count + 1, tick, added });
    }

    /// What the box that was just recorded adds to a juggle count, given all that it has added
    /// before.
    pub(super) fn juggle_step(&mut self, increment: i64, limit: i64) -> i64 {
        let Some(tally) = self.0.last_mut() else { return 0 };
        let step = increment.min(limit - tally.added).max(0);
        tally.added += step;
        step
    }
}
