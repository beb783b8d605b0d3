//! What one place offers.

use serde::{Deserialize, Serialize};

use super::Patrols;
use super::meter::Meter;
use super::moments::{BLOCK, Surroundings, dice};
use crate::common::Result;
use crate::maple::analysis::over_orders;
use crate::maple::geometry::{Point, Rect, Stance};

/// No search uses this seed, so a place that was chosen for a lucky sample gains nothing by it.
const SEED: u64 = 0;
/// Sampling stops once the standard error is this small.
const ERROR_WANTED: f64 = 0.01;

/// How hard to look at a place.
#[derive(Clone, Copy)]
struct Effort {
    least_blocks: usize,
    most_blocks: usize,
    /// Pixels between the places on a beat at which a monster is tried by itself.
    stride: usize,
    most_steps: u64,
}

/// A real map needs under a tenth of these steps, and a page can wait for all of them.
const FULL: Effort =
    Effort { least_blocks: 128, most_blocks: 512, stride: 1, most_steps: 150_000_000 };
/// Little enough for each frame of a drag.
const QUICK: Effort = Effort { least_blocks: 8, most_blocks: 8, stride: 32, most_steps: 7_500_000 };

/// What a player can expect from one place, facing one way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// The mean number of monsters that one attack hits.
    pub expected_hits: f64,
    /// The standard error of that, which is 0 if it is exact.
    pub error: f64,
    /// How many of the monsters could be hit, each by itself, from somewhere on its beat.
    pub reaches: usize,
    /// No monster can touch the player. Jumps, flight and monsters' own attacks are not counted.
    pub safe: bool,
}

impl Patrols {
    /// What a player who stands there can expect. The same place always gives the same figures.
    ///
    /// # Errors
    /// If the place is past the limit, or the scene is far too crowded.
    pub fn outlook(&self, player: Stance) -> Result<Outlook> {
        self.look(player, FULL)
    }

    /// An outlook from a small sample, for a player who is being dragged. It may miss a monster
    /// that is only just reached.
    #[doc(hidden)]
    pub fn glance(&self, player: Stance) -> Result<Outlook> {
        self.look(player, QUICK)
    }

    /// The mean number of hits, from the small sample of a glance.
    pub(crate) fn glance_at_hits(&self, Stance { feet, facing, .. }: Stance) -> Result<f64> {
        let mut near = Surroundings::new(self, Rect::spanning(feet, feet), facing);
        Ok(self.hits(&mut near, feet, QUICK, &Meter::allowing(QUICK.most_steps))?.0)
    }

    /// The mean and its standard error.
    fn hits(
        &self,
        near: &mut Surroundings,
        feet: Point,
        effort: Effort,
        meter: &Meter,
    ) -> Result<(f64, f64)> {
        match self.exact_hits(near, feet) {
            Some(hits) => Ok((hits, 0.0)),
            None => sampled_hits(near, feet, effort, meter),
        }
    }

    fn look(&self, player: Stance, effort: Effort) -> Result<Outlook> {
        let feet = player.feet;
        let meter = &Meter::allowing(effort.most_steps);
        feet.check().map_err(|error| error.under("player"))?;
        let mut near = Surroundings::new(self, Rect::spanning(feet, feet), player.facing);
        let (expected_hits, error) = self.hits(&mut near, feet, effort, meter)?;
        let mut reaches = 0;
        for monster in near.monsters.clone() {
            reaches += usize::from(self.can_hit(&mut near, feet, monster, effort.stride, meter)?);
        }
        Ok(Outlook { expected_hits, error, reaches, safe: self.is_safe(feet, meter)? })
    }

    /// Nothing unless every monster nearby is always there and stays as it is.
    fn exact_hits(&self, near: &mut Surroundings, feet: Point) -> Option<f64> {
        let fixed = |&monster: &usize| {
            let walker = &self.walkers[monster];
            let is_always_there = !walker.has_patrol || self.alive == self.patrolling;
            let stance = Stance::at(walker.places[0], walker.facings[0]);
            (is_always_there && walker.facings.len() == 1).then(|| walker.body(stance))
        };
        let is_quick = near.monsters.len() * near.world.terrain.pieces.len() < 1_000_000;
        if !is_quick {
            return None;
        }
        near.world.bodies = near.monsters.iter().map(fixed).collect::<Option<_>>()?;
        let chances =
            self.plan.attacks.iter().flat_map(|attack| over_orders(near.strike(feet, attack)));
        Some(chances.fold(0.0, |sum, one| sum + one.chance) / self.plan.attacks.len() as f64)
    }

    fn can_hit(
        &self,
        near: &mut Surroundings,
        feet: Point,
        monster: usize,
        stride: usize,
        meter: &Meter,
    ) -> Result<bool> {
        let walker = &self.walkers[monster];
        let area = near.area;
        let steps = near.steps_with(&[monster]) * self.plan.attacks.len() as u64;
        for &at in walker
            .places_beside(area)
            .iter()
            .step_by(stride)
            .filter(|&&at| walker.may_meet(at, area))
        {
            for &facing in &walker.facings {
                meter.spend(steps)?;
                near.world.bodies = vec![walker.body(Stance::at(at, facing))];
                if self
                    .plan
                    .attacks
                    .iter()
                    .any(|attack| !near.strike(feet, attack).decide().hits.is_empty())
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn is_safe(&self, feet: Point, meter: &Meter) -> Result<bool> {
        for (_, walker) in self.living() {
            if walker.can_touch(feet, meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn sampled_hits(
    near: &mut Surroundings,
    feet: Point,
    effort: Effort,
    meter: &Meter,
) -> Result<(f64, f64)> {
    let mut dice = dice(SEED);
    let mut sum = 0.0;
    let mut squares = 0.0;
    let mut blocks = 0;
    loop {
        meter.spend(near.steps_per_block(1))?;
        let mut total = [0];
        near.run_block(&[feet], &mut total, &mut dice);
        let hits = f64::from(total[0]) / BLOCK as f64;
        sum += hits;
        squares += hits * hits;
        blocks += 1;
        let count = blocks as f64;
        let mean = sum / blocks as f64;
        let variance = (squares - sum * mean).max(0.0) / (count - 1.0).max(1.0);
        // A sample in which every block agrees is still not exact.
        let error = (variance / count).sqrt().max(1.0 / (count * BLOCK as f64));
        if blocks == effort.most_blocks || blocks >= effort.least_blocks && error <= ERROR_WANTED {
            return Ok((mean, error));
        }
    }
}
