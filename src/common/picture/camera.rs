//! From a scene's own units to screen pixels.

/// The fewest screen pixels to one unit, at which the whole of the largest scene is in view.
const LEAST_SCALE: f64 = 0.001;
/// The most screen pixels to one unit, at which single units are tiles.
pub const MOST_SCALE: f64 = 40.0;
/// How far from zero either kind of scene reaches.
const EXTENT: f64 = 100_000.0;

/// A position in CSS pixels from the picture's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Px {
    pub x: f64,
    pub y: f64,
}

impl Px {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let dot = (self.x - a.x) * (b.x - a.x) + (self.y - a.y) * (b.y - a.y);
        let along = dot / a.distance(b).powi(2).max(1e-9);
        self.distance(a.towards(b, along.clamp(0.0, 1.0)))
    }
}

/// A box in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PxRect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl PxRect {
    pub fn around(centre: Px, width: f64, height: f64) -> Self {
        Self { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height }
    }

    pub fn spanning(a: Px, b: Px) -> Self {
        let (width, height) = ((a.x - b.x).abs(), (a.y - b.y).abs());
        Self { x: a.x.min(b.x), y: a.y.min(b.y), width, height }
    }

    pub fn centre(self) -> Px {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f64, down: f64) -> Px {
        Px::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn grown(self, by: f64) -> Self {
        let grow = |length: f64| (length + 2.0 * by).max(0.0);
        Self::around(self.centre(), grow(self.width), grow(self.height))
    }

    pub fn contains(self, point: Px) -> bool {
        (self.x..=self.x + self.width).contains(&point.x)
            && (self.y..=self.y + self.height).contains(&point.y)
    }

    /// The point of this box that is nearest to `point`.
    pub fn nearest_point(self, point: Px) -> Px {
        let x = point.x.clamp(self.x, self.x + self.width);
        Px::new(x, point.y.clamp(self.y, self.y + self.height))
    }

    /// The middle of the part of a segment that is inside this box, if any part is.
    pub fn middle_of_segment(self, from: Px, to: Px) -> Option<Px> {
        let mut enters: f64 = 0.0;
        let mut leaves: f64 = 1.0;
        for (start, end, low, size) in
            [(from.x, to.x, self.x, self.width), (from.y, to.y, self.y, self.height)]
        {
            if start != end {
                let [a, b] = [low, low + size].map(|edge| (edge - start) / (end - start));
                enters = enters.max(a.min(b));
                leaves = leaves.min(a.max(b));
            } else if !(low..=low + size).contains(&start) {
                return None;
            }
        }
        (enters <= leaves).then(|| from.towards(to, enters.midpoint(leaves)))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// A picture's size in CSS pixels, and the device pixels to each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

impl Viewport {
    /// The usual size of an exported picture.
    pub const POSTER: Self = Self::fixed(880.0, 440.0);

    /// A viewport for SVG or an export, where the device is not known.
    pub const fn fixed(width: f64, height: f64) -> Self {
        Self { width, height, ratio: 2.0 }
    }

    pub fn frame(self) -> PxRect {
        PxRect { x: 0.0, y: 0.0, width: self.width, height: self.height }
    }
}

/// The part of a scene to show, by its centre and size, with y down. It does not depend on the
/// screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewArea {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl ViewArea {
    /// The area with this left, top, right and bottom.
    pub fn from_edges(edges: [i32; 4]) -> Self {
        let [left, top, right, bottom] = edges.map(f64::from);
        let (width, height) = (right - left, bottom - top);
        Self { x: left + width / 2.0, y: top + height / 2.0, width, height }
    }

    /// Its left, top, right and bottom, in whole units and with some area between them.
    pub fn edges(self) -> [i32; 4] {
        let edge = |centre: f64, size: f64| {
            (centre + size / 2.0).clamp(1.0 - EXTENT, EXTENT - 1.0).round() as i32
        };
        let (left, top) = (edge(self.x, -self.width), edge(self.y, -self.height));
        [left, top, edge(self.x, self.width).max(left + 1), edge(self.y, self.height).max(top + 1)]
    }

    /// Adds a margin. It is a share of the size, so that a picture looks the same on any screen.
    pub fn with_room_for_labels(self) -> Self {
        Self { width: self.width * 1.16 + 16.0, height: self.height * 1.3 + 24.0, ..self }
    }

    pub fn centred_on(self, x: f64, y: f64) -> Self {
        Self { x: x.clamp(-EXTENT, EXTENT), y: y.clamp(-EXTENT, EXTENT), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub viewport: Viewport,
    pub scale: f64,
    /// Where the scene's (0, 0) is on the screen.
    pub origin: Px,
}

impl Camera {
    pub fn new(area: ViewArea, viewport: Viewport) -> Self {
        let fitting = (viewport.width / area.width).min(viewport.height / area.height);
        let scale = fitting.clamp(LEAST_SCALE, MOST_SCALE);
        let origin = viewport.frame().centre().moved(-area.x * scale, -area.y * scale);
        Self { viewport, scale, origin }
    }

    /// All that this camera sees, in a picture that is wide enough for a caption and no smaller.
    pub fn for_poster(self) -> Self {
        let width = self.viewport.width.max(Viewport::POSTER.width).round();
        let factor = width / self.viewport.width;
        let origin = Px::new(self.origin.x * factor, self.origin.y * factor);
        let viewport = Viewport::fixed(width, (self.viewport.height * factor).round());
        Self { viewport, scale: self.scale * factor, origin }
    }

    /// This camera in a picture that reaches `height` pixels farther up.
    pub fn with_room_above(self, height: f64) -> Self {
        let viewport = Viewport { height: self.viewport.height + height, ..self.viewport };
        Self { viewport, origin: self.origin.moved(0.0, height), ..self }
    }

    /// A length in whole device pixels, so that edges stay sharp.
    pub fn snap(self, length: f64) -> f64 {
        (length * self.viewport.ratio).round() / self.viewport.ratio
    }

    pub fn to_screen(self, x: i32, y: i32) -> Px {
        let at = self.origin.moved(f64::from(x) * self.scale, f64::from(y) * self.scale);
        Px::new(self.snap(at.x), self.snap(at.y))
    }

    pub fn to_scene(self, at: Px) -> [i32; 2] {
        [at.x - self.origin.x, at.y - self.origin.y]
            .map(|pixels| (pixels / self.scale).clamp(-EXTENT, EXTENT).round() as i32)
    }

    /// The left, top, right and bottom of what can be seen.
    pub fn visible_edges(self) -> [i32; 4] {
        let [left, top] = self.to_scene(Px::default());
        let [right, bottom] = self.to_scene(self.viewport.frame().at(1.0, 1.0));
        [left - 1, top - 1, right + 1, bottom + 1]
    }

    /// The area in view after zooming by `factor` and carrying what was at `from` to `to`.
    pub fn dragged(self, from: Px, to: Px, factor: f64) -> ViewArea {
        let scale = (self.scale * factor).clamp(LEAST_SCALE, MOST_SCALE);
        let middle = self.viewport.frame().centre();
        let (width, height) = (self.viewport.width / scale, self.viewport.height / scale);
        ViewArea { x: 0.0, y: 0.0, width, height }.centred_on(
            (from.x - self.origin.x) / self.scale + (middle.x - to.x) / scale,
            (from.y - self.origin.y) / self.scale + (middle.y - to.y) / scale,
        )
    }
}
