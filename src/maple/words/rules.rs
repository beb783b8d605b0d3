//! The rules and their switches in words.

use crate::common::text::listed;
use crate::maple::targeting::{Rules, Switch};

/// "MeowDB's rules".
pub fn rules_name(rules: Rules) -> String {
    let claim = |switch| switch_claim(switch, true);
    match rules {
        Rules::RELEASE => "OSMS's rules".into(),
        Rules::BANDS => "MeowDB's rules".into(),
        _ => format!("OSMS's rules, except that {}", listed(rules.changed().map(claim), "and")),
    }
}

/// What is so while a switch is in its first position, or in its second.
pub fn switch_claim(switch: Switch, is_second: bool) -> &'static str {
    switch.about().claims[usize::from(is_second)]
}
