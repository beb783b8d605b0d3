//! What one place offers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Patrols;
use super::meter::Meter;
use super::moments::{BLOCK, Comparison, Surroundings, dice};
use super::threat::{Danger, Threat};
use crate::common::Result;
use crate::maple::analysis::over_orders;
use crate::maple::geometry::{Point, Stance};

/// No search uses this seed, so a place that was chosen for a lucky sample gains nothing by it.
const SEED: u64 = 0;
/// Sampling stops once the standard error is this small.
const ERROR_WANTED: f64 = 0.01;
/// Monsters times pieces of terrain, past which the exact figure is too slow and a sample stands in.
const MOST_EXACT_TESTS: usize = 1_000_000;

/// How hard to look at a place.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How to find the worst of the pixels that a player may stop on, and the step between them.
    pub pixels: Comparison,
    pixel_step: usize,
    /// The least and the most.
    blocks: (usize, usize),
    /// Pixels between the places on a beat at which a monster is tried by itself.
    stride: usize,
    most_steps: u64,
}

/// A real map needs under a tenth of these steps, and a page can wait for all of them.
pub(super) const AROUND: Effort = Effort {
    pixels: Comparison { seed: 3, enough_hits: 100, blocks: (3, 16) },
    pixel_step: 1,
    blocks: (96, 512),
    stride: 16,
    most_steps: 150_000_000,
};
const AT_ONE_POINT: Effort = Effort { stride: 1, ..AROUND };
/// Little enough for each frame of a drag.
const QUICK: Effort = Effort {
    pixels: Comparison { blocks: (2, 2), ..AROUND.pixels },
    pixel_step: 12,
    blocks: (8, 8),
    stride: 64,
    most_steps: 10_000_000,
};

/// What a player can expect from one place, facing one way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// The mean number of monsters that one attack hits.
    pub expected_hits: f64,
    /// The standard error of that, which is 0 if it is exact.
    pub error: f64,
    /// The share of `expected_hits` for each kind of monster, by id.
    pub hits_by_kind: Vec<(u32, f64)>,
    /// How many different monsters can be hit: by themselves, or with another's help, as in a splash.
    pub reaches: usize,
    /// It has no `threats`.
    pub safe: bool,
    /// The ways in which monsters that are not occasional can hurt the player.
    pub threats: Vec<Threat>,
    /// The monsters behind those threats, and any occasional ones that would threaten it.
    pub dangers: Vec<Danger>,
}

/// The mean hits per attack on each monster, in the scenario's order, and the standard error of
/// their sum.
struct Hits {
    on_each: Vec<f64>,
    error: f64,
}

/// The index of the fewest hits, and of the middlemost among equals.
pub(super) fn worst_of(hits: &[f64]) -> usize {
    let off_centre = |index: usize| index.abs_diff(hits.len() / 2);
    let by_hits = |&a: &usize, &b: &usize| {
        hits[a].total_cmp(&hits[b]).then(off_centre(a).cmp(&off_centre(b)))
    };
    (0..hits.len()).min_by(by_hits).unwrap_or(0)
}

impl Patrols {
    /// What a player who stands on that very pixel can expect. The same place always gives the same
    /// figures. A jump is left out.
    ///
    /// # Errors
    /// If the place is past the limit, or the scene is far too crowded.
    pub fn outlook(&self, player: Stance) -> Result<Outlook> {
        player.feet.check().map_err(|error| error.under("player"))?;
        let meter = Meter::allowing(AT_ONE_POINT.most_steps);
        self.look(player, &[player.feet], AT_ONE_POINT, &meter)
    }

    /// What a player who means to stop there can count on: the worst within 12 px along the floor.
    /// At a [`Place`](super::Place), it gives that place's figures.
    ///
    /// # Errors
    /// As for [`Patrols::outlook`].
    pub fn outlook_around(&self, player: Stance) -> Result<Outlook> {
        self.look_around(player, AROUND)
    }

    /// The outlook around a place from a small sample, for a player who is being dragged.
    #[doc(hidden)]
    pub fn glance(&self, player: Stance) -> Result<Outlook> {
        self.look_around(player, QUICK)
    }

    /// The mean number of hits, from the small sample of a glance.
    pub(crate) fn glance_at_hits(&self, player: Stance) -> Result<f64> {
        Ok(self.hits_on_each(player, QUICK.blocks.0)?.iter().sum())
    }

    /// The mean hits per attack on each monster, in the scenario's order, over so many blocks.
    pub(crate) fn hits_on_each(&self, player: Stance, blocks: usize) -> Result<Vec<f64>> {
        let mut near = Surroundings::new(self, &[player.feet], player.facing);
        let meter = Meter::allowing(QUICK.most_steps * blocks.div_ceil(QUICK.blocks.0) as u64);
        Ok(self.hits(&mut near, player.feet, (blocks, blocks), &meter)?.on_each)
    }

    fn look_around(&self, Stance { feet, facing, .. }: Stance, effort: Effort) -> Result<Outlook> {
        feet.check().map_err(|error| error.under("player"))?;
        let meter = &Meter::allowing(effort.most_steps);
        let span = self.span(feet);
        let tried: Vec<_> = span.iter().copied().step_by(effort.pixel_step).collect();
        let worst = worst_of(&self.compare(&tried, facing, effort.pixels, meter)?);
        self.look(Stance::at(tried[worst], facing), &span, effort, meter)
    }

    /// The hits from one place, and the threats to any in `span`.
    pub(super) fn look(
        &self,
        player: Stance,
        span: &[Point],
        effort: Effort,
        meter: &Meter,
    ) -> Result<Outlook> {
        let mut near = Surroundings::new(self, &[player.feet], player.facing);
        let Hits { on_each, error } = self.hits(&mut near, player.feet, effort.blocks, meter)?;
        let mut reaches = 0;
        for monster in near.monsters.clone() {
            let is_reached = on_each[monster] > 0.0
                || near.can_hit_alone(player.feet, monster, effort.stride, meter)?;
            reaches += usize::from(is_reached);
        }
        Ok(Outlook { error, reaches, ..self.outlook_of(&on_each, span, meter)? })
    }

    /// For exact hits on each monster, and the threats to any place in `span`.
    pub(super) fn outlook_of(
        &self,
        on_each: &[f64],
        span: &[Point],
        meter: &Meter,
    ) -> Result<Outlook> {
        let mut by_kind = BTreeMap::new();
        for (monster, &hits) in self.scenario.monsters.iter().zip(on_each) {
            if hits > 0.0
                && let Some(id) = monster.id
            {
                *by_kind.entry(id).or_default() += hits;
            }
        }
        let dangers = self.dangers(span, meter)?;
        let ordinary = dangers.iter().filter(|danger| !danger.occasional);
        let mut threats: Vec<_> = ordinary.map(|danger| danger.threat).collect();
        threats.dedup();
        Ok(Outlook {
            expected_hits: on_each.iter().fold(0.0, |sum, hits| sum + hits),
            error: 0.0,
            hits_by_kind: by_kind.into_iter().collect(),
            reaches: on_each.iter().filter(|&&hits| hits > 0.0).count(),
            safe: threats.is_empty(),
            threats,
            dangers,
        })
    }

    fn hits(
        &self,
        near: &mut Surroundings,
        feet: Point,
        blocks: (usize, usize),
        meter: &Meter,
    ) -> Result<Hits> {
        self.exact_hits(near, feet).map_or_else(|| self.sampled_hits(near, feet, blocks, meter), Ok)
    }

    /// Nothing unless every monster nearby is always there and stays as it is.
    fn exact_hits(&self, near: &mut Surroundings, feet: Point) -> Option<Hits> {
        let fixed = |&monster: &usize| {
            let walker = &self.walkers[monster];
            let is_always_there = !walker.takes_turns || self.alive == self.patrolling;
            let stance = Stance::at(walker.places[0], walker.facings[0]);
            (is_always_there && walker.facings.len() == 1).then_some((monster, stance))
        };
        if near.monsters.len() * near.world.terrain.pieces.len() >= MOST_EXACT_TESTS {
            return None;
        }
        let moment: Vec<_> = near.monsters.iter().map(fixed).collect::<Option<_>>()?;
        near.arrange(&moment);
        let mut on_each = vec![0.0; self.walkers.len()];
        for attack in &self.plan.attacks {
            for (one, &(monster, _)) in over_orders(near.strike(feet, attack)).iter().zip(&moment) {
                on_each[monster] += one.chance / self.plan.attacks.len() as f64;
            }
        }
        Some(Hits { on_each, error: 0.0 })
    }

    fn sampled_hits(
        &self,
        near: &mut Surroundings,
        feet: Point,
        (least, most): (usize, usize),
        meter: &Meter,
    ) -> Result<Hits> {
        let mut dice = dice(SEED);
        let mut totals = vec![0u32; self.walkers.len()];
        let (mut sum, mut squares, mut blocks) = (0.0, 0.0, 0);
        loop {
            meter.spend(near.steps_per_block(1))?;
            let mut hits = 0.0;
            near.run_block(&[feet], &mut dice, |_, monster| {
                totals[monster] += 1;
                hits += 1.0 / BLOCK as f64;
            });
            sum += hits;
            squares += hits * hits;
            blocks += 1;
            let count = blocks as f64;
            let variance = (squares - sum * sum / count).max(0.0) / (count - 1.0).max(1.0);
            let moments = count * BLOCK as f64;
            // A sample in which every block agrees is still not exact.
            let error = (variance / count).sqrt().max(1.0 / moments);
            if blocks >= most || blocks >= least && error <= ERROR_WANTED {
                let on_each = totals.into_iter().map(|total| f64::from(total) / moments).collect();
                return Ok(Hits { on_each, error });
            }
        }
    }
}
