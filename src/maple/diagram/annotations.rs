//! What the author has drawn over a scene: labels, rulers, arrows and circles.

use std::f64::consts::FRAC_1_SQRT_2;

use super::actors::player_bounds;
use super::framing::circle_bounds;
use super::verdicts::MOST_FACES;
use crate::common::picture::palette::{ANNOTATION, BACKGROUND, TEXT};
use crate::common::picture::{LABEL_HEIGHT, Labels, Mark, Painter, PxRect, Stroke};
use crate::maple::Answer;
use crate::maple::scenario::{Ruler, Scenario};
use crate::maple::targeting::Verdict;

/// Screen pixels above a monster in which its verdict's tag usually stands.
const TAG_ROOM: f64 = 2.0 * LABEL_HEIGHT;

impl Painter {
    /// Gives each of the author's labels its frame, before any other label has a place.
    ///
    /// Text keeps its size when a picture shrinks, so a label moves aside if it would hide another
    /// drawing, a body or a tag. One that the author put on a body stays there.
    pub(super) fn place_labels(&mut self, answer: &Answer) -> Vec<PxRect> {
        self.reserve_drawings(&answer.scenario);
        let camera = self.camera;
        let mut bodies = vec![camera.frame(player_bounds(answer.scene.player))];
        let mut tags = Vec::new();
        let in_view = self.monsters_in_view(answer);
        if in_view.len() <= MOST_FACES {
            for monster in in_view {
                let body = camera.frame(answer.scene.world.bodies[monster].bounds());
                bodies.push(body);
                if answer.trace.monsters[monster].verdict != Verdict::Outside {
                    tags.push(PxRect { y: body.y - TAG_ROOM, height: TAG_ROOM, ..body });
                }
            }
        }
        let avoided = [bodies.as_slice(), &tags].concat();
        let mut frames = Vec::new();
        for label in &answer.scenario.labels {
            let at = camera.point(label.at());
            let is_on_body = bodies.iter().any(|body| body.contains(at));
            let avoided = if is_on_body { &[] } else { avoided.as_slice() };
            frames.push(self.labels.place_authors(&label.text, at, avoided));
        }
        frames
    }

    /// Keeps every label off the parts without which a drawing could not be read.
    fn reserve_drawings(&mut self, scenario: &Scenario) {
        let camera = self.camera;
        let mut reserve = |at, size| self.labels.reserve(PxRect::around(at, size, size));
        for ruler in &scenario.rulers {
            reserve(camera.point(ruler.from), 6.0);
            reserve(camera.point(ruler.to), 6.0);
        }
        for arrow in &scenario.arrows {
            reserve(camera.point(arrow.to), 20.0);
        }
        for circle in &scenario.circles {
            let frame = camera.frame(circle_bounds(*circle));
            for (across, down) in [(0.5, 0.0), (0.0, 0.5), (1.0, 0.5), (0.5, 1.0)] {
                reserve(frame.at(across, down), 4.0);
            }
        }
    }

    /// The author's labels in their `frames`, each with an arrow to any monster that it points at.
    pub(super) fn authors_labels(&mut self, answer: &Answer, frames: &[PxRect]) {
        for (label, &frame) in answer.scenario.labels.iter().zip(frames) {
            self.labels.write_authors(&label.text, frame);
            match label.monster.and_then(|monster| answer.scene.world.bodies.get(monster)) {
                Some(body) => {
                    let body = self.camera.frame(body.bounds());
                    let tip = body.nearest_point(frame.centre()).towards(body.centre(), 0.3);
                    self.arrow(frame.centre(), tip, Stroke::solid(TEXT, 1.5));
                }
                None => self.labels.leader(frame, self.camera.point(label.at()), TEXT),
            }
        }
    }

    /// A ruler, with its length beside the part of it that is in view.
    pub(super) fn ruler(&mut self, Ruler { from, to }: Ruler) {
        let [start, end] = [from, to].map(|point| self.camera.point(point));
        let Some(middle) = self.camera.viewport.frame().middle_of_segment(start, end) else {
            return;
        };
        self.lines(vec![vec![start, end]], Stroke::solid(TEXT, 1.5));
        self.dot(start, 3.0, TEXT);
        self.dot(end, 3.0, TEXT);
        let [across, down] = [to.x - from.x, to.y - from.y].map(i32::abs);
        let text = match (across, down) {
            (length, 0) | (0, length) => format!("{length} px"),
            _ => format!("{across} × {down} px"),
        };
        let (dx, dy) =
            if down > across { (Labels::width(&text) / 2.0 + 5.0, 0.0) } else { (0.0, -12.0) };
        let places = [middle.moved(dx, dy), middle.moved(-dx, -dy)];
        self.labels.required(&text, TEXT, middle, &places);
    }

    pub(super) fn arrows_and_circles(&mut self, scenario: &Scenario) {
        let camera = self.camera;
        let stroke = Stroke::solid(ANNOTATION, 3.0);
        let ends = |line: &Ruler| (camera.point(line.from), camera.point(line.to));
        for (from, to) in scenario.arrows.iter().map(ends) {
            self.arrow(from, to, stroke);
        }
        for (from, to) in scenario.circles.iter().map(ends) {
            // The curve within a regular octagon is round to the eye.
            let centre = from.towards(to, 0.5);
            let long = from.distance(to) * 0.541;
            let short = long * FRAC_1_SQRT_2;
            let half = [(long, 0.0), (short, short), (0.0, long), (-short, short)];
            let corners = [1.0, -1.0]
                .iter()
                .flat_map(|side| half.map(|(x, y)| centre.moved(side * x, side * y)));
            self.marks.push(Mark::Curve {
                corners: corners.collect(),
                fill: BACKGROUND.faded(0),
                stroke: Some(stroke),
            });
        }
    }
}
