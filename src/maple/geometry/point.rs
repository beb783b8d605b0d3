use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::Map;
use crate::common::text::thousands;
use crate::common::{InputError, Result, limits};

/// A position in the space `S`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Pair", into = "Pair", bound = "S: Copy")]
pub struct Point<S = Map> {
    /// Pixels to the right.
    pub x: i32,
    /// Pixels down.
    pub y: i32,
    space: PhantomData<S>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a point, [x, y]")]
struct Pair(i32, i32);

impl<S> From<Pair> for Point<S> {
    fn from(Pair(x, y): Pair) -> Self {
        Self::new(x, y)
    }
}

impl<S> From<Point<S>> for Pair {
    fn from(point: Point<S>) -> Self {
        Self(point.x, point.y)
    }
}

impl<S> Point<S> {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, space: PhantomData }
    }

    /// Refuses a point past [`limits::COORDINATE`], within which no sum overflows.
    pub(crate) fn check(self) -> Result<()> {
        check_coordinate("x", self.x)?;
        check_coordinate("y", self.y)
    }

    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The nearest whole point to the one that is `factor` times as far from `centre`. One that would
    /// be far past the limit is only a little past it, so that later sums cannot overflow.
    pub(crate) fn scaled_about(self, centre: Self, factor: f64) -> Self {
        let most = f64::from(4 * limits::COORDINATE);
        let scaled = |offset: i32| (f64::from(offset) * factor).clamp(-most, most).round() as i32;
        Self::new(centre.x + scaled(self.x - centre.x), centre.y + scaled(self.y - centre.y))
    }

    pub(crate) fn squared_distance(self, other: Self) -> i64 {
        let (dx, dy) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        dx * dx + dy * dy
    }

    /// Which side of the line from `a` to `b` this is on: positive is below a line that runs right.
    pub(crate) fn side_of(self, a: Self, b: Self) -> i64 {
        i64::from(b.x - a.x) * i64::from(self.y - a.y)
            - i64::from(b.y - a.y) * i64::from(self.x - a.x)
    }
}

impl<S> fmt::Display for Point<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

pub(crate) fn check_coordinate(place: &str, value: i32) -> Result<()> {
    if !(-limits::COORDINATE..=limits::COORDINATE).contains(&value) {
        let limit = thousands(limits::COORDINATE as usize);
        let problem =
            format!("expected a coordinate within the limit of ±{limit}, but found {value}");
        return Err(InputError::invalid(place, problem));
    }
    Ok(())
}
