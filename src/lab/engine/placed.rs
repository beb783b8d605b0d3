//! Everything as it was placed in one tick. The rules test these shapes, and the page draws the
//! same ones.

use std::sync::Arc;

use super::body_box::BodyBoxes;
use super::cache::{PlacementCache, PoseKey};
use super::search::Coverage;
use super::state::FighterState;
use super::{Moment, Posture};
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::scene::{BodyBox, Fighter, HitBox, Scene, Stance, Status};

/// A fighter as a target.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlacedFighter {
    pub now: Moment,
    /// What attacks are judged against, which latency makes older than `now`.
    pub seen: Moment,
    pub boxes: Arc<BodyBoxes>,
    /// As the tick began.
    pub juggle: Option<i64>,
    pub knocked_out: bool,
}

impl PlacedFighter {
    pub(super) fn new(
        scene: &Scene,
        index: usize,
        fighter_state: &FighterState,
        cache: &mut PlacementCache,
    ) -> Self {
        let fighter = &scene.fighters[index];
        let (now, seen) = (fighter_state.moment(0), fighter_state.moment(scene.network.lag()));
        let [blocks, parries] =
            [Status::Block, Status::Parry].map(|status| seen.is(fighter, status));
        let boxes = cache.body(PoseKey::new(index, seen), [blocks, parries], || {
            let posture = Posture::at(scene, fighter, seen);
            let body = &fighter.body;
            let mut boxes: BodyBoxes = (0..body.hurt.len())
                .map(|index| (BodyBox::Hurt(index), posture.hurt_box(index)))
                .collect();
            let hurt = Bounds::around(boxes.iter().flat_map(|(_, solids)| solids));
            for (body_box, is_up) in [(BodyBox::Block, blocks), (BodyBox::Parry, parries)] {
                if !is_up {
                    continue;
                }
                if let Some(shape) = body_box.own_shape(fighter) {
                    boxes.push((body_box, posture.body_box(body_box, shape)));
                } else if let Some(hurt) = hurt {
                    boxes.push((body_box, vec![body_box.enclosing(fighter, hurt)]));
                }
            }
            boxes
        });
        let knocked_out = fighter_state.is_knocked_out(fighter, seen.tick);
        Self { now, seen, boxes, juggle: fighter_state.juggle, knocked_out }
    }

    /// Its boxes, without any block or parry box.
    pub(crate) fn hurt_boxes(&self) -> impl Iterator<Item = &(BodyBox, Vec<Solid>)> + Clone {
        self.boxes.iter().filter(|(body_box, _)| matches!(body_box, BodyBox::Hurt(_)))
    }

    pub(crate) fn hurt_bounds(&self) -> Option<Bounds> {
        Bounds::around(self.hurt_boxes().flat_map(|(_, solids)| solids))
    }

    /// Feet off the floor, or being juggled, make any stance airborne.
    pub(crate) fn stance(&self, fighter: &Fighter) -> Stance {
        if self.seen.feet.y > 0 || self.juggle.is_some() {
            Stance::Airborne
        } else {
            fighter.stance
        }
    }
}

/// A hit box that is live.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveBox {
    pub owner: usize,
    /// Whose move it came from, which a reflection does not change.
    pub thrower: usize,
    /// The tick on which the file has that move start, which tells one of the thrower's acts from another.
    pub planned: i64,
    pub action: usize,
    pub index: usize,
    /// Which free projectile it is, if it is one.
    pub shot: Option<usize>,
    pub coverage: Coverage,
    pub origin: Vector,
    /// Where its owner stands, unless it is a free projectile, which comes from behind its own
    /// flight.
    pub feet_x: Option<i64>,
    /// The way that it points: 1 for right, and -1 for left.
    pub sign: i64,
    /// Another box has cancelled or reflected it this tick.
    pub stopped: bool,
}

impl LiveBox {
    pub(crate) fn hit_box<'a>(&self, scene: &'a Scene) -> &'a HitBox {
        &scene.moves[self.action].boxes[self.index]
    }
}

/// Every fighter and every live box, as one tick placed them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlacedTick {
    pub fighters: Vec<PlacedFighter>,
    pub boxes: Vec<LiveBox>,
}
