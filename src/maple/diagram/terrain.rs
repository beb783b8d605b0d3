//! The terrain, and what is marked along it: beats, and places to stand.

use crate::common::picture::palette::{
    BACKGROUND, CUT, GROUND, MONSTER, PORTAL, ROPE, STONE, WHITE,
};
use crate::common::picture::{Mark, Painter, Px, PxRect, Stroke};
use crate::maple::Scenario;
use crate::maple::geometry::{Facing, Point, Rect};
use crate::maple::patrol::{Lane, StillSurvey, Strip};
use crate::maple::targeting::{Piece, PieceKind};

/// Past this many pieces in view the shading of their solid side is a blur, and slow to draw.
const MOST_SHADED: usize = 600;
/// Pixels of ground that are drawn under a floor. It is no game figure.
const SLAB: f64 = 24.0;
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
    /// Each piece is a line, with a slab along whichever side is solid.
    pub(super) fn terrain(&mut self, pieces: &[Piece], opacity: u8) {
        let mut edges = Vec::<Vec<Px>>::new();
        let mut slabs = Vec::new();
        let mut walls = Vec::new();
        let depth = (self.camera.scale * SLAB).clamp(3.0, 60.0);
        let visible = self.camera.visible();
        for piece in
            pieces.iter().filter(|piece| piece.bounds().grown(10, SLAB as i32).touches(visible))
        {
            let (a, b) = piece.ends();
            let (a, b) = (self.camera.point(a), self.camera.point(b));
            if piece.kind == PieceKind::Wall {
                walls.push(PxRect::spanning(a, b));
                continue;
            }
            // A floor's slab hangs straight down, so that those of a slope join up.
            let (dx, dy) = if a.x == b.x {
                (depth / 2.0 * (a.y - b.y).signum(), 0.0)
            } else {
                (0.0, depth * (b.x - a.x).signum())
            };
            match edges
                .last_mut()
                .filter(|chain| chain.len() < LONGEST_CHAIN && chain.last() == Some(&a))
            {
                // A chain is one stroke, which joins cleanly and is quicker to draw.
                Some(chain) => chain.push(b),
                None => edges.push(vec![a, b]),
            }
            slabs.push(vec![a, b, b.moved(dx, dy), a.moved(dx, dy)]);
        }
        let crowded = slabs.len() + walls.len() > MOST_SHADED;
        if !crowded {
            self.marks.extend(slabs.into_iter().map(|corners| Mark::Polygon {
                corners,
                fill: Some(GROUND),
                stroke: None,
            }));
        }
        for wall in walls {
            if crowded {
                edges.push(vec![wall.at(0.0, 0.0), wall.at(0.0, 1.0)]);
            } else {
                self.wall(wall, (depth / 2.0).max(8.0));
            }
        }
        // With no slab under it, a faint edge would look like a floor that has been dimmed.
        let edge = if crowded {
            Stroke::solid(STONE, 1.0)
        } else {
            Stroke::solid(STONE.faded(opacity), 2.0)
        };
        self.lines(edges, edge);
    }

    /// Each piece as only its line, over a screenshot that shows the ground itself.
    pub(super) fn terrain_lines(&mut self, pieces: &[Piece]) {
        let seen = pieces.iter().filter(|piece| self.sees(piece.bounds()));
        let runs =
            seen.map(|piece| vec![self.camera.point(piece.from), self.camera.point(piece.to)]);
        self.lines(runs.collect(), Stroke::solid(STONE, 2.5));
    }

    /// A pillar of bricks around a wall's true line.
    fn wall(&mut self, line: PxRect, width: f64) {
        let frame = PxRect::around(line.centre(), width, line.height);
        let courses = (line.height / width).clamp(1.0, 40.0) as u32;
        let joint = |course| {
            [0.0, 1.0].map(|across| frame.at(across, f64::from(course) / f64::from(courses))).into()
        };
        self.labels.avoided.push(frame);
        self.fill(vec![frame], STONE);
        self.lines((1..courses).map(joint).collect(), Stroke::solid(GROUND, 1.0));
    }

    /// Ropes, ladders and portals. Their widths are no game figures.
    pub(super) fn landmarks(&mut self, scenario: &Scenario) {
        let camera = self.camera;
        let mut runs = Vec::new();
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

    /// Fades the floors that cannot be got to, which have already been drawn.
    pub(super) fn dimmed(&mut self, strips: &[Strip]) {
        let depth = (self.camera.scale * SLAB).clamp(3.0, 60.0);
        for strip in strips.iter().filter(|strip| !strip.reachable) {
            let top = strip.samples.iter().map(|&(feet, _)| self.camera.point(feet));
            let under = top.clone().rev().map(|at| at.moved(0.0, depth + 0.5));
            let corners = top.map(|at| at.moved(0.0, -1.5)).chain(under).collect();
            self.marks.push(Mark::Polygon {
                corners,
                fill: Some(BACKGROUND.faded(72)),
                stroke: None,
            });
        }
    }

    /// Two lanes under each floor: facing right, and then facing left. More hits are brighter.
    pub(super) fn spots(&mut self, found: &StillSurvey) {
        let most = found.most_hits().unwrap_or(0);
        let half = (self.camera.scale / 2.0).max(0.5);
        for hits in 1..=most {
            let mut runs = Vec::new();
            for Lane { facing, outline, .. } in found.lanes.iter().filter(|lane| lane.hits == hits)
            {
                let (first, last) = (outline[0], outline[outline.len() - 1]);
                let area = outline.iter().fold(Rect::spanning(first, last), |area, &at| {
                    area.union(Rect::spanning(at, at))
                });
                if self.sees(area) {
                    let down = if *facing == Facing::Right { 6.0 } else { 13.0 };
                    let point =
                        |feet: Point, across: f64| self.camera.point(feet).moved(across, down);
                    let corners = outline.iter().map(|&feet| point(feet, 0.0));
                    runs.push(
                        [point(first, -half)]
                            .into_iter()
                            .chain(corners)
                            .chain([point(last, half)])
                            .collect(),
                    );
                }
            }
            let opacity = if hits == most { 100 } else { 18 + 42 * hits / most };
            self.lines(runs, Stroke::solid(CUT.faded(opacity as u8), 5.0));
        }
        for place in found.survey.best.iter().filter(|place| place.expected_hits as usize == most) {
            let text = if place.facing == Facing::Right {
                format!("hits {most} ›")
            } else {
                format!("‹ hits {most}")
            };
            let at = self.camera.point(place.at);
            self.labels.plain(&text, CUT, &[at.moved(0.0, 27.0), at.moved(0.0, 45.0)]);
        }
    }
}
