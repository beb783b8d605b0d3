//! Lengths of floor that are all as safe as each other.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Patrols;
use super::access::Access;
use super::floors::Path;
use super::ground::{Ground, MARGIN, worst_nearby};
use super::meter::Meter;
use super::threat::Threats;
use crate::common::Result;
use crate::maple::geometry::{Facing, Point};

pub(super) const FACINGS: [Facing; 2] = [Facing::Left, Facing::Right];

/// A length of joined floor that is all safe or all unsafe, as a map is coloured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    pub safe: bool,
    /// A player can get to it. If not, it is not searched, and its samples are only its corners.
    pub reachable: bool,
    /// From left to right, with the hundredths of a hit per attack when facing the better way.
    pub samples: Vec<(Point, u32)>,
}

impl Ground {
    pub fn closed_strips(&self) -> Vec<Strip> {
        let strip = |path: &Path| {
            let samples = path.outline().into_iter().map(|feet| (feet, 0)).collect();
            Strip { safe: false, reachable: false, samples }
        };
        // A sliver is no floor to a player, and often lies on one that they can get to.
        self.closed
            .iter()
            .filter(|path| path.right - path.left > MARGIN as i32)
            .map(strip)
            .collect()
    }
}

/// A path that can be got to, pixel by pixel.
pub(super) struct Walkway<'a> {
    pub path: &'a Path,
    pub access: Access,
    /// The feet at every x.
    pub places: Vec<Point>,
    /// For a player who means to stop at each.
    threats: Vec<Threats>,
}

/// A length of a walkway that is all within touch of a monster, or else has the same threats.
#[derive(Clone)]
pub(super) struct Segment<'a> {
    pub walkway: &'a Walkway<'a>,
    /// How many threats it has, unless it is within touch.
    pub threats: Option<u32>,
    /// Indexes into the walkway's places.
    pub range: Range<usize>,
}

impl Patrols {
    pub(super) fn walkways<'a>(
        &self,
        ground: &'a Ground,
        meter: &Meter,
    ) -> Result<Vec<Walkway<'a>>> {
        let walkway = |(path, access): &'a (Path, Access)| {
            let places = path.places();
            let threats = worst_nearby(&self.threats_along(&places, meter)?, Threats::union);
            Ok(Walkway { path, access: *access, places, threats })
        };
        ground.open.iter().map(walkway).collect()
    }
}

impl Walkway<'_> {
    pub fn segments(&self) -> Vec<Segment<'_>> {
        let is_touched = |threats: &Threats| threats.count_out_of_touch().is_none();
        let mut segments = Vec::new();
        let mut start = 0;
        for run in self.threats.chunk_by(|a, b| a == b || is_touched(a) && is_touched(b)) {
            let range = start..start + run.len();
            start = range.end;
            segments.push(Segment { walkway: self, threats: run[0].count_out_of_touch(), range });
        }
        segments
    }

    /// The places that a player who means to stop at this one may stop in.
    pub fn span(&self, index: usize) -> &[Point] {
        &self.places[index - MARGIN..=index + MARGIN]
    }
}

impl Segment<'_> {
    /// The part that a player can stop in, which may be empty.
    pub fn stops(&self) -> Range<usize> {
        let last = self.walkway.places.len().saturating_sub(MARGIN);
        self.range.start.max(MARGIN)..self.range.end.min(last)
    }
}

/// From `first` to `last`, with both among them, and evenly spaced at most `step` apart.
pub(super) fn spaced(first: usize, last: usize, step: usize) -> Vec<usize> {
    let gaps = (last - first).div_ceil(step);
    (0..=gaps).map(|gap| first + gap * (last - first) / gaps.max(1)).collect()
}
