use crate::maple::scenario::{AttackChoice, Loadout, Scenario, demo};
use crate::maple::targeting::{
    Gap, Odds, Outcome, Overlap, Rank, Rules, Scene, Stage, Stop, Strike, Switch, Trace,
};
use serde::{Serialize, Serializer};
use std::sync::OnceLock;

use super::alternatives::Alternative;
use crate::common::file::named::{self, Named};
use crate::common::text::one_line;
use crate::common::{Keyword, Result, Verdict};

/// A checked scenario with its traces: what the site draws and the command
/// prints. It serializes as `hitlens explain --json` does.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) scenario: Scenario,
    pub(crate) scene: Scene,
    pub(crate) trace: Trace,

    pub(crate) compared: Vec<Trace>,

    pub(crate) remembered: Remembered,
}

/// What many monsters' rows ask for, kept so that the engine runs once for all of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remembered {
    pub odds: OnceLock<Odds>,
    pub other_odds: OnceLock<Vec<(Rules, Odds)>>,
    other: OnceLock<Trace>,
    /// For the scenario's own attack, and then each compared one.
    alternatives: OnceLock<Vec<Vec<Alternative>>>,
    pub hits_before_level_100: OnceLock<Vec<usize>>,
    /// For each of the weapon's Final Attack animations.
    pub hits_of_final_attacks: OnceLock<Vec<Vec<usize>>>,
}

/// Why a monster got its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It is in the shape, it got a slot, and nothing is in the way.
    Hit(Overlap),
    /// It got a slot, and terrain stopped its check line.
    Blocked(Stop),
    /// Others took the slots.
    NoSlot(Rank),
    /// The skill targets only the undead.
    NotUndead,
    /// It is outside the shape.
    OutOfReach {
        /// By how much, unless the shape has no area.
        gap: Option<Gap>,
    },
    /// It is in the shot's path, but a nearer monster turned the shot into a swing.
    ShotBecameSwing,
    /// It is in the longer box, but the swing did not open that.
    NotExtended {
        /// How many monsters the swing met.
        met: usize,
    },
    /// It is in no meso's blast.
    OutsideBlasts {
        /// How many mesos exploded.
        exploded: usize,
    },
}

impl Answer {
    /// Runs a scenario.
    ///
    /// # Errors
    /// As for [`Scenario::scene`].
    pub fn new(scenario: Scenario) -> Result<Self> {
        let scene = scenario.scene()?;
        let strike = scene.strike();
        let mut compared = Vec::new();
        for choice in &scenario.compare {
            let attack = &choice.loadout(&scenario.imported)?.attack();
            compared.push(Strike { attack, ..strike }.trace());
        }
        let trace = strike.trace();
        let remembered = Remembered::default();
        Ok(Self { trace, compared, remembered, scenario, scene })
    }

    /// The small scene that shows one of the catalogue's attacks.
    #[doc(hidden)]
    pub fn demo(attack: AttackChoice) -> Self {
        Self::new(demo(attack)).expect("a catalogue attack's demo is valid")
    }

    /// The small scene that shows one of the catalogue's attacks, with no monster in it.
    #[doc(hidden)]
    pub fn bare_demo(attack: AttackChoice) -> Self {
        Self::new(Scenario { monsters: Vec::new(), ..demo(attack) }).expect("it is still valid")
    }

    /// The scenario that was run.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The trace under the scenario's own rules.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The trace under `bands` for a scenario that follows `release`, and otherwise under `release`.
    pub fn under_other_rules(&self) -> &Trace {
        let rules = self.scene.rules.other();
        self.remembered.other.get_or_init(|| Strike { rules, ..self.scene.strike() }.trace())
    }

    /// One trace for each of the scenario's compared attacks.
    pub fn compared(&self) -> &[Trace] {
        &self.compared
    }

    /// Why a monster got its verdict.
    ///
    /// # Panics
    /// If the scenario has no monster with this index, as do the other methods that take one.
    pub fn reason(&self, monster: usize) -> Reason {
        let outcome = &self.trace.monsters[monster];
        let stop = outcome.check_line.and_then(|line| line.stop);
        match (outcome.overlap, outcome.rank, stop) {
            (Some(_), None, _) => Reason::NotUndead,
            (Some(_), Some(rank), _) if outcome.verdict == Verdict::Cut => Reason::NoSlot(rank),
            (Some(_), _, Some(stop)) => Reason::Blocked(stop),
            (Some(overlap), ..) => Reason::Hit(overlap),
            (None, ..) => match &self.trace.search.stage {
                Stage::SwungInstead { .. } if outcome.in_unused_shape => Reason::ShotBecameSwing,
                Stage::StayedShut { .. } if outcome.in_unused_shape => {
                    Reason::NotExtended { met: self.trace.candidates.len() }
                }
                Stage::Exploded { kept, .. } => Reason::OutsideBlasts { exploded: kept.len() },
                _ => Reason::OutOfReach { gap: outcome.gap },
            },
        }
    }

    /// A monster's own name, or else its kind's.
    pub fn monster_name(&self, monster: usize) -> &str {
        self.scenario.monsters[monster].name(&self.scenario.imported)
    }

    /// Whether these rules and the other source's give a monster different verdicts.
    pub fn is_disputed(&self, monster: usize) -> bool {
        self.trace.monsters[monster].verdict != self.under_other_rules().monsters[monster].verdict
    }

    /// Each switch that, flipped alone, gives a monster another verdict, with that verdict.
    pub fn switches_that_decide(&self, monster: usize) -> Vec<(Switch, Verdict)> {
        self.alternatives_for(0, monster)
            .filter_map(|other| Some((other.switch?, other.verdicts[monster])))
            .collect()
    }

    /// Whether any one switch, or the other rules as a whole, give a monster another verdict.
    pub fn is_in_doubt(&self, monster: usize) -> bool {
        self.alternatives_for(0, monster).next().is_some()
    }

    /// "#3 Stump": its place in the arrival order, and its name.
    pub(crate) fn monster_title(&self, monster: usize) -> String {
        format!("#{} {}", monster + 1, one_line(self.monster_name(monster)))
    }

    #[doc(hidden)]
    pub fn loadout(&self) -> Loadout<'_> {
        self.scenario.loadout().expect("the attack was checked when the answer was made")
    }

    /// 0 is the scenario's own attack, and the compared ones follow.
    pub(crate) fn trace_of(&self, attack: usize) -> &Trace {
        attack.checked_sub(1).map_or(&self.trace, |index| &self.compared[index])
    }

    /// The rules under which one of the attacks gives other verdicts.
    pub(crate) fn alternatives(&self, attack: usize) -> &[Alternative] {
        let of_attack = |(loadout, trace): (Loadout, _)| {
            Alternative::all(Strike { attack: &loadout.attack(), ..self.scene.strike() }, trace)
        };
        &self.remembered.alternatives.get_or_init(|| self.attacks().map(of_attack).collect())
            [attack]
    }

    /// Those of them that give this monster another verdict.
    pub(crate) fn alternatives_for(
        &self,
        attack: usize,
        monster: usize,
    ) -> impl Iterator<Item = &Alternative> {
        let ours = self.trace_of(attack).monsters[monster].verdict;
        self.alternatives(attack).iter().filter(move |other| other.verdicts[monster] != ours)
    }

    /// How many of the attacks give this monster a verdict that other rules would change.
    pub(crate) fn verdicts_in_doubt(&self, monster: usize) -> usize {
        (0..=self.compared.len())
            .filter(|&attack| self.alternatives_for(attack, monster).next().is_some())
            .count()
    }

    /// The scenario's own attack and then each compared one, with its trace.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = (Loadout<'_>, &Trace)> {
        let imported = &self.scenario.imported;
        let loadouts = self.scenario.attacks().filter_map(|choice| choice.loadout(imported).ok());
        loadouts.zip(std::iter::once(&self.trace).chain(&self.compared))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Explained<'a> {
            rules: Rules,
            hits: &'a [usize],
            monsters: Vec<Row<'a>>,
        }
        #[derive(Serialize)]
        struct Row<'a> {
            #[serde(flatten)]
            outcome: &'a Outcome,
            reason: Reason,
            #[serde(rename = "other_reading")]
            other_rules: Verdict,
            #[serde(with = "named")]
            other_switches: Named<Verdict>,
        }
        let rows = self.trace.monsters.iter().enumerate().map(|(index, outcome)| Row {
            outcome,
            reason: self.reason(index),
            other_rules: self.under_other_rules().monsters[index].verdict,
            other_switches: self
                .switches_that_decide(index)
                .into_iter()
                .map(|(switch, verdict)| (switch.keyword().into(), verdict))
                .collect(),
        });
        let rules = self.scenario.rules;
        let hits = &self.trace.hits;
        Explained { rules, hits, monsters: rows.collect() }.serialize(out)
    }
}
