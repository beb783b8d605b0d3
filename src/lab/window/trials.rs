//! Running a scene with its defender moved, and its defence started at another tick.

use super::Defence;
use crate::common::{Result, Verdict, check_limit};
use crate::lab::engine::{PARRY_AHEAD, PlacedTick, PlacementCache, Run};
use crate::lab::scene::{BodyBox, Draft, NamedAct, Span};
use crate::lab::{Reason, Scene, limits};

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
        let scene = self.arranged(distance, start)?;
        let fighter = self.charted.fighter;
        let mut parry_ticks = Vec::new();
        let run = self.play(&scene, |run, placed| {
            if could_parry(&scene, run, placed, fighter) {
                parry_ticks.push(i64::from(run.tick()) - 1);
            }
        })?;
        let name = &scene.fighters[fighter].name;
        let met = || run.log().events.iter().filter(|event| event.defender == *name);
        let hits = met().filter(|event| event.outcome == Verdict::Hit).count();
        let contacts =
            Contacts { hits, last_contact: met().next_back().map_or(0, |event| event.tick.into()) };
        // A dodge or a guard matters only when a box that is not spent overlaps, and every overlap is
        // logged. A parry has a box of its own. A roll moves its performer, so every tick of it matters.
        let ticks = match self.charted.defence {
            Defence::Parry => parry_ticks,
            _ => met()
                .filter(|event| !matches!(event.reason, Reason::Spent { .. }))
                .map(|event| event.tick.into())
                .collect(),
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

    fn arranged(&self, distance: i64, start: Option<i64>) -> Result<Scene> {
        let mut scene = self.scene.clone();
        self.charted.arrange(&mut scene, distance, start);
        scene.checked()
    }

    /// Runs a scene for as long as it has boxes to play, and shows each tick to `watch`.
    fn play<'a>(
        &mut self,
        scene: &'a Scene,
        mut watch: impl FnMut(&Run, &PlacedTick),
    ) -> Result<Run<'a>> {
        let mut run = scene.start();
        while let Some(placed) = run.next_tick_with(&mut self.cache)? {
            watch(&run, &placed);
            if !run.has_boxes_left() {
                break;
            }
        }
        self.work += run.work_done();
        let unit = "steps of work. Use fewer ticks, boxes or fighters";
        check_limit("the chart", self.work, limits::WINDOW_WORK, unit)?;
        Ok(run)
    }

    /// The spans of distance at which some box would be level with the defender, each as its least and
    /// its most. They come from one run with the defender at `distance`.
    pub(super) fn spans_in_reach(&mut self, distance: i64) -> Result<Vec<[i64; 2]>> {
        let scene = self.arranged(distance, None)?;
        let fighter = self.charted.fighter;
        let away = scene.away_from_attacker(fighter);
        let mut spans = Vec::new();
        self.play(&scene, |_, placed| {
            let Some(body) = placed.fighters[fighter].hurt_bounds() else { return };
            let attacks = placed
                .boxes
                .iter()
                .filter(|live| live.owner != fighter && live.hit_box(&scene).kind().can_hit());
            for own in attacks.filter_map(|live| live.coverage.bounds()) {
                if own.low.y < body.high.y && body.low.y < own.high.y {
                    let [a, b] = [own.low.x - body.high.x, own.high.x - body.low.x]
                        .map(|shift| distance + shift * away);
                    spans.push([a.min(b), a.max(b)]);
                }
            }
        })?;
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let overlaps = next[0] <= kept[1];
            if overlaps {
                kept[1] = kept[1].max(next[1]);
            }
            overlaps
        });
        Ok(spans)
    }

    /// New trials with the motion taken out of the defence, if it is a move that has any.
    pub(super) fn stilled(&self) -> Option<Self> {
        let mut scene = self.scene.clone().checked().ok()?.draft();
        let has_motion = self.charted.act.is_some() && scene.still_dodges(self.charted.fighter);
        has_motion.then(|| Self { work: self.work, ..Self::new(scene, self.charted) })
    }
}

/// Whether a fighter's parry box, were it up on the tick just played, might meet a box that counts.
fn could_parry(scene: &Scene, run: &Run, placed: &PlacedTick, index: usize) -> bool {
    let fighter = &scene.fighters[index];
    let is_unbounded = fighter.dummy || BodyBox::Parry.own_shape(fighter).is_some();
    placed.boxes.iter().filter(|live| live.owner != index && !run.was_spent(live, index)).any(
        |live| {
            let both = live.coverage.bounds().zip(placed.fighters[index].hurt_bounds());
            is_unbounded || both.is_some_and(|(own, body)| own.gap(body) < PARRY_AHEAD)
        },
    )
}
