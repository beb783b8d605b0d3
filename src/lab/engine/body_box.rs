//! The boxes on a fighter that a hit box can meet.

use super::posture::{FULL_SIZE, Posture};
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::scene::{BodyBox, Fighter, HurtBox, Volume};

/// How far an enclosing block box and an enclosing parry box reach ahead of the hurt boxes. Assumed.
const BLOCK_AHEAD: i64 = 60;
pub(crate) const PARRY_AHEAD: i64 = 200;
/// How far each reaches past them on the other three sides.
const MARGIN: i64 = 20;

impl BodyBox {
    pub(crate) fn hurt_box(self, fighter: &Fighter) -> Option<&HurtBox> {
        if let Self::Hurt(index) = self { fighter.body.hurt.get(index) } else { None }
    }

    /// The shape that a fighter's file gives this block box or parry box.
    pub(crate) fn own_shape(self, fighter: &Fighter) -> Option<&Volume> {
        match self {
            Self::Block => fighter.body.block_box.as_ref(),
            Self::Parry => fighter.body.parry_box.as_ref(),
            Self::Hurt(_) => None,
        }
    }

    /// Its shape on its bone. For a box that encloses the hurt boxes, this is the upright box that
    /// it is while the fighter is at rest.
    pub(crate) fn shape(self, fighter: &Fighter) -> Option<Volume> {
        if !self.encloses(fighter) {
            let hurt = self.hurt_box(fighter).map(|hurt| &hurt.shape);
            return hurt.or(self.own_shape(fighter)).cloned();
        }
        let posture = Posture::new(fighter, Vector::default(), None);
        let bounds = self.enclosing(fighter, Bounds::around(&posture.hurt_solids())?).bounds;
        let anchor = posture.anchor_of(self);
        let centre = (bounds.centre() - posture.point(anchor)).facing(fighter.sign());
        let half = bounds.half().share(FULL_SIZE, posture.joint(anchor).size.max(1));
        Some(Volume::upright(centre, half))
    }

    /// Whether this is a block box or a parry box that has no shape of its own.
    pub(crate) fn encloses(self, fighter: &Fighter) -> bool {
        !matches!(self, Self::Hurt(_)) && self.own_shape(fighter).is_none()
    }

    /// An upright box around the hurt boxes, so that in any pose nothing can reach them without
    /// meeting it.
    pub(super) fn enclosing(self, fighter: &Fighter, hurt: Bounds) -> Solid {
        let ahead = if self == Self::Parry { PARRY_AHEAD } else { BLOCK_AHEAD };
        let (left, right) = if fighter.sign() > 0 { (MARGIN, ahead) } else { (ahead, MARGIN) };
        let low = hurt.low - Vector::new(left, MARGIN);
        let high = hurt.high + Vector::new(right, MARGIN);
        Bounds { low, high }.solid()
    }

    pub(crate) fn region(self, fighter: &Fighter) -> &str {
        match self {
            Self::Parry => "parry box",
            Self::Block => "block box",
            Self::Hurt(index) => &fighter.body.hurt[index].region,
        }
    }
}

pub(crate) type BodyBoxes = Vec<(BodyBox, Vec<Solid>)>;
