//! What a window chart holds.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::common::file;
use crate::lab::scene::{Judge, Status};

/// What a chart is of.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Defence {
    /// A fighter's `dodge`, or a move of theirs that has one.
    #[default]
    Dodge,
    /// A fighter's `parry`.
    Parry,
    /// A fighter's `guard`.
    Guard,
}

impl Defence {
    pub(crate) fn status(self) -> Status {
        match self {
            Self::Dodge => Status::Dodge,
            Self::Parry => Status::Parry,
            Self::Guard => Status::Guard,
        }
    }
}

/// One run of the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// How far ahead of its attacker the defender starts, in thousandths.
    pub distance: i64,
    /// The tick on which the defence starts.
    pub start: i64,
    /// How many hits the defender takes.
    pub hits: usize,
    /// How many it would take there with no such defence.
    pub undefended_hits: usize,
}

/// A chart, and the figures that sum it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Window {
    /// What was tried.
    pub defence: Defence,
    /// Whose it is.
    pub fighter: String,
    /// How many ticks it lasts. Nothing if it is held to the end.
    pub length: Option<i64>,
    /// Where the scene has the defender.
    pub distance: i64,
    /// When the scene has the defence start.
    pub start: i64,
    /// The farthest distance at which a hit lands with no such defence.
    pub reach: Option<i64>,
    /// No farther distance than this was tried.
    pub searched_to: i64,
    /// The runs of start ticks that work at the scene's own distance, each as its first and last.
    /// Nothing if no hit lands there in any case.
    pub works: Option<Vec<[i64; 2]>>,
    /// Where no hit lands in any case, the runs of start ticks on which a roll carries the defender into one.
    pub backfires: Vec<[i64; 2]>,
    /// Of the starts that work for a roll, the runs on which its dodge frames alone would not have
    /// been enough, so that its travel or its pose saved the defender.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub escapes: Vec<[i64; 2]>,
    /// The scene's reaction time.
    pub reaction_ms: i64,
    /// The first tick on which a defender who reacts to the attack's start could begin the defence.
    pub reaction_tick: i64,
    /// The fighter's other defences, which every run keeps.
    pub kept: Vec<Defence>,
    /// With latency, the starts that work under each judge that sees the defender at another time.
    pub other_judges: Vec<Judged>,
    /// By distance, and then by start.
    pub cells: Vec<Cell>,
}

/// A window as it is when the defender is seen some ticks late.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judged {
    pub(super) judge: Judge,
    /// How many ticks late.
    pub lag: i64,
    /// The runs of start ticks that work, each as its first and last. Nothing if no hit lands in any
    /// case.
    pub works: Option<Vec<[i64; 2]>>,
}

impl Window {
    /// Every field, with a cell on each line.
    pub fn to_json(&self) -> String {
        file::pretty(self)
    }

    /// The cell that is this many starts and distances from the nearest to the scene's own.
    #[cfg(feature = "browser")]
    pub(crate) fn cell_beside(&self, starts: i32, distances: i32) -> Option<Cell> {
        let rows: Vec<_> = self.rows().collect();
        let row =
            (0..rows.len()).min_by_key(|&row| (rows[row][0].distance - self.distance).abs())?;
        let row = rows.get(row.checked_add_signed(distances as isize)?)?;
        let column = (0..row.len()).min_by_key(|&column| (row[column].start - self.start).abs())?;
        row.get(column.checked_add_signed(starts as isize)?).copied()
    }

    /// The start of the first column that a reaction is in time for. Nothing if it is too late for all.
    pub fn first_start_in_reaction(&self) -> Option<i64> {
        let mut starts = self.rows().next()?.iter().map(|cell| cell.start);
        starts.find(|&start| start >= self.reaction_tick)
    }

    /// The cells of each distance, from the nearest.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.distance == b.distance)
    }
}
