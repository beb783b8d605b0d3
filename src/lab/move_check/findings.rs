//! What a check of a move gives.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::common::file;
use crate::lab::scene::{Move, Search, Stance};

/// Something that a move does which its designer is unlikely to want.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// It misses, where the same move with a sweep lands.
    Tunnels,
    /// It misses a near defender, and lands on a farther one in the same stance.
    DeadZone,
    /// One box lands more often than its `hits` asks for.
    Repeats,
    /// It lands through one of the scene's walls.
    ThroughWalls,
}

/// A setting of a move that takes a fault away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cure {
    /// A `search` of `swept`.
    Sweep,
    /// `hit_once`.
    HitOnce,
    /// `wall_check`.
    WallCheck,
}

impl Fault {
    /// The setting that is worth trying.
    pub(super) fn usual_cure(self) -> Option<Cure> {
        match self {
            Self::Tunnels => Some(Cure::Sweep),
            Self::DeadZone => None,
            Self::Repeats => Some(Cure::HitOnce),
            Self::ThroughWalls => Some(Cure::WallCheck),
        }
    }
}

impl Cure {
    pub(crate) fn apply(self, action: &mut Move) {
        match self {
            Self::Sweep => action.search = Search::Swept,
            Self::HitOnce => action.hit_once = true,
            Self::WallCheck => action.wall_check = true,
        }
    }
}

/// A fault, and a stretch of distances at which it shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// What goes wrong.
    pub kind: Fault,
    /// The defender's.
    pub stance: Stance,
    /// The nearest distance, in thousandths ahead of the attacker.
    pub from: i64,
    /// The farthest, which is included.
    pub to: i64,
    /// A setting with which a run no longer showed it.
    pub cure: Option<Cure>,
}

impl Finding {
    /// The distance to show it at: a round one near its middle.
    pub fn example(self) -> i64 {
        let middle = (self.from + self.to) / 2;
        let round = middle - middle % 10;
        if round >= self.from { round } else { middle }
    }
}

/// One stance that a move was tried against. Lengths are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tried {
    /// The defender's.
    pub stance: Stance,
    /// Of the defender's feet.
    pub height: i64,
    /// The nearest distance that was tried.
    pub from: i64,
    /// The farthest at which the move lands. Nothing if it never does.
    pub reach: Option<i64>,
}

/// A move's faults, and how fast it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveCheck {
    /// The move's name.
    #[serde(rename = "move")]
    pub name: String,
    /// By kind, then by stance, and then by distance. A sound move has none.
    pub findings: Vec<Finding>,
    /// Each stance, and how far the move reaches against it.
    pub tried: Vec<Tried>,
    /// A projectile flies on past this distance, and was followed no farther.
    pub followed_to: Option<i64>,
    /// Whether any of the scene's walls stood in the move's way.
    pub has_walls: bool,
    /// The least and the most time from the move's start to its first hit. Nothing if it never lands.
    pub lands_ms: Option<[i64; 2]>,
    /// The scene's reaction time.
    pub reaction_ms: i64,
}

impl MoveCheck {
    /// Every field, with a finding on each line.
    pub fn to_json(&self) -> String {
        file::pretty(self)
    }

    /// The farthest distance at which it lands, against any stance.
    pub fn reach(&self) -> Option<i64> {
        self.tried.iter().filter_map(|tried| tried.reach).max()
    }

    /// The findings of each kind.
    pub fn by_kind(&self) -> impl Iterator<Item = &[Finding]> {
        self.findings.chunk_by(|a, b| a.kind == b.kind)
    }
}
