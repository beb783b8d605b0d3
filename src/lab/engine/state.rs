//! All that carries over from one tick to the next.

use super::ledger::{Ledger, Target};
use super::meter::Meter;
use super::posture::between;
use super::{Moment, Pause, Posture};
use crate::common::Result;
use crate::lab::geometry::{Solid, Vector};
use crate::lab::scene::{Act, Fighter, Scene, Status, Wall};

/// Thousandths a tick. Assumed.
const WALK_SPEED: i64 = 20;
/// Knockback covers one part in this many of what is left, each tick. Assumed.
const SLIDE: u64 = 4;

/// What has happened to one fighter so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct FighterState {
    /// The newest is last, and there are as many as latency and sweeps look back.
    past: Vec<Moment>,
    pub act: Option<Act>,
    /// Its move's ledger.
    pub swing: usize,
    /// Its move's projectile boxes that another has cancelled.
    pub cancelled: Vec<usize>,
    /// Its move ends with this tick, so that a trade lands both ways.
    pub interrupted: bool,
    /// Its move ends at once, so that no other box of it lands.
    pub parried: bool,
    /// A proximity box has it guarding in place of walking.
    pub held: bool,
    /// How far walking and knockback have taken it, and the knockback still to come.
    pushed: i64,
    pub sliding: i64,
    pub damage: i64,
    pub worn_poise: i64,
    pub juggle: Option<i64>,
    /// Ticks of each pause that are still to come.
    pub hit_stop: i64,
    pub hit_stun: i64,
    pub block_stun: i64,
    /// A move that fell due during a pause.
    waiting: Option<Act>,
}

/// A free projectile.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shot {
    pub owner: usize,
    pub thrower: usize,
    pub planned: i64,
    pub action: usize,
    pub hit_box: usize,
    pub solids: Vec<Solid>,
    pub velocity: Vector,
    /// Where it was fired or last sent back.
    pub origin: Vector,
    pub born: i64,
    /// The ledger of the move that fired it, or a new one once it is sent back.
    pub swing: usize,
    /// What has taken its own slots.
    pub struck: Vec<Target>,
    pub gone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub tick: i64,
    pub fighters: Vec<FighterState>,
    pub shots: Vec<Shot>,
    /// One for each swing so far, since a free projectile can outlast its move.
    pub ledgers: Vec<Ledger>,
    pub meter: Meter,
}

impl State {
    pub(super) fn new(scene: &Scene) -> Self {
        let fighters = scene.fighters.iter();
        let fighters = fighters
            .map(|fighter| FighterState { juggle: fighter.juggle, ..FighterState::default() });
        let fighters = fighters.collect();
        Self { tick: 0, fighters, shots: Vec::new(), ledgers: Vec::new(), meter: Meter::default() }
    }

    pub(super) fn new_swing(&mut self) -> usize {
        self.ledgers.push(Ledger::default());
        self.ledgers.len() - 1
    }
}

impl FighterState {
    /// As it was this many ticks ago, or at the start.
    pub(super) fn moment(&self, ago: i64) -> Moment {
        self.past[self.past.len().saturating_sub(1 + ago as usize)]
    }

    pub(super) fn is_knocked_out(&self, fighter: &Fighter, tick: i64) -> bool {
        fighter.is(Status::KnockedOut, tick)
            || fighter.health.is_some_and(|health| self.damage >= health)
    }

    /// Whether it is in a move or a pause, or has one still to come from what has happened.
    pub(super) fn is_busy(&self) -> bool {
        !self.moment(0).is_free() || self.hit_stop + self.hit_stun + self.block_stun > 0
    }

    /// Whether it is in a move, or has any left to start after this tick.
    pub(super) fn has_moves_left(&self, fighter: &Fighter, tick: i64) -> bool {
        self.act.is_some()
            || self.waiting.is_some()
            || fighter.acts.iter().any(|act| act.tick > tick)
    }

    /// Spends a tick of whichever pause comes first.
    fn next_pause(&mut self) -> Option<Pause> {
        let pauses = [
            (Pause::HitStop { reels: self.hit_stun > 0 }, &mut self.hit_stop),
            (Pause::HitStun, &mut self.hit_stun),
            (Pause::BlockStun, &mut self.block_stun),
        ];
        let (pause, left) = pauses.into_iter().find(|(_, left)| **left > 0)?;
        *left -= 1;
        Some(pause)
    }

    /// Starts and ends its moves, and moves its feet.
    pub(super) fn advance(
        &mut self,
        scene: &Scene,
        fighter: &Fighter,
        tick: i64,
        meter: &mut Meter,
    ) -> Result<()> {
        let pause = self.next_pause();
        let is_frozen = matches!(pause, Some(Pause::HitStop { .. }));
        if is_frozen && let Some(act) = &mut self.act {
            act.tick += 1;
        }
        self.waiting = fighter.acts.iter().copied().find(|act| act.tick == tick).or(self.waiting);
        let starting = match pause {
            None => self.waiting.take().map(|act| Act { tick, ..act }),
            Some(_) => None,
        };
        let is_over =
            self.act.is_some_and(|act| tick - act.tick >= scene.moves[act.action].ticks());
        let is_out = self.is_knocked_out(fighter, tick);
        if std::mem::take(&mut self.interrupted) | std::mem::take(&mut self.parried)
            || is_over
            || is_out
            || starting.is_some()
        {
            self.act = if is_out { None } else { starting };
            self.cancelled.clear();
        }
        let is_held = std::mem::take(&mut self.held);
        let walks = !is_held
            && tick > 0
            && !is_out
            && pause.is_none()
            && fighter.is(Status::WalkBack, tick);
        let playing = self.act.map(|act| (&scene.moves[act.action], tick - act.tick));
        let travel = playing.map_or(0, |(action, elapsed)| {
            action.travelled(elapsed) - action.travelled(elapsed - 1)
        });
        let slide = self.sliding.unsigned_abs().div_ceil(SLIDE) as i64 * self.sliding.signum();
        let (slide, travel) = if is_frozen { (0, 0) } else { (slide, travel) };
        let step = slide + (travel - if walks { WALK_SPEED } else { 0 }) * fighter.sign();
        self.sliding -= slide;
        if step != 0 && !self.would_enter_wall(scene, fighter, step, meter)? {
            self.pushed += step;
        }
        let along = match between(&fighter.path, tick, |point| point.tick) {
            None => Vector::default(),
            Some((first, ..)) if tick < first.tick => first.at().share(tick, first.tick),
            Some((a, b, part, whole)) => a.at() + (b.at() - a.at()).share(part, whole),
        };
        let feet = fighter.at() + along + Vector::new(self.pushed, 0);
        let is_dodging = playing.is_some_and(|(action, elapsed)| {
            action.dodging().is_some_and(|span| span.contains(elapsed))
        });
        self.past.push(Moment { tick, feet, act: self.act, pause, is_dodging });
        self.past.drain(..self.past.len().saturating_sub(2 + scene.network.lag() as usize));
        Ok(())
    }

    fn would_enter_wall(
        &self,
        scene: &Scene,
        fighter: &Fighter,
        step: i64,
        meter: &mut Meter,
    ) -> Result<bool> {
        if scene.walls.is_empty() {
            return Ok(false);
        }
        let body = Posture::at(scene, fighter, self.moment(0)).hurt_solids();
        let way: Vec<_> = body.iter().map(|solid| solid.swept(Vector::new(step, 0))).collect();
        meter.spend_on(&way)?;
        for wall in scene.walls.iter().map(Wall::solid) {
            if meter.overlap(&way, &wall)? && !meter.overlap(&body, &wall)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
