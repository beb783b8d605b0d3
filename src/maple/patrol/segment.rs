//! The lengths of floor that a survey samples.

use serde::{Deserialize, Serialize};

use super::moments::BLOCK;
use crate::maple::geometry::{Facing, Point, Rect};

pub(super) const FACINGS: [Facing; 2] = [Facing::Left, Facing::Right];

/// A length of joined floor that is all safe or all unsafe, as a map is coloured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    pub safe: bool,
    /// From left to right, with the hundredths of a hit per attack when facing the better way.
    pub samples: Vec<(Point, u32)>,
}

/// A length of joined floor that is all safe or all unsafe, while it is being sampled.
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
    pub fn new(places: &[Point], safe: bool, step: usize) -> Self {
        let width = places.len() - 1;
        let gaps = (places.len() - 1).div_ceil(step);
        let samples: Vec<_> = (0..=gaps).map(|index| places[index * width / gaps.max(1)]).collect();
        Self {
            safe,
            places: places.to_vec(),
            totals: FACINGS.map(|_| vec![0; samples.len()]),
            samples,
        }
    }

    pub fn strip(&self, blocks: u64) -> Strip {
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
