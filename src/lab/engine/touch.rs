//! The overlaps of one hit box with one target, as the rules decide them.

use crate::lab::Reason;
use crate::lab::geometry::Vector;
use crate::lab::scene::BodyBox;

/// One of a target's boxes that is overlapped, and what became of that.
pub(super) struct Touch {
    pub body_box: BodyBox,
    pub centre: Vector,
    pub distance: i64,
    pub reason: Option<Reason>,
}

/// Gives a reason to every touch that has none yet.
pub(super) fn give_reason(touches: &mut [Touch], reason: &Reason) {
    let unsettled = touches.iter_mut().filter(|touch| touch.reason.is_none());
    unsettled.for_each(|touch| touch.reason = Some(reason.clone()));
}

/// What stops the hit box, if it has met a parry box or else a block box.
pub(super) fn defence_box(touches: &[Touch]) -> Option<Reason> {
    let meets =
        |body_box| touches.iter().any(|touch| touch.body_box == body_box && touch.reason.is_none());
    meets(BodyBox::Parry)
        .then_some(Reason::Parried)
        .or(meets(BodyBox::Block).then_some(Reason::BlockBox))
}
