//! The game's targeting rules: search, order, cut, terrain.
//!
//! Everything here is integer maths. `docs/rules.md` states the rules in prose.

mod attack;
mod chance;
mod check_line;
mod decision;
mod narrow;
mod order;
mod rules;
mod rules_format;
mod search;
mod shape;
mod step;
mod strike;
mod terrain;
mod trace;

pub(crate) use attack::{Attack, Method};
pub use chance::{Chance, Odds};
pub use check_line::CheckLine;
pub(crate) use decision::Decision;
pub(crate) use narrow::Relevant;
pub(crate) use order::Order;
pub use rules::{Rules, Switch};
pub(crate) use search::{Search, Stage};
pub use shape::Gap;
pub(crate) use shape::SHOT_NEAR;
#[doc(hidden)]
pub use shape::Shape;
#[doc(hidden)]
pub use step::{Status, Step};
pub(crate) use strike::Strike;
pub(crate) use terrain::{FOOTING, Terrain};
pub use terrain::{Piece, PieceKind, Stop};
pub use trace::{Outcome, Overlap, Rank, Trace};

pub(crate) use crate::common::Verdict;

use serde::{Deserialize, Serialize};

use crate::maple::geometry::{Point, Rect, Stance};

/// What a monster must meet to touch the player, from the feet. It is the v83 client's figure.
pub(crate) const PLAYER_BOX: Rect = Rect::new(-22, -65, 22, 0);

/// A monster as the engine sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    pub feet: Point,
    pub boxes: Vec<Rect>,
    pub undead: bool,
}

impl Body {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::around(self.boxes.iter().copied()).unwrap_or(Rect::spanning(self.feet, self.feet))
    }
}

/// All that an attack can meet. Bodies are in arrival order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct World {
    pub bodies: Vec<Body>,
    pub terrain: Terrain,
    pub drops: Vec<Point>,
}

/// A checked scenario with every figure looked up, ready to run.
/// [`Scenario::scene`](crate::Scenario::scene) makes one.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) rules: Rules,
    pub(crate) player: Stance,
    pub(crate) attack: Attack,
    pub(crate) world: World,
}

impl Scene {
    /// Runs the attack, and gives every monster's verdict with its evidence.
    pub fn trace(&self) -> Trace {
        self.strike().trace()
    }

    /// The monsters that would be hit, in order, if the player stood at `player`. Coordinates past
    /// the limit are clamped to it.
    pub fn hits_from(&self, player: Stance) -> Vec<usize> {
        let within = |value: i32| {
            value.clamp(-crate::common::limits::COORDINATE, crate::common::limits::COORDINATE)
        };
        let feet = Point::new(within(player.feet.x), within(player.feet.y));
        let jump = player.jump.min(crate::common::limits::COORDINATE as u32);
        let player = Stance { feet, jump, ..player };
        Strike { player, ..self.strike() }.decide().hits
    }

    pub(crate) fn strike(&self) -> Strike<'_> {
        let Self { rules, player, .. } = *self;
        Strike { rules, player, attack: &self.attack, world: &self.world }
    }
}
