//! Dealing arrangements of the monsters, and running the engine on them.
//!
//! Moments come in blocks. Within a block each monster is alive its fair share of the time, and its
//! places are spread evenly along its beat, which leaves far less noise than dealing each moment by
//! itself. Any one moment is still as likely as any other, and blocks are independent.

use std::array::from_fn;

use rand::seq::{IndexedRandom, SliceRandom, index};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Patrols;
use super::floors::bounds;
use super::meter::Meter;
use super::plan::Plan;
use super::walker::Walker;
use crate::common::Result;
use crate::maple::Scenario;
use crate::maple::geometry::{Facing, Point, Rect, Stance};
use crate::maple::scenario::Monster;
use crate::maple::targeting::{Attack, Body, Piece, Relevant, Strike, World};

/// Moments in a block.
pub(super) const BLOCK: usize = 16;
/// Steps that a run of the engine takes however little there is to test.
const STEPS_PER_RUN: usize = 150;

/// The monsters that exist, by index and in arrival order.
type Moment = Vec<(usize, Stance)>;

/// How to sample several places on the same moments, so that luck favours none of them.
#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub seed: u64,
    /// It stops once the best place has had this many hits.
    pub enough_hits: u32,
    /// The least and the most.
    pub blocks: (usize, usize),
}

/// Random numbers that every machine repeats, so that the site and the command agree.
pub(super) fn dice(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

impl Patrols {
    /// A block of moments, as far as they concern these monsters.
    fn deal(&self, monsters: &[usize], dice: &mut Pcg32) -> [Moment; BLOCK] {
        let mut moments: [Moment; BLOCK] = from_fn(|_| Vec::with_capacity(monsters.len()));
        let seats = index::sample(dice, self.patrolling, monsters.len().min(self.patrolling));
        let mut seats = seats.iter();
        let mut lives = Vec::with_capacity(BLOCK);
        for &monster in monsters {
            let walker = &self.walkers[monster];
            let seat = if walker.takes_turns { seats.next() } else { None };
            lives.clear();
            for moment in 0..BLOCK {
                if seat
                    .is_none_or(|seat| (seat + moment * self.alive) % self.patrolling < self.alive)
                {
                    lives.push(moment);
                }
            }
            lives.shuffle(dice);
            let places = walker.places.len();
            for (share, &moment) in lives.iter().enumerate() {
                let feet =
                    walker.places[(share * places + dice.random_range(0..places)) / lives.len()];
                let facing = walker.facings[dice.random_range(0..walker.facings.len())];
                moments[moment].push((monster, Stance::at(feet, facing)));
            }
        }
        moments.iter_mut().for_each(|moment| moment.shuffle(dice));
        moments
    }

    /// The hits per attack from each of these places.
    pub(super) fn compare(
        &self,
        places: &[Point],
        facing: Facing,
        how: Comparison,
        meter: &Meter,
    ) -> Result<Vec<f64>> {
        let mut near = Surroundings::new(self, places, facing);
        let dice = &mut dice(how.seed);
        let mut totals = vec![0; places.len()];
        let mut blocks = 0;
        while blocks < how.blocks.0
            || blocks < how.blocks.1 && totals.iter().all(|&total| total < how.enough_hits)
        {
            meter.spend(near.steps_per_block(places.len()))?;
            near.run_block(places, dice, |place, _| totals[place] += 1);
            blocks += 1;
        }
        Ok(totals.into_iter().map(|total| f64::from(total) / (blocks * BLOCK) as f64).collect())
    }

    /// One arrangement of the monsters that count in hits, as a scenario in which nothing walks. A
    /// number always gives the same one.
    pub fn moment(&self, number: u64) -> Scenario {
        let dice = &mut dice(number);
        let all: Vec<_> = self.counted().map(|(monster, _)| monster).collect();
        let [moment, ..] = self.deal(&all, dice);
        let placed = |(monster, stance): (usize, Stance)| {
            Monster { patrol: None, floor: None, ..self.scenario.monsters[monster].clone() }
                .standing(stance)
        };
        let mut scenario = Scenario {
            alive: None,
            thinning: None,
            slides: Vec::new(),
            slide: 0,
            ..self.scenario.clone()
        };
        scenario.keep_monsters(&moment.iter().map(|(monster, _)| *monster).collect::<Vec<_>>());
        scenario.monsters = moment.into_iter().map(placed).collect();
        if let Ok(loadout) = self.scenario.loadout()
            && let Some((Some(action), _)) = loadout.variants_under(scenario.rules).choose(dice)
        {
            scenario.attack.action = Some((*action).into());
        }
        scenario.drop_unused_imports();
        scenario
    }
}

/// Terrain that lies below the `lowest` check line matters only as the floor under a player who is in
/// the air. On a tall map it is most of what each run of the engine would look through.
fn drop_lower_floors(pieces: &mut Vec<Piece>, places: &[Point], lowest: i32) {
    let is_stood_on =
        |feet: &Point| pieces.iter().any(|piece| piece.standing_point(feet.x) == Some(*feet));
    if places.iter().all(is_stood_on) {
        pieces.retain(|piece| piece.bounds().top <= lowest);
    }
}

/// All that can matter to a player who faces one way, at any of a few neighbouring places.
pub(super) struct Surroundings<'a> {
    patrols: &'a Patrols,
    facing: Facing,
    /// No monster outside this can be hit by itself.
    reach: Rect,
    /// No monster outside this can be hit, or change who is.
    area: Rect,
    pub monsters: Vec<usize>,
    pub world: World,
    /// Bodies that are not in the world just now, kept for their memory.
    spare: Vec<Body>,
}

impl<'a> Surroundings<'a> {
    pub fn new(patrols: &'a Patrols, places: &[Point], facing: Facing) -> Self {
        let feet = bounds(places);
        let player = Stance::new(feet.left, feet.top, facing);
        let rules = patrols.plan.rules;
        let strike = |attack| Strike { rules, player, attack, world: &patrols.plan.setting };
        let reaches = patrols.plan.attacks.iter().filter_map(|attack| strike(attack).reach(feet));
        let reach = Rect::around(reaches).unwrap_or(feet);
        let within =
            |area: Rect| patrols.counted().filter(move |(_, walker)| walker.range.meets(area));
        // All that the body of a monster in reach can cover.
        let covered = |walker: &Walker| {
            walker.range.shared(reach.grown(walker.hull.width(), walker.hull.height()))
        };
        let bodies = Rect::around(within(reach).filter_map(|(_, walker)| covered(walker)));
        let targets = bodies.unwrap_or(reach);
        let area = patrols.plan.attacks[0].method.splash().map_or(reach, |splash| {
            let size = splash.edges().map(i32::abs).into_iter().max().unwrap_or(0);
            targets.grown(size, size).union(reach)
        });
        let relevant = Relevant {
            monsters: Vec::new(),
            pieces: bodies.map_or(Vec::new(), |_| {
                strike(&patrols.plan.attacks[0]).pieces_between(feet, targets)
            }),
            drops: (0..patrols.plan.setting.drops.len()).collect(),
        };
        let monsters =
            bodies.map_or(Vec::new(), |_| within(area).map(|(monster, _)| monster).collect());
        let mut world = relevant.of(&patrols.plan.setting);
        drop_lower_floors(&mut world.terrain.pieces, places, targets.bottom.max(feet.bottom));
        Self { patrols, facing, reach, area, monsters, world, spare: Vec::new() }
    }

    pub fn strike<'s>(&'s self, feet: Point, attack: &'s Attack) -> Strike<'s> {
        let rules = self.patrols.plan.rules;
        let player = Stance::at(feet, self.facing);
        Strike { rules, player, attack, world: &self.world }
    }

    /// About how many steps one run of the engine takes with these monsters.
    fn steps_with(&self, monsters: &[usize]) -> u64 {
        let boxes: usize = monsters.iter().map(|&one| self.patrols.walkers[one].boxes.len()).sum();
        let lines = monsters.len().min(self.patrols.plan.attacks[0].slots());
        let searching = boxes * (12 + self.world.drops.len());
        (STEPS_PER_RUN + searching + (1 + lines) * self.world.terrain.pieces.len()) as u64
    }

    /// About how many steps it takes to deal a block and run it at this many places.
    pub fn steps_per_block(&self, places: usize) -> u64 {
        if self.monsters.is_empty() {
            return 0;
        }
        let dealing = self.patrols.patrolling + 40 * BLOCK * self.monsters.len();
        dealing as u64 + (BLOCK * places) as u64 * self.steps_with(&self.monsters)
    }

    /// Puts these monsters in the world, in place of those that were there.
    pub fn arrange(&mut self, moment: &[(usize, Stance)]) {
        let bodies = &mut self.world.bodies;
        while bodies.len() > moment.len() {
            self.spare.extend(bodies.pop());
        }
        bodies.resize_with(moment.len(), || self.spare.pop().unwrap_or_default());
        for (body, &(monster, stance)) in bodies.iter_mut().zip(moment) {
            self.patrols.walkers[monster].place(body, stance);
        }
    }

    /// Deals a block, and calls `hit` with the index of the place and the monster for every hit.
    pub fn run_block(
        &mut self,
        places: &[Point],
        dice: &mut Pcg32,
        mut hit: impl FnMut(usize, usize),
    ) {
        if self.monsters.is_empty() {
            return;
        }
        let Patrols { walkers, plan: Plan { attacks, .. }, .. } = self.patrols;
        let animations = attacks.iter().cycle().skip(dice.random_range(0..attacks.len()));
        for (mut moment, attack) in
            self.patrols.deal(&self.monsters, dice).into_iter().zip(animations)
        {
            moment.retain(|&(one, at)| walkers[one].may_meet(at.feet, self.area));
            if moment.is_empty() {
                continue;
            }
            self.arrange(&moment);
            for (place, &feet) in places.iter().enumerate() {
                for &body in &self.strike(feet, attack).decide().hits {
                    hit(place, moment[body].0);
                }
            }
        }
    }

    /// Whether a monster is hit when it is alone, at any of its places that are `stride` apart.
    pub fn can_hit_alone(
        &mut self,
        feet: Point,
        monster: usize,
        stride: usize,
        meter: &Meter,
    ) -> Result<bool> {
        let (walker, attacks) = (&self.patrols.walkers[monster], &self.patrols.plan.attacks);
        let steps = self.steps_with(&[monster]) * attacks.len() as u64;
        let reach = self.reach;
        let beside =
            walker.places_within(reach.left - walker.hull.right..reach.right - walker.hull.left);
        for &at in beside.iter().step_by(stride).filter(|&&at| walker.may_meet(at, reach)) {
            for &facing in &walker.facings {
                meter.spend(steps)?;
                self.arrange(&[(monster, Stance::at(at, facing))]);
                if attacks.iter().any(|attack| !self.strike(feet, attack).decide().hits.is_empty())
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
