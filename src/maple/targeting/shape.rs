use serde::Serialize;

use crate::maple::geometry::{Ahead, Rect};

/// Pixels above the feet at which a shot leaves the weapon.
pub(super) const SHOT_HEIGHT: i32 = 28;
/// Pixels ahead at which a shot starts to count.
pub(crate) const SHOT_NEAR: i32 = 65;
/// A cone opens by one pixel, up and down, for every this many ahead.
const CONE_RUN: i32 = 4;
/// The smooth cone's half height in pixels before it opens.
const SMOOTH_BASE: i32 = 20;
/// Pixels across one band of the banded cone.
const BAND_WIDTH: i32 = 20;

/// The area that an attack searches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Shape {
    Box(Rect<Ahead>),
    Cone { near: i32, far: i32, banded: bool },
    Blasts(Vec<Rect<Ahead>>),
}

/// How far a monster's box is from the attack's shape, along each axis on which they share nothing.
///
/// A distance of 0 means that the edges touch, so one more pixel makes an overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    /// Pixels past the front edge.
    pub beyond: Option<i32>,
    /// Pixels before the back edge: too close, or behind.
    pub before: Option<i32>,
    /// Pixels over the top edge.
    pub above: Option<i32>,
    /// Pixels under the bottom edge.
    pub below: Option<i32>,
}

impl Gap {
    fn between(area: Rect<Ahead>, body: Rect<Ahead>) -> Self {
        let apart = |distance: i32| (distance >= 0).then_some(distance);
        Self {
            beyond: apart(body.left - area.right),
            before: apart(area.left - body.right),
            above: apart(area.top - body.bottom),
            below: apart(body.top - area.bottom),
        }
    }

    /// The pixels of movement that would close it.
    pub(crate) fn size(self) -> i32 {
        let sides = [self.beyond, self.before, self.above, self.below];
        sides.into_iter().flatten().map(|distance| distance + 1).sum()
    }
}

/// The step of a cone that covers column `x`.
fn cone_step(near: i32, far: i32, banded: bool, x: i32) -> Rect<Ahead> {
    if banded {
        let start = x - (x - near) % BAND_WIDTH;
        let spread = start / CONE_RUN;
        let end = (start + BAND_WIDTH).min(far);
        Rect::new(start, -SHOT_HEIGHT - spread, end, -SHOT_HEIGHT + start / CONE_RUN)
    } else {
        let start = x - x % CONE_RUN;
        let half = SMOOTH_BASE + x / CONE_RUN;
        Rect::new(start.max(near), -half, (start + CONE_RUN).min(far), half)
    }
}

impl Shape {
    /// The part that decides whether `body` is inside. A cone only grows, so that is its last step
    /// over the body.
    pub(crate) fn part_meeting(&self, body: Rect<Ahead>) -> Option<Rect<Ahead>> {
        match *self {
            Self::Box(area) => Some(area).filter(|area| area.meets(body)),
            Self::Cone { near, far, banded } => {
                let last = body.right.min(far) - 1;
                (last >= near.max(body.left))
                    .then(|| cone_step(near, far, banded, last))
                    .filter(|step| step.meets(body))
            }
            Self::Blasts(ref blasts) => blasts.iter().copied().find(|blast| blast.meets(body)),
        }
    }

    pub(crate) fn meets(&self, body: Rect<Ahead>) -> bool {
        self.part_meeting(body).is_some()
    }

    /// The boxes that make up the shape. A cone's run from near to far.
    pub(crate) fn parts(&self) -> Vec<Rect<Ahead>> {
        self.parts_between(i32::MIN, i32::MAX)
    }

    fn parts_between(&self, left: i32, right: i32) -> Vec<Rect<Ahead>> {
        match *self {
            Self::Box(area) => Some(area).filter(|area| !area.is_empty()).into_iter().collect(),
            Self::Cone { near, far, banded } => {
                let step_at =
                    |x: i32| (x < far.min(right)).then(|| cone_step(near, far, banded, x));
                std::iter::successors(step_at(near.max(left)), |step| step_at(step.right)).collect()
            }
            Self::Blasts(ref blasts) => blasts.clone(),
        }
    }

    /// The area shared with `body`, part by part.
    pub(crate) fn shared(&self, body: Rect<Ahead>) -> Vec<Rect<Ahead>> {
        let parts = self.parts_between(body.left, body.right).into_iter();
        parts.filter_map(|part| part.shared(body)).collect()
    }

    /// Nothing if the shape has no area.
    pub(crate) fn bounds(&self) -> Option<Rect<Ahead>> {
        match *self {
            Self::Cone { near, far, banded } => (near < far).then(|| {
                let widest = cone_step(near, far, banded, far - 1);
                Rect::new(near, widest.top, far, widest.bottom)
            }),
            _ => Rect::around(self.parts()),
        }
    }

    /// The box that a miss is measured to. For a cone it has the full length, and the height where
    /// it comes nearest.
    pub(crate) fn part_nearest(&self, body: Rect<Ahead>) -> Option<Rect<Ahead>> {
        match *self {
            Self::Box(area) => (!area.is_empty()).then_some(area),
            Self::Cone { near, far, banded } => (near < far).then(|| {
                let step = cone_step(near, far, banded, (body.right - 1).clamp(near, far - 1));
                Rect::new(near, step.top, far, step.bottom)
            }),
            Self::Blasts(ref blasts) => {
                blasts.iter().copied().min_by_key(|&blast| Gap::between(blast, body).size())
            }
        }
    }

    pub(super) fn gap(&self, body: Rect<Ahead>) -> Option<Gap> {
        self.part_nearest(body).map(|part| Gap::between(part, body))
    }
}
