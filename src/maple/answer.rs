use crate::maple::scenario::{AttackChoice, Loadout, Scenario, demo};
use crate::maple::targeting::{
    Gap, Odds, Outcome, Overlap, Rank, Rules, Scene, Stage, Stop, Strike, Switch, Trace,
};
use serde::{Serialize, Serializer};
use std::sync::OnceLock;

use super::doubts::{AttackDoubts, Caveat, CloseCall, Doubts, Run, close_calls};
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
    // Each of these is worked out when it is first asked for.
    doubts: OnceLock<Doubts>,
    close_calls: OnceLock<Vec<Option<CloseCall>>>,
    under_other_rules: OnceLock<Trace>,
    pub(crate) odds: OnceLock<Odds>,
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
            let loadout = choice.loadout(&scenario.imported)?;
            let player = scenario.player_using(&loadout);
            compared.push(Strike { attack: &loadout.attack(), player, ..strike }.trace());
        }
        Ok(Self {
            trace: strike.trace(),
            compared,
            doubts: OnceLock::new(),
            close_calls: OnceLock::new(),
            under_other_rules: OnceLock::new(),
            odds: OnceLock::new(),
            scenario,
            scene,
        })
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

    /// The trace under the other source's rules. Those are `bands` if the attack follows `release`
    /// in every switch that bears on it, and otherwise `release`.
    pub fn under_other_rules(&self) -> &Trace {
        self.under_other_rules.get_or_init(|| {
            let strike = self.scene.strike();
            let follows_release = strike.rules.differences(Rules::RELEASE, strike.attack) == 0;
            let rules = if follows_release { Rules::BANDS } else { Rules::RELEASE };
            Strike { rules, ..strike }.trace()
        })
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

    /// Each switch that, flipped alone, gives a monster another verdict, with that verdict.
    pub fn switches_that_decide(&self, monster: usize) -> Vec<(Switch, Verdict)> {
        let others = self.doubts().attacks[0].disputing(monster);
        others.filter_map(|other| Some((other.switch?, other.verdicts[monster]))).collect()
    }

    /// Whether any one switch, or either source's rules as a whole, gives a monster another verdict.
    pub fn is_in_doubt(&self, monster: usize) -> bool {
        self.doubts().attacks[0].is_disputed(monster)
    }

    /// Why a monster's verdict is too close to call, if it is. Only a scene that is
    /// [from a screenshot](Scenario::from_screenshot) has such verdicts.
    pub fn close_call(&self, monster: usize) -> Option<CloseCall> {
        if !self.scenario.from_screenshot {
            return None;
        }
        self.close_calls.get_or_init(|| close_calls(&self.scenario, &self.scene))[monster]
    }

    /// The assumptions and doubts that could change a monster's verdict.
    pub fn caveats(&self, monster: usize) -> Vec<Caveat<'_>> {
        self.caveats_of(0, monster)
    }

    /// The caveats for one of the attacks. 0 is the scenario's own, and the compared ones follow.
    pub(crate) fn caveats_of(&self, attack: usize, monster: usize) -> Vec<Caveat<'_>> {
        self.doubts().attacks[attack].caveats(monster, || {
            let (loadout, trace) = self.attacks().nth(attack).expect("each attack was checked");
            Run { scene: &self.scene, monsters: &self.scenario.monsters, loadout, trace }
        })
    }

    /// All that is disputed or assumed in the scene.
    pub(crate) fn doubts(&self) -> &Doubts {
        self.doubts.get_or_init(|| {
            let of_attack = |(loadout, trace): (Loadout, &Trace)| {
                let strike = Strike { player: trace.player, ..self.scene.strike() };
                AttackDoubts::of(Strike { attack: &loadout.attack(), ..strike }, trace)
            };
            Doubts { attacks: self.attacks().map(of_attack).collect() }
        })
    }

    /// Whether an attack that checks no terrain hits someone with terrain in between.
    pub(crate) fn hits_through_terrain(&self) -> bool {
        let terrain = &self.scene.world.terrain;
        let feet = self.scene.player.feet;
        let mut bodies =
            self.trace.hits.iter().filter_map(|&monster| self.trace.monsters[monster].overlap);
        !self.trace.search.checks_terrain
            && bodies.any(|overlap| {
                terrain
                    .first_stop(
                        self.scene.player.origin(),
                        overlap.body.middle(),
                        terrain.group_under(feet),
                    )
                    .is_some()
            })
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

    /// The scenario's own attack and then each compared one, with its trace.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = (Loadout<'_>, &Trace)> {
        let imported = &self.scenario.imported;
        let loadouts = self.scenario.attacks().filter_map(|choice| choice.loadout(imported).ok());
        let loadouts = loadouts.map(|loadout| loadout.under(self.scenario.rules));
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
            #[serde(skip_serializing_if = "Option::is_none")]
            close_call: Option<CloseCall>,
        }
        let rows = self.trace.monsters.iter().enumerate().map(|(index, outcome)| Row {
            outcome,
            reason: self.reason(index),
            close_call: self.close_call(index),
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
