//! What the user has drawn over a scene: arrows, circles, and labels that point.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::common::picture::palette::{ANNOTATION, BACKGROUND, TEXT};
use crate::common::picture::{Mark, Painter, Px, Stroke, note_frame};
use crate::maple::Answer;
use crate::maple::scenario::Ruler;

impl Painter {
    pub(super) fn annotations(&mut self, answer: &Answer) {
        let camera = self.camera;
        let scenario = &answer.scenario;
        let ends = |line: &Ruler| (camera.point(line.from), camera.point(line.to));
        for (from, to) in scenario.arrows.iter().map(ends) {
            self.arrow(from, to, Stroke::solid(ANNOTATION, 3.0));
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
                stroke: Some(Stroke::solid(ANNOTATION, 3.0)),
            });
        }
        for label in &scenario.labels {
            let Some(body) =
                label.monster.and_then(|monster| answer.scene.world.bodies.get(monster))
            else {
                continue;
            };
            let from =
                note_frame(&label.text, camera.point(label.at()), camera.viewport.frame()).centre();
            let target = camera.frame(body.bounds());
            let nearest = Px::new(
                from.x.clamp(target.x, target.x + target.width),
                from.y.clamp(target.y, target.y + target.height),
            );
            self.arrow(from, nearest.towards(target.centre(), 0.3), Stroke::solid(TEXT, 1.5));
        }
    }
}
