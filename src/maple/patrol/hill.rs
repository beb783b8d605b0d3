//! A length of floor that the first sample found promising, and the second sample of it.

use super::Patrols;
use super::ground::MARGIN;
use super::meter::Meter;
use super::moments::Comparison;
use super::profile::Profile;
use super::segment::{FACINGS, spaced};
use crate::common::Result;
use crate::maple::geometry::Facing;

/// A hill runs on while the first sample has this share of the hits at its top.
const FOOT: f64 = 0.6;
/// About how many places on a hill the second sample tries.
const PLACES: usize = 12;
pub(super) const SECOND_SAMPLE: Comparison =
    Comparison { seed: 2, enough_hits: 600, blocks: (12, 48) };

#[derive(Clone, Copy)]
pub(super) struct Hill<'a> {
    pub profile: &'a Profile<'a>,
    /// An index into [`FACINGS`].
    pub side: usize,
    /// These three are indexes into the profile's samples.
    pub top: usize,
    first: usize,
    last: usize,
}

impl<'a> Hill<'a> {
    /// Those of one profile, which do not overlap unless they face different ways.
    pub fn all(profile: &'a Profile<'a>) -> Vec<Self> {
        let mut hills = Vec::new();
        if profile.segment.stops().is_empty() {
            return hills;
        }
        for (side, totals) in profile.totals.iter().enumerate() {
            let mut left = totals.clone();
            while let Some(top) =
                (0..left.len()).max_by_key(|&top| left[top]).filter(|&top| left[top] > 0)
            {
                let is_high = |total: &&u32| f64::from(**total) >= FOOT * f64::from(left[top]);
                let first = top - left[..top].iter().rev().take_while(is_high).count();
                let last = top + left[top + 1..].iter().take_while(is_high).count();
                left[first..=last].fill(0);
                hills.push(Self { profile, side, top, first, last });
            }
        }
        hills
    }

    pub fn facing(&self) -> Facing {
        FACINGS[self.side]
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.profile.samples[self.last] - self.profile.samples[self.first]
    }

    /// Per attack at its top, by the first sample.
    pub fn rough_hits(&self) -> f64 {
        self.profile.hits(self.side, self.top)
    }

    /// The places to try, as rising indexes into the walkway's. They run to the samples beside it.
    fn places(&self) -> Vec<usize> {
        let samples = &self.profile.samples;
        let first = samples[self.first.saturating_sub(1)];
        let last = samples[(self.last + 1).min(samples.len() - 1)];
        let mut places = spaced(first, last, ((last - first) / PLACES).max(MARGIN));
        places.push(samples[self.top]);
        places.sort_unstable();
        places.dedup();
        places
    }
}

impl Patrols {
    /// Places along a hill, as indexes into its walkway's, each with the hits per attack that a
    /// player who stops there can count on.
    pub(super) fn measure(&self, hill: &Hill, meter: &Meter) -> Result<Vec<(usize, f64)>> {
        let inner = hill.places();
        let indexes =
            [&[inner[0] - MARGIN], &inner[..], &[inner[inner.len() - 1] + MARGIN]].concat();
        let walkway = hill.profile.segment.walkway;
        let places: Vec<_> = indexes.iter().map(|&index| walkway.places[index]).collect();
        let hits = self.compare(&places, hill.facing(), SECOND_SAMPLE, meter)?;
        // Between two places that were tried, the hits are taken to change evenly.
        let towards = |own: usize, other: usize| {
            let share = MARGIN as f64 / indexes[own].abs_diff(indexes[other]).max(MARGIN) as f64;
            hits[own] + share * (hits[other] - hits[own]).min(0.0)
        };
        let counted_on =
            |own: usize| (indexes[own], towards(own, own - 1).min(towards(own, own + 1)));
        Ok((1..=inner.len()).map(counted_on).collect())
    }
}
