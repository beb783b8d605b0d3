//! Dimension lines, which give a shape's edges from the feet.

use crate::common::picture::palette::{QUIET, TEXT};
use crate::common::picture::{LABEL_HEIGHT, Labels, Painter, Stroke};
use crate::maple::geometry::{Ahead, Point, Rect, Stance};
use crate::maple::words;

/// A shape this narrow on screen has no room for its measurements.
const LEAST_WIDTH: f64 = 36.0;

impl Painter {
    fn is_too_narrow(&self, area: Rect<Ahead>) -> bool {
        f64::from(area.right - area.left.min(0)) * self.camera.scale < LEAST_WIDTH
    }

    /// A line under a shape, with the distances of its near and far edges.
    pub(super) fn measure_across(&mut self, area: Rect<Ahead>, player: Stance) {
        let camera = self.camera;
        let at = |x: i32, y: i32| camera.point(player.point_on_map(Point::new(x, y)));
        if self.is_too_narrow(area) {
            return;
        }
        let under = |x: i32| {
            at(x, area.bottom.max(0)).moved(0.0, if area.bottom > 10 { 16.0 } else { 31.0 })
        };
        let ticks = [area.left, 0, area.right]
            .map(|x| vec![under(x).moved(0.0, -4.0), under(x).moved(0.0, 4.0)]);
        let guides =
            [area.left, area.right].map(|x| vec![at(x, area.bottom).moved(0.0, 2.0), under(x)]);
        self.lines(guides.into(), Stroke::solid(QUIET.faded(30), 1.0));
        let span = vec![under(area.left.min(0)), under(area.right.max(0))];
        self.lines([span].into_iter().chain(ticks).collect(), Stroke::solid(QUIET.faded(80), 1.0));
        for (x, color) in [(area.right, TEXT), (area.left, QUIET)] {
            if x == 0 {
                continue;
            }
            let text = if x < 0 { format!("{} px behind", -x) } else { format!("{x} px") };
            let places = [under(x).moved(0.0, 14.0), under(x).moved(0.0, -14.0)];
            self.labels.plain(&text, color, &places);
        }
    }

    /// The heights of a shape's top and bottom.
    pub(super) fn measure_heights(&mut self, area: Rect<Ahead>, is_box: bool, player: Stance) {
        let camera = self.camera;
        let at = |x: i32, y: i32| camera.point(player.point_on_map(Point::new(x, y)));
        if self.is_too_narrow(area) {
            return;
        }
        let is_thin = f64::from(area.height()) * camera.scale < 2.0 * LABEL_HEIGHT;
        for (y, away) in [(area.top, -1.0), (area.bottom, 1.0)] {
            // A thin shape has one label for both of its edges.
            if y == 0 || is_thin && away > 0.0 {
                continue;
            }
            let text = match y {
                _ if is_thin && area.bottom < 0 && area.height() > 1 => {
                    format!("{} to {} px up", -area.bottom, -y)
                }
                _ if is_thin && area.bottom > 0 => words::rows(y, area.bottom),
                ..0 => format!("{} px up", -y),
                _ => format!("{y} px down"),
            };
            let beside = (Labels::width(&text) / 2.0 + 4.0) * f64::from(player.facing.sign());
            let (front, back) = (at(area.right, y), at(area.left, y));
            let mut places = vec![
                front.moved(beside, 0.0),
                front.moved(beside, 9.0 * away),
                front.moved(1.8 * beside, 0.0),
            ];
            // Outside the picture, a label would be pushed back over the edge that it measures.
            places.retain(|place| camera.viewport.frame().contains(place.moved(beside, 0.0)));
            places.push(front.moved(-beside, 11.0 * away));
            // Only a box has this height all along its edge.
            if is_box {
                let shares = [0.3, 0.6, 0.85, 1.0];
                places
                    .extend(shares.map(|share| front.towards(back, share).moved(0.0, 11.0 * away)));
                places.push(back.moved(-beside, 9.0 * away));
            }
            self.labels.plain(&text, QUIET, &places);
        }
    }
}
