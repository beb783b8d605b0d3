//! All that carries over from one tick to the next.

use super::Frame;
use super::ledger::{Ledger, Target};
use super::meter::Meter;
use super::posture::between;
use crate::common::Result;
use crate::lab::geometry::{Solid, Vector};
use crate::lab::scene::{Act, Fighter, Scene, Status, Wall};

/// Thousandths a tick. Assumed.
const WALK_SPEED: i64 = 20;
/// Knockback covers one part in this many of what is left, each tick. Assumed.
const SLIDE: u64 = 4;

/// Enough to place a fighter as it was at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub tick: i64,
    pub feet: Vector,
    pub act: Option<Act>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Condition {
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
}

/// A free projectile.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shot {
    pub owner: usize,
    pub thrower: usize,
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
    pub fighters: Vec<Condition>,
    pub shots: Vec<Shot>,
    /// One for each swing so far, since a free projectile can outlast its move.
    pub ledgers: Vec<Ledger>,
    pub meter: Meter,
}

impl State {
    pub(super) fn new(scene: &Scene) -> Self {
        let fighters = scene.fighters.iter();
        let fighters =
            fighters.map(|fighter| Condition { juggle: fighter.juggle, ..Condition::default() });
        let fighters = fighters.collect();
        Self { tick: 0, fighters, shots: Vec::new(), ledgers: Vec::new(), meter: Meter::default() }
    }

    pub(super) fn new_swing(&mut self) -> usize {
        self.ledgers.push(Ledger::default());
        self.ledgers.len() - 1
    }
}

impl Condition {
    /// As it was this many ticks ago, or at the start.
    pub(super) fn moment(&self, ago: i64) -> Moment {
        self.past[self.past.len().saturating_sub(1 + ago as usize)]
    }

    pub(super) fn is_knocked_out(&self, fighter: &Fighter, tick: i64) -> bool {
        fighter.is(Status::KnockedOut, tick)
            || fighter.health.is_some_and(|health| self.damage >= health)
    }

    /// Starts and ends its moves, and moves its feet.
    pub(super) fn advance(
        &mut self,
        scene: &Scene,
        fighter: &Fighter,
        tick: i64,
        meter: &mut Meter,
    ) -> Result<()> {
        let starting = fighter.acts.iter().copied().find(|act| act.tick == tick);
        let is_over =
            self.act.is_some_and(|act| tick - act.tick >= scene.moves[act.action].ticks());
        let is_out = self.is_knocked_out(fighter, tick);
        if std::mem::take(&mut self.interrupted) | std::mem::take(&mut self.parried)
            || is_over
            || is_out
            || starting.is_some()
        {
            (self.act, self.cancelled) = (starting.filter(|_| !is_out), Vec::new());
        }
        let is_held = std::mem::take(&mut self.held);
        let walks = !is_held && tick > 0 && !is_out && fighter.is(Status::WalkBack, tick);
        let slide = self.sliding.unsigned_abs().div_ceil(SLIDE) as i64 * self.sliding.signum();
        let step = slide - if walks { WALK_SPEED * fighter.sign() } else { 0 };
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
        self.past.push(Moment { tick, feet, act: self.act });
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
        let body = Frame::hurt_solids(scene, fighter, self.moment(0));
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
