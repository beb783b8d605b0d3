//! The verdicts that other rules would give.

use strum::VariantArray;

use crate::common::Verdict;
use crate::maple::targeting::{Reading, Strike, Switch, Trace};

/// Rules that give some monster another verdict.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    /// The one switch that is flipped. Without one, these are the other published rules, whole.
    pub switch: Option<Switch>,
    pub reading: Reading,
    pub verdicts: Vec<Verdict>,
}

impl Alternative {
    /// Each single switch that matters, and then the other published rules if they do.
    pub(super) fn all(strike: Strike, ours: &Trace) -> Vec<Self> {
        let switches = Switch::VARIANTS.iter().filter(|&&switch| strike.attack.heeds(switch));
        let flips = switches.map(|&switch| (Some(switch), strike.reading.flipped(switch)));
        let run = |(switch, reading)| Self {
            switch,
            reading,
            verdicts: Strike { reading, ..strike }.verdicts(),
        };
        let differs = |other: &Self| {
            other.verdicts.iter().zip(&ours.monsters).any(|(&theirs, ours)| theirs != ours.verdict)
        };
        flips.chain([(None, strike.reading.other())]).map(run).filter(differs).collect()
    }

    pub(crate) fn hits(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Hit).count()
    }
}
