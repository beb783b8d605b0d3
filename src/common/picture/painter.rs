//! The strokes that every part of a diagram is made of.

use super::labels::Labels;
use super::palette::{BACKGROUND, GRID, GRID_MAJOR, QUIET, TEXT, WHITE};
use super::{Camera, Color, Mark, Picture, Px, PxRect, Stroke, Viewport};

pub struct Painter {
    pub camera: Camera,
    /// The left, top, right and bottom of what can be seen, in the scene's units.
    pub visible_edges: [i32; 4],
    pub marks: Vec<Mark>,
    pub labels: Labels,
}

impl Painter {
    pub fn new(camera: Camera) -> Self {
        let labels = Labels::new(camera.viewport.frame());
        Self { camera, visible_edges: camera.visible_edges(), marks: Vec::new(), labels }
    }

    pub fn finish(mut self) -> Picture {
        self.marks.append(&mut self.labels.marks);
        let Viewport { width, height, ratio } = self.camera.viewport;
        Picture { width, height, ratio, marks: self.marks }
    }

    /// A stroke with its width rounded to whole device pixels.
    pub fn sharp(&self, stroke: Stroke) -> Stroke {
        Stroke {
            width: self.camera.snap(stroke.width).max(1.0 / self.camera.viewport.ratio),
            ..stroke
        }
    }

    pub fn fill(&mut self, frames: Vec<PxRect>, color: Color) {
        if !frames.is_empty() {
            self.marks.push(Mark::Boxes { frames, fill: Some(color), stroke: None });
        }
    }

    /// An outline that lies wholly inside each frame, so that what looks like overlap is overlap.
    pub fn outline(&mut self, frames: Vec<PxRect>, stroke: Stroke) {
        let stroke = self.sharp(stroke);
        let (thin, roomy): (Vec<_>, Vec<_>) = frames
            .into_iter()
            .partition(|frame| frame.width.min(frame.height) <= 2.0 * stroke.width);
        // A line one map pixel thick must show at any zoom.
        let least = 1.0 / self.camera.viewport.ratio;
        let widened = |frame: PxRect| PxRect {
            width: frame.width.max(least),
            height: frame.height.max(least),
            ..frame
        };
        self.fill(thin.into_iter().map(widened).collect(), stroke.color);
        if !roomy.is_empty() {
            let frames = roomy.into_iter().map(|frame| frame.grown(-stroke.width / 2.0)).collect();
            self.marks.push(Mark::Boxes { frames, fill: None, stroke: Some(stroke) });
        }
    }

    /// The dark background and its grid.
    pub fn grid(&mut self) {
        let (camera, whole) = (self.camera, self.camera.viewport.frame());
        self.fill(vec![whole], BACKGROUND);
        let mut steps = [1, 10, 50, 100, 500, 1000, 10_000].into_iter();
        let step = steps.find(|&step| f64::from(step) * camera.scale >= 12.0).unwrap_or(100_000);
        let major = if step == 50 || step == 500 { 2 * step } else { 10 * step };
        let hair = self.sharp(Stroke::solid(GRID, 0.6)).width;
        let [left, top, right, bottom] = self.visible_edges;
        for (step, color) in [(step, GRID), (major, GRID_MAJOR)] {
            let lines = |from: i32, to: i32| {
                let numbers = from.div_euclid(step) + 1..=to.div_euclid(step);
                numbers.map(move |line| camera.to_screen(line * step, line * step))
            };
            let columns = lines(left, right).map(|at| PxRect { x: at.x, width: hair, ..whole });
            let rows = lines(top, bottom).map(|at| PxRect { y: at.y, height: hair, ..whole });
            self.fill(columns.chain(rows).collect(), color);
        }
    }

    /// Makes every line so far bright, with a dark edge, so that it shows on any picture.
    pub fn case_lines(&mut self) {
        for mut mark in std::mem::take(&mut self.marks) {
            if let Some(stroke) = stroke_of(&mut mark).filter(|stroke| stroke.color != BACKGROUND) {
                stroke.color =
                    if stroke.color.rgb == QUIET.rgb { TEXT } else { stroke.color.faded(100) };
                stroke.width = stroke.width.max(2.0);
                let dark =
                    Stroke { color: BACKGROUND.faded(80), width: stroke.width + 2.0, ..*stroke };
                let mut casing = mark.clone();
                if let Mark::Boxes { fill, .. } | Mark::Polygon { fill, .. } = &mut casing {
                    *fill = None;
                }
                *stroke_of(&mut casing).expect("it is a copy") = dark;
                self.marks.push(casing);
            }
            self.marks.push(mark);
        }
    }

    /// A line with a head at its second end.
    pub fn arrow(&mut self, from: Px, to: Px, stroke: Stroke) {
        let back = to.towards(from, (4.0 + 3.5 * stroke.width) / from.distance(to).max(1.0));
        let [left, right] =
            [0.5, -0.5].map(|side| back.moved((back.y - to.y) * side, (to.x - back.x) * side));
        self.lines(vec![vec![from, back]], stroke);
        self.marks.push(Mark::Polygon {
            corners: vec![to, left, right],
            fill: Some(stroke.color),
            stroke: None,
        });
    }

    /// A cross at the point that every box is measured from.
    pub fn feet(&mut self, feet: Px) {
        let arm = |dx: f64, dy: f64| vec![feet.moved(-dx, -dy), feet.moved(dx, dy)];
        for stroke in [Stroke::solid(BACKGROUND, 4.0), Stroke::solid(WHITE, 2.0)] {
            self.lines(vec![arm(7.0, 0.0), arm(0.0, 7.0)], stroke);
        }
        self.labels.reserve(PxRect::around(feet, 14.0, 14.0));
    }

    pub fn lines(&mut self, runs: Vec<Vec<Px>>, stroke: Stroke) {
        let stroke = self.sharp(stroke);
        // A stroke of an odd number of device pixels is sharp only when it is centred on a pixel.
        let shift = stroke.width / 2.0 - self.camera.snap(stroke.width / 2.0 - 1e-6);
        let shifted = |run: Vec<Px>| run.into_iter().map(|point| point.moved(shift, shift));
        let runs: Vec<Vec<Px>> = runs.into_iter().map(|run| shifted(run).collect()).collect();
        if !runs.is_empty() {
            self.marks.push(Mark::Lines { runs, stroke });
        }
    }

    pub fn dot(&mut self, centre: Px, radius: f64, fill: Color) {
        let frame = PxRect::around(centre, 2.0 * radius, 2.0 * radius);
        self.marks.push(Mark::Rounded { frame, radius, fill });
    }
}

fn stroke_of(mark: &mut Mark) -> Option<&mut Stroke> {
    match mark {
        Mark::Boxes { stroke, .. } | Mark::Polygon { stroke, .. } => stroke.as_mut(),
        Mark::Lines { stroke, .. } => Some(stroke),
        _ => None,
    }
}
