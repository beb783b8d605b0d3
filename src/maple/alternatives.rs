//! The verdicts that other rules would give.

use strum::VariantArray;

use crate::common::Verdict;
use crate::maple::targeting::{Rules, Strike, Switch, Trace};

/// Rules that give some monster another verdict.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    /// The one switch that is flipped. Without one, these are the other published rules, whole.
    pub switch: Option<Switch>,
    pub rules: Rules,
    pub verdicts: Vec<Verdict>,
}

impl Alternative {
    /// Each single switch that matters, and then the other published rules if they do.
    pub(super) fn all(strike: Strike, ours: &Trace) -> Vec<Self> {
        let switches = Switch::VARIANTS.iter().filter(|switch| switch.bears_on(strike.attack));
        let flips = switches.map(|&switch| (Some(switch), strike.rules.flipped(switch)));
        let run = |(switch, rules)| Self {
            switch,
            rules,
            verdicts: Strike { rules, ..strike }.verdicts(),
        };
        let differs = |other: &Self| {
            other.verdicts.iter().zip(&ours.monsters).any(|(&theirs, ours)| theirs != ours.verdict)
        };
        flips.chain([(None, strike.rules.other())]).map(run).filter(differs).collect()
    }

    pub(crate) fn hits(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Hit).count()
    }
}
