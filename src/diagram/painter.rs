//! The strokes that every part of a diagram is made of.

use super::labels::Labels;
use super::{Camera, Color, Frame, Mark, Picture, Px, Stroke};
use crate::geometry::Rect;

pub(super) struct Painter {
    pub camera: Camera,
    pub visible: Rect,
    pub marks: Vec<Mark>,
    pub labels: Labels,
}

impl Painter {
    pub(super) fn new(camera: Camera) -> Self {
        Self { camera, visible: camera.visible(), marks: Vec::new(), labels: Labels::new(camera.viewport.frame()) }
    }

    pub(super) fn finish(mut self) -> Picture {
        self.marks.append(&mut self.labels.marks);
        Picture { width: self.camera.viewport.width, height: self.camera.viewport.height, marks: self.marks }
    }

    /// The same stroke in whole device pixels.
    pub(super) fn sharp(&self, stroke: Stroke) -> Stroke {
        Stroke { width: self.camera.snap(stroke.width).max(1.0 / self.camera.viewport.ratio), ..stroke }
    }

    pub(super) fn fill(&mut self, frames: Vec<Frame>, color: Color) {
        if !frames.is_empty() {
            self.marks.push(Mark::Boxes { frames, fill: Some(color), stroke: None });
        }
    }

    /// An outline that lies wholly inside each frame, so that what looks like overlap is overlap.
    pub(super) fn outline(&mut self, frames: Vec<Frame>, stroke: Stroke) {
        let stroke = self.sharp(stroke);
        let (thin, roomy): (Vec<_>, Vec<_>) =
            frames.into_iter().partition(|frame| frame.width.min(frame.height) <= 2.0 * stroke.width);
        // A line one map pixel thick must show at any zoom.
        let least = 1.0 / self.camera.viewport.ratio;
        self.fill(
            thin.into_iter()
                .map(|frame| Frame { width: frame.width.max(least), height: frame.height.max(least), ..frame })
                .collect(),
            stroke.color,
        );
        if !roomy.is_empty() {
            self.marks.push(Mark::Boxes {
                frames: roomy.into_iter().map(|frame| frame.grown(-stroke.width / 2.0)).collect(),
                fill: None,
                stroke: Some(stroke),
            });
        }
    }

    /// The frames of those areas that can be seen.
    pub(super) fn frames(&self, areas: impl IntoIterator<Item = Rect>) -> Vec<Frame> {
        areas.into_iter().filter(|area| area.touches(self.visible)).map(|area| self.camera.frame(area)).collect()
    }

    pub(super) fn lines(&mut self, runs: Vec<Vec<Px>>, stroke: Stroke) {
        let stroke = self.sharp(stroke);
        // A stroke of an odd number of device pixels is sharp only when it is centred on a pixel.
        let shift = stroke.width / 2.0 - self.camera.snap(stroke.width / 2.0 - 1e-6);
        let runs: Vec<Vec<Px>> =
            runs.into_iter().map(|run| run.into_iter().map(|point| point.moved(shift, shift)).collect()).collect();
        if !runs.is_empty() {
            self.marks.push(Mark::Lines { runs, stroke });
        }
    }

    pub(super) fn dot(&mut self, centre: Px, radius: f64, fill: Color) {
        self.marks.push(Mark::Rounded { frame: Frame::around(centre, 2.0 * radius, 2.0 * radius), radius, fill });
    }
}
