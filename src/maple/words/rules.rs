//! The rules and their switches in words.

use crate::common::Keyword;
use crate::common::text::listed;
use crate::maple::targeting::{Rules, Switch};

/// "MeowDB's rules".
pub fn rules_name(rules: Rules) -> String {
    let setting = |switch: Switch| format!("{}: {}", switch.keyword(), switch.position(true));
    match rules {
        Rules::RELEASE => "OSMS's rules".into(),
        Rules::BANDS => "MeowDB's rules".into(),
        _ => format!("OSMS's rules with {}", listed(rules.changed().map(setting), "and")),
    }
}

/// What the sources disagree on, with the switch's name.
pub(super) fn switch_topic(switch: Switch) -> String {
    format!("{} (the {} switch)", switch.about().topic, switch.keyword())
}

/// What is so while a switch is in its first position, or in its second.
pub fn switch_claim(switch: Switch, is_second: bool) -> &'static str {
    switch.about().claims[usize::from(is_second)]
}
