//! Attack shapes, with their true steps.

use crate::common::picture::{Color, Mark, Painter, Px, Stroke};
use crate::maple::geometry::{Point, Stance};
use crate::maple::targeting::Shape;

impl Painter {
    pub(super) fn shape(
        &mut self,
        shape: &Shape,
        player: Stance,
        fill: Option<Color>,
        stroke: Stroke,
    ) {
        let parts = shape.parts();
        if !matches!(shape, Shape::Cone { .. }) {
            let frames = self.frames(parts.iter().map(|&part| player.rect_on_map(part)));
            if let Some(fill) = fill {
                self.fill(frames.clone(), fill);
            }
            return self.outline(frames, stroke);
        }
        let stroke = self.sharp(stroke);
        let inset = stroke.width / 2.0;
        let ahead = f64::from(player.facing.sign());
        // A cone only grows, so inwards is forwards at every corner but those of its far end.
        let edge = |inset: f64| -> Vec<Px> {
            let far = parts.last().map_or(0, |last| last.right);
            let corner = |x: i32, y: i32, down: f64| {
                self.camera
                    .point(player.point_on_map(Point::new(x, y)))
                    .moved(if x == far { -inset } else { inset } * ahead, down * inset)
            };
            let top = parts.iter().flat_map(|part| {
                [corner(part.left, part.top, 1.0), corner(part.right, part.top, 1.0)]
            });
            let bottom = parts.iter().rev().flat_map(|part| {
                [corner(part.right, part.bottom, -1.0), corner(part.left, part.bottom, -1.0)]
            });
            top.chain(bottom).collect()
        };
        let (outer, inner) = (edge(0.0), edge(inset));
        if !parts.is_empty() {
            let polygon = |fill| Mark::Polygon { corners: outer, fill: Some(fill), stroke: None };
            self.marks.extend(fill.map(polygon));
            self.marks.push(Mark::Polygon { corners: inner, fill: None, stroke: Some(stroke) });
        }
    }
}
