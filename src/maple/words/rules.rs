//! The rules and their switches in words.

use crate::common::Keyword;
use crate::common::text::listed;
use crate::maple::targeting::{Reading, Switch};

/// "MeowDB's rules".
pub fn rules(reading: Reading) -> String {
    let changes = reading.changes().map(|(switch, position)| format!("{switch}: {position}"));
    match reading {
        Reading::Release => "OSMS's rules".into(),
        Reading::Bands => "MeowDB's rules".into(),
        _ => format!("OSMS's rules with {}", listed(changes, "and")),
    }
}

/// What the sources disagree on, with the switch's name.
pub fn switch_topic(switch: Switch) -> String {
    let topic = match switch {
        Switch::Shot => "the shape of a basic shot",
        Switch::Cone => "the shape of a cone",
        Switch::Order => "who is taken first",
        Switch::Extend => "when a swing extends",
        Switch::CheckFrom => "where the check line starts",
        Switch::TooClose => "what happens at arm's length",
    };
    format!("{topic} (the {} switch)", switch.keyword())
}

/// What is so while a switch is in its first position, or in its second.
pub fn switch_claim(switch: Switch, is_second: bool) -> &'static str {
    let claims = match switch {
        Switch::Shot => ["a basic shot is a thin line", "a basic shot is a cone"],
        Switch::Cone => ["a cone is centred on your feet", "a cone is centred on your chest"],
        Switch::Order => ["the first to arrive are taken first", "the nearest are taken first"],
        Switch::Extend => [
            "a swing extends after exactly one monster",
            "a swing extends after any number of monsters",
        ],
        Switch::CheckFrom => {
            ["the check line starts at your feet", "the check line starts at your chest"]
        }
        Switch::TooClose => [
            "a shooting skill still fires at arm's length",
            "a shooting skill becomes a swing at arm's length",
        ],
    };
    claims[usize::from(is_second)]
}
