//! Hits per attack along every floor.

use super::meter::{Meter, SURVEY_STEPS};
use super::moments::{Surroundings, dice};
use super::profile::Profile;
use super::segment::{FACINGS, Strip, Walkway};
use super::{Patrols, Survey};
use crate::common::Result;

const SEED: u64 = 1;
/// About how many places are sampled, however much floor there is.
const SAMPLES: usize = 1_000;
/// Pixels between samples on a small map.
const FINEST_STEP: usize = 12;
/// Pixels across the samples that share their surroundings and their moments.
const BATCH_WIDTH: usize = 300;
/// The steps that the sampling aims to take, and the most blocks that it takes.
const EFFORT: (u64, u64) = (60_000_000, 16);

impl Patrols {
    /// Finds the best places that a player can get to, and the best of those that are safe.
    ///
    /// # Errors
    /// If the floors hold more than [`POSITIONS`](crate::limits::POSITIONS) places, or the scene is
    /// far too crowded.
    pub fn survey(&self) -> Result<Survey> {
        self.survey_in_stages(|_| {})
    }

    /// Makes the survey, and calls `colour` twice: at once with a rough colouring of the floors, and
    /// then with the finished one.
    #[doc(hidden)]
    pub fn survey_in_stages(&self, mut colour: impl FnMut(Vec<Strip>)) -> Result<Survey> {
        let meter = &Meter::allowing(SURVEY_STEPS);
        let ground = self.ground()?;
        let walkways = self.walkways(ground, meter)?;
        let positions: usize = walkways.iter().map(|walkway| walkway.places.len()).sum();
        let step = (positions / SAMPLES).max(FINEST_STEP);
        let segments = walkways.iter().flat_map(Walkway::segments);
        let mut profiles: Vec<_> = segments.map(|segment| Profile::new(segment, step)).collect();
        let mut batches = Vec::new();
        let mut steps = 0;
        let per_batch = (BATCH_WIDTH / step).max(2);
        for (index, profile) in profiles.iter().enumerate() {
            let feet: Vec<_> =
                (0..profile.samples.len()).map(|sample| profile.feet(sample)).collect();
            for (start, places) in (0..).step_by(per_batch).zip(feet.chunks(per_batch)) {
                for (side, facing) in FACINGS.into_iter().enumerate() {
                    meter.spend(4 * (self.walkers.len() + self.scenario.terrain.len()) as u64)?;
                    let near = Surroundings::new(self, places, facing);
                    // Paid for now, so that a crowded scene is refused before it fills the memory.
                    meter.spend(near.steps_per_block(places.len()))?;
                    steps += near.steps_per_block(places.len());
                    batches.push((near, places.to_vec(), index, side, start));
                }
            }
        }
        let blocks = (EFFORT.0 / steps.max(1)).clamp(1, EFFORT.1);
        let dice = &mut dice(SEED);
        for block in 1..=blocks {
            for (near, places, index, side, start) in &mut batches {
                let totals = &mut profiles[*index].totals[*side][*start..];
                near.run_block(places, dice, |place, _| totals[place] += 1);
            }
            profiles.iter_mut().for_each(|profile| profile.blocks += 1);
            if block == 1 || block == blocks {
                colour(profiles.iter().map(Profile::strip).chain(ground.closed_strips()).collect());
            }
        }
        drop(batches);
        let mut survey = self.choose(&profiles, meter)?;
        self.give_directions(&mut survey)?;
        Ok(survey)
    }
}
