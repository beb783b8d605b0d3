//! From map pixels to screen pixels.

use crate::geometry::{Point, Rect};
use crate::limits;

/// Screen pixels to one map pixel: from the whole of the largest scene, to single pixels as tiles.
const SCALES: (f64, f64) = (0.001, 40.0);

/// A position in CSS pixels from the picture's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Px {
    pub x: f64,
    pub y: f64,
}

impl Px {
    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub(crate) fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let along = ((self.x - a.x) * (b.x - a.x) + (self.y - a.y) * (b.y - a.y)) / a.distance(b).powi(2).max(1e-9);
        self.distance(a.towards(b, within(along, 0.0, 1.0)))
    }
}

/// `f64::clamp` can panic, which would bring float formatting into the browser's download.
pub(super) fn within(value: f64, least: f64, most: f64) -> f64 {
    value.min(most).max(least)
}

/// A box in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Frame {
    pub(crate) fn around(centre: Px, width: f64, height: f64) -> Self {
        Self { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height }
    }

    pub(crate) fn centre(self) -> Px {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and height.
    pub(crate) fn at(self, across: f64, down: f64) -> Px {
        Px::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub(crate) fn grown(self, by: f64) -> Self {
        Self::around(self.centre(), (self.width + 2.0 * by).max(0.0), (self.height + 2.0 * by).max(0.0))
    }

    pub(crate) fn contains(self, point: Px) -> bool {
        point.x >= self.x && point.x <= self.x + self.width && point.y >= self.y && point.y <= self.y + self.height
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// A picture's size in CSS pixels, and the device pixels to each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

impl Viewport {
    /// For SVG, which has no device.
    pub(crate) const fn fixed(width: f64, height: f64) -> Self {
        Self { width, height, ratio: 2.0 }
    }

    pub(crate) fn frame(self) -> Frame {
        Frame { x: 0.0, y: 0.0, width: self.width, height: self.height }
    }
}

/// The part of the map to show, by its centre and size. It does not depend on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub x: f64,
    pub y: f64,
    width: f64,
    height: f64,
}

impl Window {
    pub(crate) fn exactly(area: Rect) -> Self {
        let [left, top, right, bottom] = area.edges().map(f64::from);
        Self { x: (left + right) / 2.0, y: (top + bottom) / 2.0, width: right - left, height: bottom - top }
    }

    /// With room for labels. The room is a share of the size, so a picture looks the same on any screen.
    pub(crate) fn framing(area: Rect) -> Self {
        let tight = Self::exactly(area);
        Self { width: tight.width * 1.16 + 16.0, height: tight.height * 1.3 + 24.0, ..tight }
    }

    pub(crate) fn area(self) -> Rect {
        let limit = f64::from(limits::COORDINATE - 1);
        let edge = |centre: f64, offset: f64| within(centre + offset / 2.0, -limit, limit).round() as i32;
        let (left, top) = (edge(self.x, -self.width), edge(self.y, -self.height));
        Rect::new(left, top, edge(self.x, self.width).max(left + 1), edge(self.y, self.height).max(top + 1))
    }

    pub(crate) fn centred_on(self, x: f64, y: f64) -> Self {
        let limit = f64::from(limits::COORDINATE);
        Self { x: within(x, -limit, limit), y: within(y, -limit, limit), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    pub viewport: Viewport,
    pub scale: f64,
    /// Where the map's (0, 0) is on the screen.
    pub origin: Px,
}

impl Camera {
    pub(crate) fn new(window: Window, viewport: Viewport) -> Self {
        let scale = within((viewport.width / window.width).min(viewport.height / window.height), SCALES.0, SCALES.1);
        Self { viewport, scale, origin: viewport.frame().centre().moved(-window.x * scale, -window.y * scale) }
    }

    /// A length in whole device pixels, so that edges stay sharp.
    pub(crate) fn snap(self, length: f64) -> f64 {
        (length * self.viewport.ratio).round() / self.viewport.ratio
    }

    pub(crate) fn point(self, point: Point) -> Px {
        Px::new(
            self.snap(self.origin.x + f64::from(point.x) * self.scale),
            self.snap(self.origin.y + f64::from(point.y) * self.scale),
        )
    }

    pub(crate) fn frame(self, area: Rect) -> Frame {
        let (start, end) = (self.point(Point::new(area.left, area.top)), self.point(Point::new(area.right, area.bottom)));
        Frame { x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y }
    }

    pub(crate) fn map_point(self, at: Px) -> Point {
        let limit = f64::from(limits::COORDINATE);
        let along = |screen: f64| within(screen / self.scale, -limit, limit).round() as i32;
        Point::new(along(at.x - self.origin.x), along(at.y - self.origin.y))
    }

    pub(crate) fn visible(self) -> Rect {
        let frame = self.viewport.frame();
        Rect::spanning(self.map_point(frame.at(0.0, 0.0)), self.map_point(frame.at(1.0, 1.0))).grown(1, 1)
    }

    /// The window after zooming by `factor` and carrying what was at `from` to `to`.
    pub(crate) fn dragged(self, from: Px, to: Px, factor: f64) -> Window {
        let scale = within(self.scale * factor, SCALES.0, SCALES.1);
        let middle = self.viewport.frame().centre();
        let window = Window { x: 0.0, y: 0.0, width: self.viewport.width / scale, height: self.viewport.height / scale };
        window.centred_on(
            (from.x - self.origin.x) / self.scale + (middle.x - to.x) / scale,
            (from.y - self.origin.y) / self.scale + (middle.y - to.y) / scale,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let camera = Camera::new(Window::exactly(Rect::new(-100, -50, 300, 50)), Viewport::fixed(800.0, 400.0));
        let pointer = Px::new(620.0, 120.0);
        let zoomed = Camera::new(camera.dragged(pointer, pointer, 3.0), camera.viewport);
        assert_eq!((zoomed.map_point(pointer), zoomed.scale.round()), (Point::new(210, -40), 6.0));
    }
}
