//! Free projectiles in flight, and what boxes do to each other.

use super::search::Coverage;
use super::{LiveBox, PlacedFighter, Run};
use crate::common::{Result, Verdict};
use crate::lab::Reason;
use crate::lab::geometry::{Bounds, DEGREE, Vector};
use crate::lab::scene::{Kind, Search};

impl Run<'_> {
    /// Moves each free projectile on, and adds its box. One that was just fired stays where it is
    /// for this tick.
    pub(super) fn fly(&mut self, boxes: &mut Vec<LiveBox>) -> Result<()> {
        let state = &mut self.state;
        for (number, shot) in state.shots.iter_mut().enumerate() {
            let action = &self.scene.moves[shot.action];
            let age = state.tick - shot.born;
            let coverage = Coverage::flying(shot.solids.clone(), shot.velocity * age.min(1));
            state.meter.spend_on(&coverage.covered)?;
            shot.solids.clone_from(&coverage.pose);
            boxes.push(LiveBox {
                owner: shot.owner,
                thrower: shot.thrower,
                planned: shot.planned,
                action: shot.action,
                index: shot.hit_box,
                shot: Some(number),
                coverage: if action.search == Search::Static {
                    Coverage::still(coverage.pose)
                } else {
                    coverage
                },
                origin: shot.origin,
                feet_x: None,
                sign: if shot.velocity.x == 0 {
                    self.scene.fighters[shot.owner].sign()
                } else {
                    shot.velocity.x.signum()
                },
                stopped: false,
            });
        }
        Ok(())
    }

    pub(super) fn drop_spent_shots(&mut self) {
        let moves = &self.scene.moves;
        let tick = self.state.tick;
        self.state.shots.retain(|shot| {
            let flight = moves[shot.action].boxes[shot.hit_box].flight;
            !shot.gone && flight.is_some_and(|flight| tick + 1 - shot.born < flight.ticks)
        });
    }

    /// Lets a swept projectile strike what it reaches before it meets another box. True if that is
    /// the end of it.
    fn falls_short(
        &mut self,
        live: &mut LiveBox,
        other: &Coverage,
        placed_fighters: &[PlacedFighter],
    ) -> Result<bool> {
        let Some(shot) = live.shot else { return Ok(false) };
        if live.coverage.flight.is_none() {
            return Ok(false);
        }
        let met = live.coverage.distance(&other.covered, live.origin, &mut self.state.meter)?;
        let mut on_the_way = live.clone();
        if met > 0 {
            on_the_way.coverage.stop_at(met - 1);
            self.strike(&mut on_the_way, placed_fighters)?;
        }
        if self.state.shots[shot].gone {
            *live = LiveBox { stopped: true, ..on_the_way };
        }
        Ok(live.stopped)
    }

    /// Reflect boxes act first, and then projectiles cancel.
    pub(super) fn meet_projectiles(
        &mut self,
        boxes: &mut [LiveBox],
        placed_fighters: &[PlacedFighter],
    ) -> Result<()> {
        let scene = self.scene;
        let kind_of = |index: usize| boxes[index].hit_box(scene).kind();
        let of_kind =
            |kind| Vec::from_iter((0..boxes.len()).filter(|&index| kind_of(index) == kind));
        let projectiles = of_kind(Kind::Projectile);
        for one in [of_kind(Kind::Reflect), projectiles.clone()].concat() {
            self.state.meter.spend(projectiles.len())?;
            for &other in &projectiles {
                let (ours, theirs) = (&boxes[one], &boxes[other]);
                let is_off = |live: &LiveBox| live.stopped || self.weapon_refusal(live).is_some();
                if ours.owner == theirs.owner
                    || is_off(ours)
                    || is_off(theirs)
                    || !self
                        .state
                        .meter
                        .any_overlap(&ours.coverage.covered, &theirs.coverage.covered)?
                {
                    continue;
                }
                let (ours, theirs) = (ours.clone(), theirs.clone());
                let is_mirror = ours.hit_box(scene).kind() == Kind::Reflect;
                let reason =
                    if is_mirror { self.reflection(&ours, &theirs) } else { Reason::Cancelled };
                if reason.outcome() != Verdict::Blocked {
                    self.log_event(
                        &theirs,
                        &scene.fighters[ours.owner].name,
                        "reflect box",
                        reason,
                    )?;
                } else if self.falls_short(&mut boxes[other], &ours.coverage, placed_fighters)?
                    || self.falls_short(&mut boxes[one], &theirs.coverage, placed_fighters)?
                {
                    continue;
                } else if reason == Reason::Cancelled {
                    self.cancel(&ours, &theirs)?;
                    self.cancel(&theirs, &ours)?;
                    (boxes[one].stopped, boxes[other].stopped) = (true, true);
                } else {
                    self.reflect(&ours, &theirs, reason)?;
                    boxes[other].stopped = true;
                }
            }
        }
        Ok(())
    }

    fn cancel(&mut self, live: &LiveBox, by: &LiveBox) -> Result<()> {
        match live.shot {
            Some(shot) => self.state.shots[shot].gone = true,
            None => self.state.fighters[live.owner].cancelled.push(live.index),
        }
        self.log_event(live, &self.scene.fighters[by.owner].name, "projectile", Reason::Cancelled)
            .map(drop)
    }

    fn reflection(&self, mirror: &LiveBox, live: &LiveBox) -> Reason {
        let mode = mirror.hit_box(self.scene).reflect;
        let is_ex = live.hit_box(self.scene).flight.is_some_and(|flight| flight.ex);
        match (live.shot, mode) {
            (None, _) => Reason::NotFree,
            (_, 0..=2) if is_ex => Reason::TooStrong,
            (_, 0) => Reason::Absorbed,
            (_, 1..=3) => Reason::Reflected { upwards: mode == 2 },
            _ => Reason::UnknownReflect { mode },
        }
    }

    fn reflect(&mut self, mirror: &LiveBox, live: &LiveBox, reason: Reason) -> Result<()> {
        let swing = self.state.new_swing();
        if let Some(shot) = live.shot.map(|shot| &mut self.state.shots[shot]) {
            let angle =
                if reason == (Reason::Reflected { upwards: true }) { 45 * DEGREE } else { 0 };
            let back = Vector::new(shot.velocity.length(), 0).turned(angle).facing(-live.sign);
            // A fast one has flown on past the box by the end of the tick, and must turn where it
            // met it.
            if let Some((from, by)) = &live.coverage.flight {
                let meter = &mut self.state.meter;
                let met = live.coverage.distance(&mirror.coverage.covered, live.origin, meter)?;
                let flown = by.share(met, by.length().max(1));
                shot.solids = from.iter().map(|solid| solid.moved(flown)).collect();
            }
            shot.origin = Bounds::around(&shot.solids).map_or(shot.origin, Bounds::centre);
            shot.owner = mirror.owner;
            shot.velocity = back;
            shot.swing = swing;
            shot.struck = Vec::new();
            shot.gone = reason == Reason::Absorbed;
        }
        self.log_event(live, &self.scene.fighters[mirror.owner].name, "reflect box", reason)
            .map(drop)
    }
}
