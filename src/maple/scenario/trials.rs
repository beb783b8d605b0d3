//! The tests in `data/trials/`, by which a player can settle each switch in the game.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::Scenario;
use crate::common::Keyword;
use crate::maple::targeting::{Rules, Switch};

#[derive(Deserialize)]
pub struct Trial {
    pub title: String,
    /// A test runs the engine over every place that these words allow.
    pub steps: String,
    /// What the player sees under the first position, and under the second.
    pub saw: [String; 2],
    pub scenario: Scenario,
}

/// The test that settles a switch.
pub fn trial(switch: Switch) -> &'static Trial {
    static ALL: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        let read = |switch: &Switch| {
            serde_json::from_str(switch.about().trial).expect("the data is tested")
        };
        Switch::VARIANTS.iter().map(read).collect()
    });
    &ALL[switch as usize]
}

/// What a player saw in each trial that they have done. True is the second position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings(BTreeMap<Switch, bool>);

impl Findings {
    /// Reads the text that it displays as, and passes over what makes no sense.
    pub fn read(text: &str) -> Self {
        Self(text.split('-').flat_map(Switch::read_setting).collect())
    }

    /// What was seen in a switch's trial, if it has been done.
    pub fn get(&self, switch: Switch) -> Option<bool> {
        self.0.get(&switch).copied()
    }

    /// Records what was seen in a switch's trial, or forgets it.
    pub fn set(&mut self, switch: Switch, seen: Option<bool>) {
        match seen {
            Some(is_second) => self.0.insert(switch, is_second),
            None => self.0.remove(&switch),
        };
    }

    /// The rules that were seen. A switch that has not been tried stays in its first position.
    pub fn rules(&self) -> Rules {
        self.0.iter().fold(Rules::RELEASE, |rules, (&switch, &seen)| rules.with(switch, seen))
    }

    /// Text to post. `address` is where the trials are.
    pub fn report(&self, address: &str) -> String {
        let mut text = format!(
            "I tried {} of {} targeting tests in MapleStory Classic World.\n",
            self.0.len(),
            Switch::VARIANTS.len()
        );
        for (&switch, &is_second) in &self.0 {
            let Trial { title, saw, .. } = trial(switch);
            text += &format!(
                "- {title} {} ({}: {}).\n",
                saw[usize::from(is_second)],
                switch.keyword(),
                switch.position(is_second)
            );
        }
        text + "The steps: " + address
    }
}

/// `shot.line-too_close.swings`, which also reads as [`Rules`].
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let settings: Vec<_> = self.0.iter().map(|(switch, &seen)| switch.setting(seen)).collect();
        f.write_str(&settings.join("-"))
    }
}
