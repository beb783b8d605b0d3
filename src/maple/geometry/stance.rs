use serde::{Deserialize, Serialize};

use super::{Ahead, Facing, Point, Rect};
use crate::common::file::is_default;

/// Where someone stands, which way they face, and how high they have jumped from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Flat", into = "Flat")]
pub struct Stance {
    /// Their feet before any jump.
    pub feet: Point,
    /// Facing left is the exact mirror image of facing right.
    pub facing: Facing,
    /// Pixels that they have risen. Every box of theirs rises with them.
    pub jump: u32,
}

/// A stance as files write it.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Flat {
    x: i32,
    y: i32,
    facing: Facing,
    #[serde(skip_serializing_if = "is_default")]
    jump: u32,
}

impl Default for Flat {
    fn default() -> Self {
        Stance::default().into()
    }
}

impl From<Flat> for Stance {
    fn from(Flat { x, y, facing, jump }: Flat) -> Self {
        Self { feet: Point::new(x, y), facing, jump }
    }
}

impl From<Stance> for Flat {
    fn from(Stance { feet, facing, jump }: Stance) -> Self {
        Self { x: feet.x, y: feet.y, facing, jump }
    }
}

/// At (0, 0), facing right.
impl Default for Stance {
    fn default() -> Self {
        Self::new(0, 0, Facing::Right)
    }
}

impl Stance {
    /// Feet at `x`, `y`.
    pub const fn new(x: i32, y: i32, facing: Facing) -> Self {
        Self::at(Point::new(x, y), facing)
    }

    /// Feet at a point.
    pub const fn at(feet: Point, facing: Facing) -> Self {
        Self { feet, facing, jump: 0 }
    }

    /// The point that every box of theirs is measured from: the feet, as high as they have jumped.
    pub(crate) fn origin(self) -> Point {
        self.feet.moved(0, -(self.jump as i32))
    }

    pub(crate) fn rect_on_map(self, area: Rect<Ahead>) -> Rect {
        let corners = [Point::new(area.left, area.top), Point::new(area.right, area.bottom)];
        Rect::spanning(self.point_on_map(corners[0]), self.point_on_map(corners[1]))
    }

    pub(crate) fn point_on_map(self, point: Point<Ahead>) -> Point {
        self.origin().moved(point.x * self.facing.sign(), point.y)
    }

    pub(crate) fn rect_ahead(self, area: Rect) -> Rect<Ahead> {
        let area = area.moved(-self.feet.x, -self.origin().y);
        match self.facing {
            Facing::Right => Rect::new(area.left, area.top, area.right, area.bottom),
            Facing::Left => Rect::new(-area.right, area.top, -area.left, area.bottom),
        }
    }

    pub(crate) fn point_ahead(self, point: Point) -> Point<Ahead> {
        Point::new((point.x - self.feet.x) * self.facing.sign(), point.y - self.origin().y)
    }
}
