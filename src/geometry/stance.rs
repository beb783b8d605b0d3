use super::{Ahead, Point, Rect};

/// The way that the player or a monster looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
}

impl Facing {
    pub(crate) const ALL: [Self; 2] = [Self::Left, Self::Right];

    /// The word that files and JSON output use.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The other way.
    pub fn turned(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(crate) fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// Where someone stands and which way they face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stance {
    /// The point that every box of theirs is measured from.
    pub feet: Point,
    /// Facing left is the exact mirror image of facing right.
    pub facing: Facing,
}

impl Stance {
    /// Feet at `x`, `y`.
    pub const fn new(x: i32, y: i32, facing: Facing) -> Self {
        Self { feet: Point::new(x, y), facing }
    }

    pub(crate) fn place(self, area: Rect<Ahead>) -> Rect {
        Rect::spanning(self.place_point(Point::new(area.left, area.top)), self.place_point(Point::new(area.right, area.bottom)))
    }

    pub(crate) fn place_point(self, point: Point<Ahead>) -> Point {
        self.feet.moved(point.x * self.facing.sign(), point.y)
    }

    pub(crate) fn see(self, area: Rect) -> Rect<Ahead> {
        let area = area.moved(-self.feet.x, -self.feet.y);
        match self.facing {
            Facing::Right => Rect::new(area.left, area.top, area.right, area.bottom),
            Facing::Left => Rect::new(-area.right, area.top, -area.left, area.bottom),
        }
    }

    pub(crate) fn see_point(self, point: Point) -> Point<Ahead> {
        Point::new((point.x - self.feet.x) * self.facing.sign(), point.y - self.feet.y)
    }
}
