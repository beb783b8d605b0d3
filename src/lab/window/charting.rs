//! Finding a window's figures, and then filling in its chart.

use strum::VariantArray;

use super::trials::{HeldDefence, Trials};
use super::{Cell, Defence, Judged, Window};
use crate::common::{InputError, Keyword, Result};
use crate::lab::Scene;
use crate::lab::scene::{Judge, Network};

/// Reach is looked for this far, or as far as the defender stands. In thousandths.
const USUAL_SEARCH: i64 = 4_000;

const MOST_DISTANCES: i64 = 30;
const MOST_STARTS: i64 = 60;

/// How far a chart goes each way.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    farthest: i64,
    last_start: i64,
}

impl Axes {
    /// Enough for both, so that two charts can be compared by eye.
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            farthest: self.farthest.max(other.farthest),
            last_start: self.last_start.max(other.last_start),
        }
    }

    fn starts(self) -> impl Iterator<Item = i64> {
        (0..=self.last_start).step_by((self.last_start / MOST_STARTS + 1) as usize)
    }
}

/// The least round step that covers a span in few enough rows.
fn distance_step(span: i64) -> i64 {
    let mut steps = [100, 200, 500, 1_000, 2_000, 5_000].into_iter();
    steps.find(|step| span / step <= MOST_DISTANCES).unwrap_or(10_000)
}

/// A chart's rows, which go a little past `farthest`.
fn distances(farthest: i64) -> impl Iterator<Item = i64> {
    let step = distance_step(farthest);
    (1..=farthest / step + 2).map(move |index| index * step)
}

/// The tick on which another fighter first starts a move that can hit.
fn attack_start(scene: &Scene, defender: usize) -> i64 {
    let others = scene.fighters.iter().enumerate().filter(|(index, _)| *index != defender);
    let acts = others.flat_map(|(_, fighter)| &fighter.acts);
    acts.filter(|act| scene.moves[act.action].can_hit()).map(|act| act.tick).min().unwrap_or(0)
}

/// A window that has its figures, and no cells yet.
pub(crate) struct Charting {
    trials: Trials,
    window: Window,
    /// The least that show all that happens.
    pub axes: Axes,
}

impl Charting {
    pub(crate) fn new(scene: &Scene, defence: Defence) -> Result<Self> {
        let nobody =
            || InputError::because(format!("no fighter has a {} to chart", defence.keyword()));
        let charted = HeldDefence::of(scene, defence).ok_or_else(nobody)?;
        let alone = || InputError::because("a chart needs a second fighter, to attack");
        let distance = scene.distance_of(charted.fighter).ok_or_else(alone)?;

        let mut trials = Trials::new(scene.trial(), charted);
        let searched_to = USUAL_SEARCH.max(distance);
        let reach = trials.reach(searched_to)?;
        let axes = trials.axes(reach.unwrap_or(distance).max(0))?;
        let works = trials.works(distance)?;
        let backfires = match works {
            None => trials.starts(distance, 0..=axes.last_start, true)?,
            Some(_) => Vec::new(),
        };
        let escapes = match (&works, trials.stilled()) {
            (Some(works), Some(mut still)) => still.starts(
                distance,
                works.iter().flat_map(|&[first, last]| first..=last),
                true,
            )?,
            _ => Vec::new(),
        };
        let is_kept = |&other: &Defence| {
            other != defence && HeldDefence::by_fighter(scene, charted.fighter, other).is_some()
        };
        let window = Window {
            defence,
            fighter: scene.fighters[charted.fighter].name.clone(),
            length: charted.length,
            distance,
            start: charted.start,
            reach,
            searched_to,
            works,
            backfires,
            escapes,
            reaction_ms: scene.reaction.ms,
            reaction_tick: attack_start(scene, charted.fighter) + scene.reaction.ticks(),
            kept: Defence::VARIANTS.iter().copied().filter(is_kept).collect(),
            other_judges: trials.other_judges(distance)?,
            cells: Vec::new(),
        };
        Ok(Self { trials, window, axes })
    }

    pub(crate) fn finish(mut self, axes: Axes) -> Result<Window> {
        for distance in distances(axes.farthest) {
            let undefended_hits = self.trials.undefended(distance)?.hits;
            for start in axes.starts() {
                let hits = self.trials.defended(distance, start)?.hits;
                self.window.cells.push(Cell { distance, start, hits, undefended_hits });
            }
        }
        Ok(self.window)
    }
}

impl Trials {
    /// The distances to try for the reach, from the farthest.
    fn probes(&mut self, searched_to: i64) -> Result<Vec<i64>> {
        let step = distance_step(searched_to * 3 / 4);
        let mut probes: Vec<_> =
            (0..searched_to).step_by(step as usize).chain([searched_to]).collect();
        // Steps that cover a long way are wider than a body, and could go right over a short attack.
        if searched_to > USUAL_SEARCH {
            for [least, most] in self.spans_in_reach(searched_to)? {
                let (least, most) = (least.max(0), most.min(searched_to));
                let step = distance_step(most - least).min((most - least) / 2).max(1);
                probes.extend((least..most).step_by(step as usize));
            }
        }
        probes.sort_unstable_by_key(|&distance| -distance);
        probes.dedup();
        Ok(probes)
    }

    /// It steps in from the far end to the first hit, and then halves the last step.
    fn reach(&mut self, searched_to: i64) -> Result<Option<i64>> {
        let mut miss = searched_to + 1;
        let mut probes = self.probes(searched_to)?.into_iter();
        let mut hit = loop {
            let Some(distance) = probes.next() else { return Ok(None) };
            if self.undefended(distance)?.hits > 0 {
                break distance;
            }
            miss = distance;
        };
        while miss - hit > 1 {
            let middle = (hit + miss) / 2;
            *(if self.undefended(middle)?.hits > 0 { &mut hit } else { &mut miss }) = middle;
        }
        Ok(Some(hit))
    }

    fn works(&mut self, distance: i64) -> Result<Option<Vec<[i64; 2]>>> {
        let undefended = self.undefended(distance)?;
        if undefended.hits == 0 {
            return Ok(None);
        }
        self.starts(distance, 0..=undefended.last_contact, false).map(Some)
    }

    /// The runs of start ticks, among those `tried`, on which the defender is hit, or is not.
    fn starts(
        &mut self,
        distance: i64,
        tried: impl Iterator<Item = i64>,
        is_hit: bool,
    ) -> Result<Vec<[i64; 2]>> {
        let mut runs: Vec<[i64; 2]> = Vec::new();
        for start in tried {
            if (self.defended(distance, start)?.hits > 0) == is_hit {
                match runs.last_mut() {
                    Some([_, last]) if *last + 1 == start => *last = start,
                    _ => runs.push([start; 2]),
                }
            }
        }
        Ok(runs)
    }

    fn axes(&mut self, farthest: i64) -> Result<Axes> {
        let mut last_contact = 0;
        for distance in distances(farthest) {
            last_contact = last_contact.max(self.undefended(distance)?.last_contact);
        }
        Ok(Axes { farthest, last_start: last_contact + 2 })
    }

    /// One for each other lag at which a judge sees the defender.
    fn other_judges(&mut self, distance: i64) -> Result<Vec<Judged>> {
        let own = self.scene.network;
        let mut others: Vec<Judged> = Vec::new();
        for &judge in Judge::VARIANTS {
            self.scene.network = Network { judge, ..own };
            let lag = self.scene.network.lag();
            if lag != own.lag() && others.iter().all(|other| other.lag != lag) {
                others.push(Judged { judge, lag, works: self.works(distance)? });
            }
        }
        self.scene.network = own;
        Ok(others)
    }
}

impl Scene {
    /// Charts a defence of the first fighter who has it, keeping its length.
    ///
    /// # Errors
    /// If nobody has it, or the runs together go past [`limits::WINDOW_WORK`](crate::lab::limits::WINDOW_WORK).
    pub fn window(&self, defence: Defence) -> Result<Window> {
        let charting = Charting::new(self, defence)?;
        let axes = charting.axes;
        charting.finish(axes)
    }
}
