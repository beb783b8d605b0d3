use std::fmt;
use std::marker::PhantomData;

use super::Map;

/// A position in the space `S`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point<S = Map> {
    /// Pixels to the right.
    pub x: i32,
    /// Pixels down.
    pub y: i32,
    space: PhantomData<S>,
}

impl<S> Point<S> {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, space: PhantomData }
    }

    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn squared_distance(self, other: Self) -> i64 {
        let (dx, dy) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        dx * dx + dy * dy
    }

    /// Which side of the line from `a` to `b` this is on: positive is below a line that runs right.
    pub(crate) fn side_of(self, a: Self, b: Self) -> i64 {
        i64::from(b.x - a.x) * i64::from(self.y - a.y) - i64::from(b.y - a.y) * i64::from(self.x - a.x)
    }
}

impl<S> fmt::Display for Point<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
