//! Hits per attack along every floor.

use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::moments::{Surroundings, dice};
use super::segment::{FACINGS, Segment, Strip, bounds};
use super::{Patrols, Place};
use crate::common::{Result, check_limit, limits};
use crate::maple::targeting::PLAYER_BOX;

const SEED: u64 = 1;
/// About how many places are sampled, however much floor there is.
const SAMPLES: usize = 1_000;
/// Pixels between samples on a small map.
const FINEST_STEP: usize = 8;
/// Pixels across the samples that share their surroundings and their moments.
const BATCH_WIDTH: usize = 200;
/// The steps that the sampling aims to take, and the most blocks that it takes.
const EFFORT: (u64, u64) = (110_000_000, 24);
/// For a whole survey. The largest real map needs under a tenth of this.
const MOST_STEPS: u64 = 3_000_000_000;

/// The best places on a map for one attack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// The few places with the most hits per attack, best first.
    pub best: Vec<Place>,
    /// The few best places that are safe and reach someone, best first.
    pub sniping: Vec<Place>,
}

impl Survey {
    /// Each place once, the best and then the sniping spots, as a map numbers them.
    #[doc(hidden)]
    pub fn pins(&self) -> Vec<Place> {
        crate::common::text::distinct(self.best.iter().chain(&self.sniping).cloned())
    }
}

impl Patrols {
    /// Finds the best places on any floor, and the best of those that are safe.
    ///
    /// # Errors
    /// If the floors hold more than [`limits::POSITIONS`] places, or the scene is far too crowded.
    pub fn survey(&self) -> Result<Survey> {
        self.survey_in_stages(|_| {})
    }

    /// Makes the survey, and calls `colour` twice: at once with a rough colouring of the floors, and
    /// then with the finished one.
    #[doc(hidden)]
    pub fn survey_in_stages(&self, mut colour: impl FnMut(Vec<Strip>)) -> Result<Survey> {
        let meter = Meter::allowing(MOST_STEPS);
        let (mut segments, step) = self.segments(&meter)?;
        let mut batches = Vec::new();
        let mut steps = 0;
        let per_batch = (BATCH_WIDTH / step).max(2);
        for (index, Segment { samples, .. }) in segments.iter().enumerate() {
            for start in (0..samples.len()).step_by(per_batch) {
                let range = start..samples.len().min(start + per_batch);
                for (side, facing) in FACINGS.into_iter().enumerate() {
                    meter.spend(
                        4 * (self.walkers.len() + self.plan.setting.terrain.pieces.len()) as u64,
                    )?;
                    let near = Surroundings::new(self, bounds(&samples[range.clone()]), facing);
                    // Paid for now, so that a crowded scene is refused before it fills the memory.
                    meter.spend(near.steps_per_block(range.len()))?;
                    steps += near.steps_per_block(range.len());
                    batches.push((near, index, side, range.clone()));
                }
            }
        }
        let blocks = (EFFORT.0 / steps.max(1)).clamp(1, EFFORT.1);
        let dice = &mut dice(SEED);
        for block in 1..=blocks {
            for (near, index, side, range) in &mut batches {
                let Segment { samples, totals, .. } = &mut segments[*index];
                near.run_block(&samples[range.clone()], &mut totals[*side][range.clone()], dice);
                near.world.bodies = Vec::new();
            }
            if block == 1 || block == blocks {
                colour(segments.iter().map(|segment| segment.strip(block)).collect());
            }
        }
        let (best, sniping) = self.choose(&segments, &meter)?;
        Ok(Survey { best, sniping })
    }

    /// Every floor, cut at each pixel where it turns safe or unsafe, and the step between samples.
    fn segments(&self, meter: &Meter) -> Result<(Vec<Segment>, usize)> {
        let paths = self.floors.paths();
        let widths = paths.iter().map(|path| (path.right - path.left) as usize + 1);
        let positions = widths.fold(0, usize::saturating_add);
        check_limit("the floors", positions, limits::POSITIONS, "places to stand")?;
        let step = (positions / SAMPLES).max(FINEST_STEP);
        let mut segments = Vec::new();
        for places in paths.iter().map(|path| path.places()) {
            let mut safety = Vec::new();
            for batch in places.chunks(BATCH_WIDTH) {
                meter.spend(self.walkers.len() as u64)?;
                let area = bounds(batch).grown(PLAYER_BOX.width(), PLAYER_BOX.height());
                let near: Vec<_> =
                    self.living().filter(|(_, walker)| walker.range.meets(area)).collect();
                for &feet in batch {
                    let mut touches = near.iter().map(|(_, walker)| walker.can_touch(feet, meter));
                    safety.push(touches.find(|touch| *touch != Ok(false)).transpose()?.is_none());
                }
            }
            let mut rest = &places[..];
            for run in safety.chunk_by(|a, b| a == b) {
                let own;
                (own, rest) = rest.split_at(run.len());
                segments.push(Segment::new(own, run[0], step));
            }
        }
        Ok((segments, step))
    }
}
