//! What stands still: the terrain, and the places to stand along it.

use crate::common::picture::palette::{BACKGROUND, CUT, MONSTER, PORTAL, ROPE, TERRAIN, WHITE};
use crate::common::picture::{Mark, Painter, Px, PxRect, Stroke};
use crate::maple::Scenario;
use crate::maple::analysis::{Spots, feet_on};
use crate::maple::geometry::{Facing, Point, Rect};
use crate::maple::targeting::{Piece, PieceKind};

/// Past this many pieces in view the shading of their solid side is a blur, and slow to draw.
const MOST_SHADED: usize = 600;
/// Corners in one stroke. A longer one covers so much of the screen that it is slower.
const LONGEST_CHAIN: usize = 24;

/// Where a monster walks.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// Its ends and its corners.
    pub outline: Vec<Point>,
    pub has_handles: bool,
}

impl Painter {
    /// Each piece is a line, with a band along whichever side is solid.
    pub(super) fn terrain(&mut self, pieces: &[Piece], opacity: u8) {
        let (mut edges, mut bands) = (Vec::<Vec<Px>>::new(), Vec::new());
        let depth = (self.camera.scale * 4.0).min(8.0);
        let visible = self.camera.visible();
        for piece in pieces.iter().filter(|piece| piece.bounds().touches(visible)) {
            let (a, b) = piece.ends();
            let (a, b) = (self.camera.point(a), self.camera.point(b));
            let is_wall = piece.kind == PieceKind::Wall;
            let inwards = if is_wall { 0.0 } else { depth / 2.0 / a.distance(b).max(0.01) };
            let solid_side = |point: Px| point.moved((a.y - b.y) * inwards, (b.x - a.x) * inwards);
            if piece.kind == PieceKind::Wall {
                self.labels.avoided.push(self.camera.frame(piece.bounds()).grown(3.0));
            }
            // A chain is one stroke, which joins cleanly and is quicker to draw.
            match edges
                .last_mut()
                .filter(|chain| chain.len() < LONGEST_CHAIN && chain.last() == Some(&a))
            {
                Some(chain) => chain.push(b),
                None => edges.push(vec![a, b]),
            }
            bands.push(vec![solid_side(a), solid_side(b)]);
        }
        let crowded = bands.len() > MOST_SHADED;
        if !crowded {
            self.lines(bands, Stroke::solid(TERRAIN.faded(24), depth));
        }
        self.lines(edges, Stroke::solid(TERRAIN.faded(opacity), if crowded { 1.0 } else { 2.0 }));
    }

    /// Ropes, ladders and portals. Their widths are no game figures.
    pub(super) fn landmarks(&mut self, scenario: &Scenario) {
        let (camera, mut runs) = (self.camera, Vec::new());
        for rope in scenario.ropes.iter().filter(|rope| self.sees(rope.bounds().grown(20, 0))) {
            let frame = camera.frame(rope.bounds());
            let half = if rope.ladder { (camera.scale * 12.0).max(2.0) } else { 0.0 };
            runs.extend(
                [-half, half]
                    .map(|side| [0.0, 1.0].map(|down| frame.at(0.0, down).moved(side, 0.0)).into()),
            );
            let rungs =
                if rope.ladder { (frame.height / (2.0 * half)).min(200.0) as u32 } else { 0 };
            for rung in
                (0..rungs).map(|rung| frame.at(0.0, (f64::from(rung) + 0.5) / f64::from(rungs)))
            {
                runs.push(vec![rung.moved(-half, 0.0), rung.moved(half, 0.0)]);
            }
        }
        self.lines(runs, Stroke::solid(ROPE.faded(80), (camera.scale * 3.0).clamp(1.0, 3.0)));
        for foot in &scenario.portals {
            for frame in self.frames([Rect::new(-24, -84, 24, 0).moved(foot.x, foot.y)]) {
                let inner = frame.grown(-(frame.width / 8.0).max(1.0));
                for (frame, fill) in [(frame, PORTAL.faded(55)), (inner, BACKGROUND.faded(75))] {
                    self.marks.push(Mark::Rounded { frame, radius: frame.width / 2.0, fill });
                }
            }
        }
    }

    /// A band along each beat, with a post at each end.
    pub(super) fn beats(&mut self, beats: &[Beat]) {
        for Beat { outline, has_handles } in beats {
            let points: Vec<_> = outline.iter().map(|&feet| self.camera.point(feet)).collect();
            let ends = [points[0], points[points.len() - 1]];
            let band = points.iter().map(|at| at.moved(0.0, -4.0)).collect();
            self.lines(
                vec![band],
                Stroke::solid(MONSTER.faded(if *has_handles { 45 } else { 16 }), 8.0),
            );
            let posts = ends.map(|end| vec![end, end.moved(0.0, -14.0)]);
            self.lines(posts.into(), Stroke::solid(MONSTER.faded(70), 2.0));
            if *has_handles {
                self.fill(ends.map(|end| PxRect::around(end, 10.0, 10.0)).into(), WHITE);
            }
        }
    }

    /// Two lanes under each floor: facing right, and then facing left. More hits are brighter.
    pub(super) fn spots(&mut self, spots: &Spots) {
        for hits in 1..=spots.best {
            let mut runs = Vec::new();
            for stretch in spots.stretches.iter().filter(|stretch| stretch.hits == hits) {
                let lane = if stretch.facing == Facing::Right { 6.0 } else { 13.0 };
                for &run in
                    stretch.runs.iter().filter(|run| self.sees(Rect::spanning(run.0, run.1)))
                {
                    let half = (self.camera.scale / 2.0).max(0.5);
                    let end = |x, shift| self.camera.point(feet_on(run, x)).moved(shift, lane);
                    runs.push(vec![end(run.2, -half), end(run.3, half)]);
                }
            }
            let opacity = if hits == spots.best { 100 } else { 18 + 42 * hits / spots.best };
            self.lines(runs, Stroke::solid(CUT.faded(opacity as u8), 5.0));
        }
        let best = spots.stretches.iter().take_while(|stretch| stretch.hits == spots.best).take(8);
        for stretch in best {
            let text = if stretch.facing == Facing::Right {
                format!("hits {} ›", stretch.hits)
            } else {
                format!("‹ hits {}", stretch.hits)
            };
            let at = self.camera.point(stretch.middle().feet);
            self.labels.plain(&text, CUT, &[at.moved(0.0, 27.0), at.moved(0.0, 45.0)]);
        }
    }
}
