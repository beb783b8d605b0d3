//! Running a scene with its defender moved, and its defence started at another tick.

use super::Defence;
use crate::common::{Result, Verdict, check_limit};
use crate::lab::engine::PlacementCache;
use crate::lab::limits;
use crate::lab::scene::{Draft, NamedAct, Span};

/// A defence as a scene has it: whose it is, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeldDefence {
    pub fighter: usize,
    defence: Defence,
    /// Which of its acts is the defence, if that is a move.
    act: Option<usize>,
    pub start: i64,
    /// Nothing if it is held to the end.
    pub length: Option<i64>,
}

impl HeldDefence {
    pub(crate) fn of(scene: &Draft, defence: Defence) -> Option<Self> {
        (0..scene.fighters.len()).find_map(|fighter| Self::by_fighter(scene, fighter, defence))
    }

    pub(super) fn by_fighter(scene: &Draft, fighter: usize, defence: Defence) -> Option<Self> {
        let own = &scene.fighters[fighter];
        if let Some(span) = own.span(defence.status()) {
            let length = (span.until < limits::TICKS).then_some(span.length());
            return Some(Self { fighter, defence, act: None, start: span.from, length });
        }
        if defence != Defence::Dodge {
            return None;
        }
        own.acts.iter().enumerate().find_map(|(index, act)| {
            let span = scene.moves[act.action].dodging()?;
            Some(Self {
                fighter,
                defence,
                act: Some(index),
                start: act.tick,
                length: Some(span.length()),
            })
        })
    }

    /// Puts the fighter at a distance, with the defence starting on a tick, or taken away.
    pub(crate) fn arrange(self, scene: &mut Draft, distance: i64, start: Option<i64>) {
        scene.set_distance(self.fighter, distance);
        let fighter = &mut scene.fighters[self.fighter];
        let start = start.map(|start| start.min(limits::TICKS - 1));
        let Some(index) = self.act else {
            let until =
                |from: i64| (from + self.length.unwrap_or(limits::TICKS)).min(limits::TICKS);
            *fighter.span_mut(self.defence.status()) =
                start.map(|from| Span { from, until: until(from) });
            return;
        };
        let act = fighter.named_acts.remove(index);
        if let Some(tick) = start {
            fighter.plan(NamedAct { tick, ..act });
        }
    }
}

/// What one run did to the defender.
#[derive(Clone, Copy)]
pub(super) struct Contacts {
    pub hits: usize,
    /// The last tick on which a box met it, or 0.
    pub last_contact: i64,
}

pub(super) struct Trials {
    pub scene: Draft,
    charted: HeldDefence,
    work: usize,
    cache: PlacementCache,
    done: Vec<Trial>,
}

/// A finished run. Another at the same distance and lag goes the same way if its defence is in
/// force on the same ones of the ticks that mattered.
struct Trial {
    distance: i64,
    lag: i64,
    /// Each such tick, and whether the defence was in force.
    mattered: Vec<(i64, bool)>,
    contacts: Contacts,
}

impl Trials {
    pub(super) fn new(scene: Draft, charted: HeldDefence) -> Self {
        let mut performed: Vec<_> =
            scene.fighters.iter().flat_map(|fighter| &fighter.acts).map(|act| act.action).collect();
        performed.sort_unstable();
        performed.dedup();
        // Every run copies and checks the scene, so the moves that play no part are left out.
        let moves = performed.into_iter().map(|action| scene.moves[action].clone()).collect();
        Self {
            scene: Draft { moves, ..scene },
            charted,
            work: 0,
            cache: PlacementCache::default(),
            done: Vec::new(),
        }
    }

    pub(super) fn undefended(&mut self, distance: i64) -> Result<Contacts> {
        self.run(distance, None)
    }

    pub(super) fn defended(&mut self, distance: i64, start: i64) -> Result<Contacts> {
        self.run(distance, Some(start))
    }

    fn run(&mut self, distance: i64, start: Option<i64>) -> Result<Contacts> {
        let lag = self.scene.network.lag();
        let length = self.charted.length.unwrap_or(limits::TICKS);
        let holds = |tick: i64| start.is_some_and(|start| (start..start + length).contains(&tick));
        let is_alike = |trial: &&Trial| {
            (trial.distance, trial.lag) == (distance, lag)
                && trial.mattered.iter().all(|&(tick, held)| holds(tick) == held)
        };
        if let Some(trial) = self.done.iter().find(is_alike) {
            return Ok(trial.contacts);
        }
        let mut scene = self.scene.clone();
        self.charted.arrange(&mut scene, distance, start);
        let scene = scene.checked()?;
        let mut run = scene.start();
        let mut live_ticks = Vec::new();
        while let Some(placed_tick) = run.next_tick_with(&mut self.cache)? {
            live_ticks.extend((!placed_tick.boxes.is_empty()).then(|| i64::from(run.tick()) - 1));
        }
        self.work += run.work_done();
        let unit = "steps of work. Use fewer ticks, boxes or fighters";
        check_limit("the chart", self.work, limits::WINDOW_WORK, unit)?;
        let name = &scene.fighters[self.charted.fighter].name;
        let met = || run.log().events.iter().filter(|event| event.defender == *name);
        let hits = met().filter(|event| event.outcome == Verdict::Hit).count();
        let contacts =
            Contacts { hits, last_contact: met().next_back().map_or(0, |event| event.tick.into()) };
        // A dodge or a guard matters only when a box overlaps, and every overlap is logged. A parry
        // has a box of its own. A roll moves its performer, so every tick of it matters.
        let ticks = match self.charted.defence {
            Defence::Parry => live_ticks,
            _ => met().map(|event| event.tick.into()).collect(),
        };
        if self.charted.act.is_none() {
            let mattered = ticks
                .into_iter()
                .map(|tick| (tick - lag).max(0))
                .map(|seen| (seen, holds(seen)))
                .collect();
            self.done.push(Trial { distance, lag, mattered, contacts });
        }
        Ok(contacts)
    }
}
