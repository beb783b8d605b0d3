//! From a survey's samples to a few distinct places.
//!
//! The best of many noisy samples is mostly a lucky one. So the survey only makes a shortlist, a
//! second sample picks from it, and the figures that are shown come from a third.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::moments::{Surroundings, dice};
use super::segment::{FACINGS, Segment, bounds};
use super::{Outlook, Patrols};
use crate::common::Result;
use crate::maple::geometry::{Facing, Point, Rect, Stance};

const SEED: u64 = 2;
const SHORTLISTED: usize = 7;
const LISTED: usize = 3;
/// The blocks of the second sample.
const BLOCKS: u64 = 40;
/// A stretch has at least this percent of the hits of its best place.
const NEARLY_AS_GOOD: u32 = 93;
/// Pixels across and down within which two stretches are one place to a player.
const SAME_PLACE: (i32, i32) = (160, 50);

/// A good stretch of floor. Its figures are for the place `at`, and the rest is nearly as good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The feet at its left end.
    pub from: Point,
    /// The feet at its right end, which is included.
    pub to: Point,
    /// The feet at its best place.
    pub at: Point,
    /// The way to face.
    pub facing: Facing,
    /// Facing the other way is nearly as good.
    pub either_way: bool,
    /// The mean number of monsters that one attack hits.
    pub expected_hits: f64,
    /// The standard error of `expected_hits`, which is 0 if that is exact.
    pub error: f64,
    /// How many of the monsters could be hit, each by itself, from somewhere on its beat.
    pub reaches: usize,
    /// No monster can walk into the player, anywhere on the stretch.
    pub safe: bool,
    /// Words that find it in the game. They may improve.
    pub directions: String,
}

impl Place {
    /// How to stand there.
    pub fn stance(&self) -> Stance {
        Stance::at(self.at, self.facing)
    }
}

/// A sample that is the best around, and the stretch that it lies in.
struct Peak<'a> {
    segment: &'a Segment,
    /// An index into [`FACINGS`].
    side: usize,
    /// These three are indexes into the segment's samples.
    top: usize,
    first: usize,
    last: usize,
}

impl Peak<'_> {
    fn area(&self) -> Rect {
        bounds(&self.segment.samples[self.first..=self.last])
    }

    /// The middle of the stretch, which forgives the most error, and then the places around the top.
    fn finalists(&self) -> Vec<Point> {
        let Segment { samples, places, .. } = self.segment;
        let x = |index: usize| samples[index.min(samples.len() - 1)].x;
        let (before, top, after) = (x(self.top.saturating_sub(1)), x(self.top), x(self.top + 1));
        let middle = x(self.first).midpoint(x(self.last));
        let xs = [middle, top, before.midpoint(top), top.midpoint(after), before, after];
        xs.map(|x| places[(x - places[0].x) as usize]).into()
    }
}

fn shortlist(segments: &[Segment], safe: bool) -> Vec<Peak<'_>> {
    let mut samples = Vec::new();
    for segment in segments.iter().filter(|segment| segment.safe == safe) {
        for (side, totals) in segment.totals.iter().enumerate() {
            samples
                .extend(totals.iter().enumerate().map(|(top, &total)| (total, segment, side, top)));
        }
    }
    samples.retain(|&(total, ..)| total > 0);
    samples.sort_by_key(|&(total, ..)| Reverse(total));
    let mut peaks = Vec::new();
    let mut taken = Vec::<Rect>::new();
    for (total, segment, side, top) in samples {
        if peaks.len() == SHORTLISTED
            || taken.iter().any(|area| area.contains(segment.samples[top]))
        {
            continue;
        }
        let is_good = |other: &&u32| 100 * **other >= NEARLY_AS_GOOD * total;
        let (left, right) = segment.totals[side].split_at(top);
        let first = top - left.iter().rev().take_while(is_good).count();
        let last = top + right.iter().take_while(is_good).count() - 1;
        let peak = peaks.push_mut(Peak { segment, side, top, first, last });
        taken.push(peak.area().grown(SAME_PLACE.0, SAME_PLACE.1));
    }
    peaks
}

impl Patrols {
    /// The best places of all, and the best safe ones.
    pub(super) fn choose(
        &self,
        segments: &[Segment],
        meter: &Meter,
    ) -> Result<(Vec<Place>, Vec<Place>)> {
        let sniping = self.best_of_kind(segments, true, meter)?;
        let mut best = [sniping.clone(), self.best_of_kind(segments, false, meter)?].concat();
        best.sort_by_key(|&(total, _)| Reverse(total));
        let listed = |tried: Vec<(u32, Place)>| {
            let mut places: Vec<_> =
                tried.into_iter().take(LISTED).map(|(_, place)| place).collect();
            places.sort_by(|a, b| b.expected_hits.total_cmp(&a.expected_hits));
            places
        };
        Ok((listed(best), listed(sniping)))
    }

    /// The best places that are safe, or that are not, each with its hits in the second sample.
    fn best_of_kind(
        &self,
        segments: &[Segment],
        safe: bool,
        meter: &Meter,
    ) -> Result<Vec<(u32, Place)>> {
        let mut tried = Vec::new();
        for peak in shortlist(segments, safe) {
            let finalists = peak.finalists();
            let totals = self.try_again(&finalists, FACINGS[peak.side], meter)?;
            let most = totals.iter().copied().max().unwrap_or(0);
            let index = totals.iter().position(|&total| 100 * total >= 99 * most).unwrap_or(0);
            tried.push((totals[index], finalists[index], peak));
        }
        tried.sort_by_key(|&(total, ..)| Reverse(total));
        let mut places = Vec::new();
        for (total, at, Peak { segment, side, first, last, .. }) in tried.into_iter().take(LISTED) {
            let facing = FACINGS[side];
            let Outlook { expected_hits, error, reaches, safe } =
                self.outlook(Stance::at(at, facing))?;
            let turned = self.try_again(&[at], facing.turned(), meter)?[0];
            places.push((
                total,
                Place {
                    from: std::cmp::min_by_key(segment.samples[first], at, |feet| feet.x),
                    to: std::cmp::max_by_key(segment.samples[last], at, |feet| feet.x),
                    either_way: 100 * turned >= NEARLY_AS_GOOD * total,
                    directions: self.directions(at),
                    at,
                    facing,
                    expected_hits,
                    error,
                    reaches,
                    safe,
                },
            ));
        }
        places.retain(|(_, place)| place.expected_hits > 0.0 && (place.reaches > 0 || !safe));
        Ok(places)
    }

    /// The total hits from each of these places in the second sample.
    fn try_again(&self, places: &[Point], facing: Facing, meter: &Meter) -> Result<Vec<u32>> {
        let mut near = Surroundings::new(self, bounds(places), facing);
        meter.spend(BLOCKS * near.steps_per_block(places.len()))?;
        let mut totals = vec![0; places.len()];
        let dice = &mut dice(SEED);
        for _ in 0..BLOCKS {
            near.run_block(places, &mut totals, dice);
        }
        Ok(totals)
    }
}
