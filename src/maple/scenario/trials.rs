//! The tests in `data/trials.json`, by which a player can settle each switch in the game.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Scenario;
use crate::common::Keyword;
use crate::maple::targeting::{Reading, Switch};

#[derive(Deserialize)]
pub struct Trial {
    pub switch: Switch,
    pub title: String,
    /// A test runs the engine over every place that these words allow.
    pub steps: String,
    /// What the player sees under the first position, and under the second.
    pub saw: (String, String),
    pub scenario: Scenario,
}

/// One for each switch, in their order.
pub fn trials() -> &'static [Trial] {
    static ALL: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../data/trials.json")).expect("the data is tested")
    });
    &ALL
}

/// What a player saw in each trial that they have done. True is the second position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Findings(pub [Option<bool>; 6]);

impl Findings {
    /// Reads the text that it displays as, and passes over what makes no sense.
    pub fn read(text: &str) -> Self {
        let mut findings = Self::default();
        for (switch, is_second) in text.split('-').flat_map(Switch::read_setting) {
            findings.0[switch as usize] = Some(is_second);
        }
        findings
    }

    fn done(self) -> impl Iterator<Item = (&'static Trial, bool)> {
        trials().iter().zip(self.0).filter_map(|(trial, found)| Some((trial, found?)))
    }

    /// A switch that has not been tried stays in its first position.
    pub fn reading(self) -> Reading {
        self.done().fold(Reading::Release, |reading, (trial, is_second)| {
            reading.with(trial.switch, is_second)
        })
    }

    /// Text to post. `address` is where the trials are.
    pub fn report(self, address: &str) -> String {
        let line = |(trial, is_second): (&Trial, bool)| {
            let saw = if is_second { &trial.saw.1 } else { &trial.saw.0 };
            format!(
                "- {} {saw} ({}: {}).\n",
                trial.title,
                trial.switch.keyword(),
                trial.switch.position(is_second)
            )
        };
        let (lines, count) = (self.done().map(line).collect::<String>(), self.done().count());

        format!(
            "I tried {count} of {} targeting tests in MapleStory Classic World.\n{lines}The \
             steps: {address}",
            trials().len()
        )
    }
}

/// `shot.line-too_close.swings`, which also reads as a [`Reading`].
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let setting = |(Trial { switch, .. }, is_second): (&Trial, bool)| {
            format!("{}.{}", switch.keyword(), switch.position(is_second))
        };
        f.write_str(&self.done().map(setting).collect::<Vec<_>>().join("-"))
    }
}
