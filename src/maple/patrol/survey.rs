//! Hits per attack along every floor.

use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::moments::{BLOCK, Surroundings, dice};
use super::{Patrols, Place};
use crate::common::{Result, check_limit, limits};
use crate::maple::geometry::{Facing, Point, Rect};
use crate::maple::targeting::PLAYER_BOX;

const SEED: u64 = 1;
pub(super) const FACINGS: [Facing; 2] = [Facing::Left, Facing::Right];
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
    /// The same among places that are safe and reach someone.
    pub sniping: Vec<Place>,
}

impl Survey {
    /// Each place once, the best and then the sniping spots, as a map numbers them.
    #[doc(hidden)]
    pub fn pins(&self) -> Vec<Place> {
        crate::common::text::distinct(self.best.iter().chain(&self.sniping).cloned())
    }
}

/// A length of joined floor that is all safe or all unsafe, as a map is coloured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    pub safe: bool,
    /// From left to right, with the hundredths of a hit per attack when facing the better way.
    pub samples: Vec<(Point, u32)>,
}

/// The same while it is being sampled.
pub(super) struct Segment {
    pub safe: bool,
    /// The feet at every x.
    pub places: Vec<Point>,
    /// Some of those, with both ends among them.
    pub samples: Vec<Point>,
    /// For each of [`FACINGS`], the hits from each sample over all moments so far.
    pub totals: [Vec<u32>; 2],
}

impl Segment {
    fn new(places: &[Point], safe: bool, step: usize) -> Self {
        let (width, gaps) = (places.len() - 1, (places.len() - 1).div_ceil(step));
        let samples: Vec<_> = (0..=gaps).map(|index| places[index * width / gaps.max(1)]).collect();
        Self {
            safe,
            places: places.to_vec(),
            totals: FACINGS.map(|_| vec![0; samples.len()]),
            samples,
        }
    }

    fn strip(&self, blocks: u64) -> Strip {
        let hundredths = |index: usize| {
            let total = self.totals[0][index].max(self.totals[1][index]);
            (100 * total).div_ceil(blocks as u32 * BLOCK as u32)
        };
        let samples = self.samples.iter().enumerate();
        Strip {
            safe: self.safe,
            samples: samples.map(|(index, &feet)| (feet, hundredths(index))).collect(),
        }
    }
}

pub(super) fn bounds(places: &[Point]) -> Rect {
    Rect::around(places.iter().map(|&feet| Rect::spanning(feet, feet)))
        .unwrap_or(Rect::new(0, 0, 0, 0))
}

impl Patrols {
    /// Finds the best places on any floor, and the best of those that are safe.
    ///
    /// # Errors
    /// If the floors hold more than [`limits::POSITIONS`] places, or the scene is far too crowded.
    pub fn survey(&self) -> Result<Survey> {
        self.survey_in_stages(|_| {})
    }

    /// The same, calling `colour` with a rough colouring at once, and later with the finished one.
    #[doc(hidden)]
    pub fn survey_in_stages(&self, mut colour: impl FnMut(Vec<Strip>)) -> Result<Survey> {
        let meter = Meter::allowing(MOST_STEPS);
        let (mut segments, step) = self.segments(&meter)?;
        let (mut batches, mut steps) = (Vec::new(), 0);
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
        let (blocks, dice) = ((EFFORT.0 / steps.max(1)).clamp(1, EFFORT.1), &mut dice(SEED));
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
        self.choose(&segments, &meter)
    }

    /// Every floor, cut at each pixel where it turns safe or unsafe, and the step between samples.
    fn segments(&self, meter: &Meter) -> Result<(Vec<Segment>, usize)> {
        let paths = self.floors.paths();
        let widths = paths.iter().map(|path| (path.right - path.left) as usize + 1);
        let positions = widths.fold(0, usize::saturating_add);
        check_limit("the floors", positions, limits::POSITIONS, "places to stand")?;
        let (step, mut segments) = ((positions / SAMPLES).max(FINEST_STEP), Vec::new());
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
