//! Hit boxes, and where they have been.

use crate::common::picture::palette::{ATTACK, CUT, TERRAIN};
use crate::common::picture::{Color, Mark, Painter, Px, Stroke};
use crate::lab::Replay;
use crate::lab::engine::LiveBox;
use crate::lab::geometry::Solid;
use crate::lab::scene::Kind;

/// How many earlier ticks leave a trail.
const TRAIL_TICKS: usize = 8;
/// A sweep's steps are joined into this many pieces at most, for drawing.
const TRAIL_PIECES: usize = 12;
/// Past this many pieces, the older ticks leave no trail.
const MOST_PIECES: usize = 1_500;

impl Painter {
    /// One polygon that goes round each in turn, so that where they overlap is no brighter.
    fn union(&mut self, solids: &[Solid], fill: Color) {
        let mut corners: Vec<Px> = Vec::new();
        for solid in solids {
            let ring = self.ring(solid);
            let home = corners.first().copied().unwrap_or(ring[0]);
            corners.extend(ring.iter().copied().chain([ring[0], home]));
        }
        self.marks.push(Mark::Polygon { corners, fill: Some(fill), stroke: None });
    }

    pub(super) fn trails(&mut self, replay: &Replay, tick: usize) {
        let mut swept = [Vec::new(), Vec::new()];
        let mut pieces = 0;
        let fits = |&past: &usize| {
            let coverages = replay.placed_ticks[past].boxes.iter().map(|live| &live.coverage);
            pieces += coverages
                .map(|coverage| coverage.covered.len().min(TRAIL_PIECES * coverage.pose.len()))
                .sum::<usize>();
            pieces <= MOST_PIECES
        };
        for past in (tick.saturating_sub(TRAIL_TICKS)..=tick).rev().take_while(fits) {
            for live in replay.placed_ticks[past]
                .boxes
                .iter()
                .filter(|live| live.hit_box(&replay.scene).kind().can_hit())
            {
                let covered = &live.coverage.covered;
                let shapes = live.coverage.pose.len().max(1);
                if **covered == live.coverage.pose {
                    self.solids(covered.iter(), None, Some(Stroke::solid(ATTACK.faded(45), 1.0)));
                    continue;
                }
                for shape in 0..shapes {
                    let steps: Vec<_> = covered.iter().skip(shape).step_by(shapes).collect();
                    let chunks = steps.chunks(steps.len().div_ceil(TRAIL_PIECES).max(1));
                    swept[usize::from(past == tick)]
                        .extend(chunks.map(|chunk| chunk[0].joined(chunk[chunk.len() - 1], 0)));
                }
            }
        }
        // A disc that turns on the spot gives the same piece again and again.
        swept.iter_mut().for_each(Vec::dedup);
        for (pieces, opacity) in swept.iter().zip([13, 28]).filter(|(pieces, _)| !pieces.is_empty())
        {
            self.union(pieces, ATTACK.faded(opacity));
        }
    }

    pub(super) fn hit_box(&mut self, live: &LiveBox, kind: Kind) {
        if kind == Kind::Proximity
            && let Some(bounds) = live.coverage.bounds()
        {
            let height = self.camera.viewport.height;
            let edges = [bounds.low, bounds.high]
                .map(|edge| [0.0, height].map(|y| Px::new(self.at(edge).x, y)).into());
            return self.lines(edges.into(), Stroke::dashed(CUT.faded(55), 1.0));
        }
        let color = if kind == Kind::Reflect { TERRAIN } else { ATTACK };
        let is_ray = live.shot.is_none() && live.coverage.flight.is_some();
        let solids = if is_ray { &*live.coverage.covered } else { &live.coverage.pose };
        self.solids(solids, Some(color.faded(28)), Some(Stroke::solid(color, 2.0)));
    }
}
