//! Dealing arrangements of the monsters, and running the engine on them.
//!
//! Moments come in blocks. Within a block each monster is alive its fair share of the time, and its
//! places are spread evenly along its beat, which leaves far less noise than dealing each moment by
//! itself. Any one moment is still as likely as any other, and blocks are independent.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Patrols;
use crate::maple::Scenario;
use crate::maple::geometry::{Facing, Point, Rect, Stance};
use crate::maple::scenario::Monster;
use crate::maple::targeting::{Attack, Relevant, Strike, World};

/// Moments in a block.
pub(super) const BLOCK: usize = 16;
/// Steps that a run of the engine takes however little there is to test.
const STEPS_PER_RUN: usize = 150;

/// The monsters that exist, by index and in arrival order.
type Moment = Vec<(usize, Stance)>;

/// Random numbers that every machine repeats, so that the site and the command agree.
pub(super) fn dice(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

impl Patrols {
    /// A block of moments, as far as they concern these monsters.
    fn deal(&self, monsters: &[usize], dice: &mut Pcg32) -> [Moment; BLOCK] {
        let mut moments: [Moment; BLOCK] = Default::default();
        let mut seats: Vec<usize> = (0..self.patrolling).collect();
        let mut seats = seats.partial_shuffle(dice, monsters.len()).0.iter();
        for &monster in monsters {
            let walker = &self.walkers[monster];
            let seat = if walker.has_patrol { seats.next() } else { None };
            let is_alive = |moment: &usize| {
                seat.is_none_or(|seat| (seat + moment * self.alive) % self.patrolling < self.alive)
            };
            let mut lives: Vec<_> = (0..BLOCK).filter(is_alive).collect();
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

    /// One arrangement, as a scenario in which nothing walks. A number always gives the same one.
    pub fn moment(&self, number: u64) -> Scenario {
        let dice = &mut dice(number);
        let all = Vec::from_iter(0..self.walkers.len());
        let [moment, ..] = self.deal(&all, dice);
        let placed = |(monster, stance): (usize, Stance)| {
            Monster { patrol: None, ..self.scenario.monsters[monster].clone() }.standing(stance)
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

/// All that can matter to a player who faces one way, with their feet anywhere in a small area.
pub(super) struct Surroundings<'a> {
    patrols: &'a Patrols,
    facing: Facing,
    /// No monster outside this can be hit, or change who is.
    pub area: Rect,
    pub monsters: Vec<usize>,
    pub world: World,
}

impl<'a> Surroundings<'a> {
    pub fn new(patrols: &'a Patrols, feet: Rect, facing: Facing) -> Self {
        let player = Stance::new(feet.left, feet.top, facing);
        let rules = patrols.plan.rules;
        let strike = |attack| Strike { rules, player, attack, world: &patrols.plan.setting };
        let reaches = patrols.plan.attacks.iter().filter_map(|attack| strike(attack).reach(feet));
        let reach = Rect::around(reaches).unwrap_or(feet);
        let within =
            |area: Rect| patrols.living().filter(move |(_, walker)| walker.range.meets(area));
        let hull = Rect::around(within(reach).map(|(_, walker)| walker.hull));
        let targets = hull.map_or(reach, |hull| reach.grown(hull.width(), hull.height()));
        let area = patrols.plan.attacks[0].method.splash().map_or(reach, |splash| {
            let size = splash.edges().map(i32::abs).into_iter().max().unwrap_or(0);
            targets.grown(size, size)
        });
        let relevant = Relevant {
            monsters: Vec::new(),
            pieces: hull.map_or(Vec::new(), |_| {
                strike(&patrols.plan.attacks[0]).pieces_between(feet, targets)
            }),
            drops: (0..patrols.plan.setting.drops.len()).collect(),
        };
        let monsters = within(area).map(|(monster, _)| monster).collect();
        Self { patrols, facing, area, monsters, world: relevant.of(&patrols.plan.setting) }
    }

    pub fn strike<'s>(&'s self, feet: Point, attack: &'s Attack) -> Strike<'s> {
        let rules = self.patrols.plan.rules;
        let player = Stance::at(feet, self.facing);
        Strike { rules, player, attack, world: &self.world }
    }

    /// About how many steps one run of the engine takes with these monsters.
    pub fn steps_with(&self, monsters: &[usize]) -> u64 {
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

    /// Deals a block, and adds the hits from each of `places` to its total.
    pub fn run_block(&mut self, places: &[Point], totals: &mut [u32], dice: &mut Pcg32) {
        if self.monsters.is_empty() {
            return;
        }
        let walkers = &self.patrols.walkers;
        let attacks = &self.patrols.plan.attacks;
        let animations = attacks.iter().cycle().skip(dice.random_range(0..attacks.len()));
        for (moment, attack) in self.patrols.deal(&self.monsters, dice).into_iter().zip(animations)
        {
            let near =
                moment.into_iter().filter(|&(one, at)| walkers[one].may_meet(at.feet, self.area));
            self.world.bodies = near.map(|(one, at)| walkers[one].body(at)).collect();
            if self.world.bodies.is_empty() {
                continue;
            }
            for (&feet, total) in places.iter().zip(&mut *totals) {
                *total += self.strike(feet, attack).decide().hits.len() as u32;
            }
        }
    }
}
