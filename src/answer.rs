use crate::scenario::Loadout;
use crate::targeting::{Scene, Strike, Trace};
use crate::{InputError, Scenario};

/// A checked scenario with its trace under both readings: what the site draws and the command line prints.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) scenario: Scenario,
    pub(crate) scene: Scene,
    pub(crate) trace: Trace,
    pub(crate) other: Trace,
    /// One for each compared attack.
    pub(crate) compared: Vec<Trace>,
}

impl Answer {
    /// Runs a scenario.
    ///
    /// # Errors
    /// As for [`Scenario::scene`].
    pub fn new(scenario: Scenario) -> Result<Self, InputError> {
        let scene = scenario.scene()?;
        let strike = scene.strike();
        let mut compared = Vec::new();
        for choice in &scenario.compare {
            compared.push(Strike { attack: &choice.loadout(&scenario.imported)?.attack(), ..strike }.trace());
        }
        let (trace, other) = (strike.trace(), Strike { reading: scene.reading.other(), ..strike }.trace());
        Ok(Self { scenario, scene, trace, other, compared })
    }

    /// The scenario that was run.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The trace under the scenario's own reading.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The trace under the reading that the scenario did not choose.
    pub fn other_reading(&self) -> &Trace {
        &self.other
    }

    pub(crate) fn loadout(&self) -> Loadout<'_> {
        self.scenario.loadout().expect("the attack was checked when the answer was made")
    }

    /// The scenario's own attack and then each compared one, with its trace.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = (Loadout<'_>, &Trace)> {
        let loadouts = self.scenario.attacks().filter_map(|choice| choice.loadout(&self.scenario.imported).ok());
        loadouts.zip(std::iter::once(&self.trace).chain(&self.compared))
    }

    pub(crate) fn monster_name(&self, monster: usize) -> &str {
        self.scenario.monsters[monster].name(&self.scenario.imported)
    }

    pub(crate) fn is_disputed(&self, monster: usize) -> bool {
        self.trace.monsters[monster].verdict != self.other.monsters[monster].verdict
    }
}
