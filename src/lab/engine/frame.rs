//! Everything as it was placed in one tick. The rules test these shapes, and the page draws the
//! same ones.

use std::sync::Arc;

use super::memory::{Memory, Stand};
use super::search::Reach;
use super::state::Condition;
use super::{Moment, Posture};
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::scene::{Fighter, HitBox, HurtBox, Scene, Stance, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Parry,
    Block,
    Hurt(usize),
}

impl Part {
    pub(crate) fn hurt_box(self, fighter: &Fighter) -> Option<&HurtBox> {
        if let Self::Hurt(index) = self { fighter.body.hurt.get(index) } else { None }
    }

    pub(crate) fn region(self, fighter: &Fighter) -> &str {
        match self {
            Self::Parry => "parry box",
            Self::Block => "block box",
            Self::Hurt(index) => &fighter.body.hurt[index].region,
        }
    }
}

pub(crate) type Parts = Vec<(Part, Vec<Solid>)>;

/// A fighter as a target.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlacedFighter {
    pub now: Moment,
    /// What attacks are judged against, which latency makes older than `now`.
    pub seen: Moment,
    pub parts: Arc<Parts>,
    /// As the tick began.
    pub juggle: Option<i64>,
    pub knocked_out: bool,
}

impl PlacedFighter {
    pub(super) fn new(
        scene: &Scene,
        index: usize,
        condition: &Condition,
        memory: &mut Memory,
    ) -> Self {
        let fighter = &scene.fighters[index];
        let (now, seen) = (condition.moment(0), condition.moment(scene.network.lag()));
        let [blocks, parries] =
            [Status::Block, Status::Parry].map(|status| seen.is(fighter, status));
        let parts = memory.body(Stand::new(index, seen), [blocks, parries], || {
            let (posture, body) = (Posture::at(scene, fighter, seen), &fighter.body);
            let mut parts: Parts = (0..body.hurt.len())
                .map(|index| (Part::Hurt(index), posture.hurt_box(index)))
                .collect();
            for (part, is_up, volume) in
                [(Part::Block, blocks, &body.block_box), (Part::Parry, parries, &body.parry_box)]
            {
                let standing = volume.as_ref().filter(|_| is_up);
                parts.extend(standing.map(|volume| (part, posture.defence(volume))));
            }
            parts
        });
        let knocked_out = condition.is_knocked_out(fighter, seen.tick);
        Self { now, seen, parts, juggle: condition.juggle, knocked_out }
    }

    /// Its parts, without any block or parry box.
    pub(crate) fn hurt_boxes(&self) -> impl Iterator<Item = &(Part, Vec<Solid>)> + Clone {
        self.parts.iter().filter(|(part, _)| matches!(part, Part::Hurt(_)))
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
    pub action: usize,
    pub index: usize,
    /// Which free projectile it is, if it is one.
    pub shot: Option<usize>,
    pub reach: Reach,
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    pub figures: Vec<PlacedFighter>,
    pub boxes: Vec<LiveBox>,
}

impl Frame {
    pub(crate) fn hurt_solids(scene: &Scene, fighter: &Fighter, moment: Moment) -> Vec<Solid> {
        let posture = Posture::at(scene, fighter, moment);
        (0..fighter.body.hurt.len()).flat_map(|index| posture.hurt_box(index)).collect()
    }
}
