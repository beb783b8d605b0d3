//! The places that a search names.

use serde::{Deserialize, Serialize};

use super::Outlook;
use super::floors::bounds;
use super::threat::{Danger, Threat};
use crate::common::text::distinct;
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::scenario::Aid;
use crate::maple::targeting::FOOTING;

/// Hits per attack. Only the very best place on a map is listed with fewer.
pub(super) const WORTH_THE_WALK: f64 = 0.1;
/// Pixels across and down within which two stretches are one place to a player.
pub(super) const SAME_PLACE: (i32, i32) = (160, 50);

/// A good stretch of floor, which a player can get to and stop in.
///
/// Its figures are those of the worst point within 12 px of `at`, and the rest is nearly as good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The feet at its left end.
    pub from: Point,
    /// The feet at its right end, which is included.
    pub to: Point,
    /// The feet at its best place.
    pub at: Point,
    /// The way to face.
    pub facing: Facing,
    /// Facing the other way is nearly as good.
    pub either_way: bool,
    /// The rest of its floor is nearly as good too, for a player who faces the middle of that floor.
    pub inwards: bool,
    /// The mean number of monsters that one attack hits.
    pub expected_hits: f64,
    /// The standard error of `expected_hits`, which is 0 if that is exact.
    pub error: f64,
    /// The share of `expected_hits` for each kind of monster, by id.
    pub hits_by_kind: Vec<(u32, f64)>,
    /// How many different monsters can be hit.
    pub reaches: usize,
    /// It has no `threats`, anywhere on the stretch.
    pub safe: bool,
    /// The ways in which monsters that are not occasional can hurt the player.
    pub threats: Vec<Threat>,
    /// The monsters behind those threats, and any occasional ones that would threaten it.
    pub dangers: Vec<Danger>,
    /// The skill that it takes to get there, if it takes one.
    pub needs: Option<Aid>,
    /// Words that find it in the game, and that no other place of its survey has. They may improve.
    pub directions: String,
}

impl Place {
    /// One point, which needs nothing and has no words yet.
    pub(super) fn new(Stance { feet, facing, .. }: Stance, outlook: Outlook) -> Self {
        let Outlook { expected_hits, error, hits_by_kind, reaches, safe, threats, dangers } =
            outlook;
        Self {
            from: feet,
            to: feet,
            at: feet,
            facing,
            either_way: false,
            inwards: false,
            expected_hits,
            error,
            hits_by_kind,
            reaches,
            safe,
            threats,
            dangers,
            needs: None,
            directions: String::new(),
        }
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let area = |place: &Self| bounds(&[place.from, place.at, place.to]);
        area(self).grown(0, FOOTING).touches(area(other))
    }

    /// How to stand there.
    pub fn stance(&self) -> Stance {
        Stance::at(self.at, self.facing)
    }
}

/// The best places on a map for one attack. A place can be in both lists, and no others overlap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// The few places with the most hits per attack, best first.
    pub best: Vec<Place>,
    /// The few best places that are safe, best first. If no safe place is worth the walk, they are
    /// the places with the fewest threats, among those that no monster can walk into.
    pub sniping: Vec<Place>,
}

impl Survey {
    /// Each place once, the best and then the sniping spots, as a map numbers them.
    #[doc(hidden)]
    pub fn pins(&self) -> Vec<Place> {
        distinct(self.best.iter().chain(&self.sniping).cloned())
    }

    /// Whether a safe place is worth the walk.
    pub fn has_safe_spot(&self) -> bool {
        self.sniping.first().is_some_and(|place| place.safe)
    }
}
