//! The attack and what it can meet besides monsters, with their figures looked up.

use crate::common::Result;
use crate::maple::scenario::Scenario;
use crate::maple::targeting::{Attack, Rules, World};

#[derive(Debug)]
pub(super) struct Plan {
    pub rules: Rules,
    /// The attack under each animation that the game draws from.
    pub attacks: Vec<Attack>,
    /// The terrain and the mesos, with no monster.
    pub setting: World,
}

impl Plan {
    pub fn of(scenario: &Scenario) -> Result<Self> {
        let setting = World { bodies: Vec::new(), ..scenario.scene()?.world };
        let loadout = scenario.loadout()?;
        let variants = loadout.variants_under(scenario.rules);
        let attacks = variants.into_iter().map(|(_, attack)| attack).collect();
        Ok(Self { rules: scenario.rules, attacks, setting })
    }
}
