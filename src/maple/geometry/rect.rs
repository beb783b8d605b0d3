use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::point::check_coordinate;
use super::{Ahead, Map, Point, Stored};
use crate::common::{InputError, Result};

/// A box in the space `S`, covering `[left, right) x [top, bottom)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Edges", into = "Edges", bound = "S: Copy")]
pub struct Rect<S = Map> {
    /// The first column inside.
    pub left: i32,
    /// The first row inside.
    pub top: i32,
    /// The first column past the box.
    pub right: i32,
    /// The first row past the box.
    pub bottom: i32,
    space: PhantomData<S>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a box, [left, top, right, bottom]")]
struct Edges(i32, i32, i32, i32);

impl<S: Copy> From<Edges> for Rect<S> {
    fn from(Edges(left, top, right, bottom): Edges) -> Self {
        Self::new(left, top, right, bottom)
    }
}

impl<S> From<Rect<S>> for Edges {
    fn from(area: Rect<S>) -> Self {
        Self(area.left, area.top, area.right, area.bottom)
    }
}

impl<S: Copy> Rect<S> {
    /// The box with these edges.
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom, space: PhantomData }
    }

    /// The edges in the order that files use: left, top, right, bottom.
    pub fn edges(self) -> [i32; 4] {
        [self.left, self.top, self.right, self.bottom]
    }

    /// Whether two boxes share area. Touching edges do not meet.
    ///
    /// ```
    /// use hitlens::geometry::Rect;
    /// let attack: Rect = Rect::new(0, 0, 10, 10);
    /// assert!(attack.meets(Rect::new(9, 0, 20, 10)));
    /// assert!(!attack.meets(Rect::new(10, 0, 20, 10)));
    /// ```
    pub fn meets(self, other: Self) -> bool {
        self.right.min(other.right) > self.left.max(other.left)
            && self.bottom.min(other.bottom) > self.top.max(other.top)
    }

    /// Whether a point is inside. The left and top edges are; the right and bottom edges are not.
    ///
    /// ```
    /// use hitlens::geometry::{Point, Rect};
    /// let area: Rect = Rect::new(0, 0, 10, 10);
    /// assert!(area.contains(Point::new(0, 0)));
    /// assert!(!area.contains(Point::new(10, 0)));
    /// ```
    pub fn contains(self, point: Point<S>) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// Refuses a box that has no area, or that lies past the limit.
    pub(crate) fn check(self) -> Result<()> {
        for edge in self.edges() {
            check_coordinate("", edge)?;
        }
        if self.is_empty() {
            return Err(InputError::because(format!(
                "the box {self} is empty; left must be less than right, and top less than bottom"
            )));
        }
        Ok(())
    }

    pub(crate) fn from_edges([left, top, right, bottom]: [i32; 4]) -> Self {
        Self::new(left, top, right, bottom)
    }

    /// The smallest box with both points on its outline. It may have no area.
    pub(crate) fn spanning(a: Point<S>, b: Point<S>) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y))
    }

    pub(crate) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub(crate) fn shared(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        self.meets(other).then(|| Self::new(left, top, right, bottom))
    }

    /// Like `meets`, but edges count, and so do boxes with no area.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.top <= other.bottom
            && other.top <= self.bottom
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self::new(left, top, self.right.max(other.right), self.bottom.max(other.bottom))
    }

    pub(crate) fn around(boxes: impl IntoIterator<Item = Self>) -> Option<Self> {
        boxes.into_iter().reduce(Self::union)
    }

    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)
    }

    pub(crate) fn grown(self, dx: i32, dy: i32) -> Self {
        Self::new(self.left - dx, self.top - dy, self.right + dx, self.bottom + dy)
    }

    pub(crate) fn with_right(self, right: i32) -> Self {
        Self { right, ..self }
    }

    pub(crate) fn middle(self) -> Point<S> {
        Point::new((self.left + self.right).div_euclid(2), (self.top + self.bottom).div_euclid(2))
    }
}

impl Rect<Stored> {
    pub(crate) fn ahead(self) -> Rect<Ahead> {
        Rect::new(-self.right, self.top, -self.left, self.bottom)
    }
}

impl<S> fmt::Display for Rect<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}, {}, {}]", self.left, self.top, self.right, self.bottom)
    }
}
