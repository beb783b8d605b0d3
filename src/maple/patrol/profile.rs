//! The first, rough sample of the hits along a segment.

use super::moments::BLOCK;
use super::segment::{FACINGS, Segment, Strip, spaced};
use crate::maple::geometry::Point;

pub(super) struct Profile<'a> {
    pub segment: Segment<'a>,
    /// Indexes into the walkway's places. They can be stopped in, if any in the segment can.
    pub samples: Vec<usize>,
    /// For each of [`FACINGS`], the hits from each sample over all the blocks.
    pub totals: [Vec<u32>; 2],
    /// How many blocks have been run.
    pub blocks: u32,
}

impl<'a> Profile<'a> {
    pub fn new(segment: Segment<'a>, step: usize) -> Self {
        let stops = segment.stops();
        let samples = if stops.is_empty() {
            vec![segment.range.start.midpoint(segment.range.end - 1)]
        } else {
            spaced(stops.start, stops.end - 1, step)
        };
        Self { totals: FACINGS.map(|_| vec![0; samples.len()]), blocks: 0, segment, samples }
    }

    pub fn feet(&self, sample: usize) -> Point {
        self.segment.walkway.places[self.samples[sample]]
    }

    /// Per attack, facing one of [`FACINGS`].
    pub fn hits(&self, side: usize, sample: usize) -> f64 {
        f64::from(self.totals[side][sample]) / f64::from(self.blocks * BLOCK as u32)
    }

    /// Per attack, facing the better way.
    pub fn most_hits(&self, sample: usize) -> f64 {
        self.hits(0, sample).max(self.hits(1, sample))
    }

    /// The first and last samples colour the floor as far as the segment's ends.
    pub fn strip(&self) -> Strip {
        let Segment { walkway, threats, range } = &self.segment;
        let hundredths = |sample: usize| (100.0 * self.most_hits(sample)).ceil() as u32;
        let mut samples = vec![(walkway.places[range.start], hundredths(0))];
        samples
            .extend((0..self.samples.len()).map(|sample| (self.feet(sample), hundredths(sample))));
        samples.push((walkway.places[range.end - 1], hundredths(self.samples.len() - 1)));
        samples.dedup();
        Strip { safe: *threats == Some(0), reachable: true, samples }
    }
}
