//! The other rules that an attack is held against.

use std::sync::OnceLock;

use strum::VariantArray;

use crate::common::Verdict;
use crate::maple::targeting::{Odds, Rules, Strike, Switch};

/// Rules that differ from the scene's in a way that can matter to one attack.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    /// The switch that makes the difference, if it is only one.
    pub switch: Option<Switch>,
    /// A source's own rules, wherever those come to the same for this attack.
    pub rules: Rules,
    pub verdicts: Vec<Verdict>,
    /// It holds nothing where these rules cannot change any chance.
    pub odds: OnceLock<Option<Odds>>,
}

impl Alternative {
    /// Each switch flipped alone, and then each source's rules that differ by more than one.
    pub(super) fn all(strike: Strike) -> Vec<Self> {
        let run = |switch, rules| Self {
            switch,
            rules,
            verdicts: Strike { rules, ..strike }.verdicts(),
            odds: OnceLock::new(),
        };
        let mut all = Vec::new();
        for &switch in Switch::VARIANTS.iter().filter(|switch| switch.bears_on(strike.attack)) {
            let flipped = strike.rules.flipped(switch);
            let mut sources = Rules::PUBLISHED.into_iter();
            let source = sources.find(|source| source.differences(flipped, strike.attack) == 0);
            all.push(run(Some(switch), source.unwrap_or(flipped)));
        }
        for source in Rules::PUBLISHED {
            if source.differences(strike.rules, strike.attack) > 1 {
                all.push(run(None, source));
            }
        }
        all
    }

    /// Whether these are one source's rules.
    pub fn is_published(&self) -> bool {
        Rules::PUBLISHED.contains(&self.rules)
    }

    pub fn hits(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Hit).count()
    }
}
