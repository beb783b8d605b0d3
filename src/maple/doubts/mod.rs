//! What is disputed or assumed in a scene, for every attack in it.
//!
//! An [`Answer`](crate::Answer) works this out once. The headline, the picture, the panels and the
//! command all read it there, so they cannot disagree. Only the other verdicts are needed on every
//! frame of a drag, so the caveats and the other odds wait until something asks for them.

mod alternative;
mod caveats;
mod close_calls;

use std::sync::OnceLock;

pub(crate) use alternative::Alternative;
pub use caveats::Caveat;
pub(crate) use caveats::Run;
pub use close_calls::CloseCall;
pub(crate) use close_calls::close_calls;

use self::caveats::Note;
use crate::common::Verdict;
use crate::maple::targeting::{Strike, Trace};

/// The doubts about each of a scene's attacks: its own, and then those compared with it.
#[derive(Clone, Debug)]
pub(crate) struct Doubts {
    pub attacks: Vec<AttackDoubts>,
}

#[derive(Clone, Debug)]
pub(crate) struct AttackDoubts {
    /// Each monster's verdict under the scene's own rules.
    verdicts: Vec<Verdict>,
    /// Every set of rules that the attack is held against, whether or not it changes a verdict.
    pub alternatives: Vec<Alternative>,
    /// For each monster.
    notes: OnceLock<Vec<Vec<Note>>>,
}

impl Doubts {
    /// How many of the attacks give this monster a verdict that other rules would change.
    pub fn disputed_verdicts(&self, monster: usize) -> usize {
        self.attacks.iter().filter(|attack| attack.is_disputed(monster)).count()
    }
}

impl AttackDoubts {
    pub fn of(strike: Strike, trace: &Trace) -> Self {
        Self {
            verdicts: trace.monsters.iter().map(|outcome| outcome.verdict).collect(),
            alternatives: Alternative::all(strike),
            notes: OnceLock::new(),
        }
    }

    /// The alternatives that give this monster another verdict.
    pub fn disputing(&self, monster: usize) -> impl Iterator<Item = &Alternative> {
        let ours = self.verdicts[monster];
        self.alternatives.iter().filter(move |other| other.verdicts[monster] != ours)
    }

    pub fn is_disputed(&self, monster: usize) -> bool {
        self.disputing(monster).next().is_some()
    }

    /// What a monster's verdict rests on. `run` gives this same attack.
    pub fn caveats<'a>(&self, monster: usize, run: impl Fn() -> Run<'a>) -> Vec<Caveat<'a>> {
        let notes = &self.notes.get_or_init(|| run().notes())[monster];
        notes.iter().map(|&note| note.caveat(&run)).collect()
    }
}
