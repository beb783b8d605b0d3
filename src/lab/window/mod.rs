//! The window chart: what a defence does at every start tick and distance.
//!
//! ```
//! use hitlens::lab::window::Defence;
//!
//! let lesson = hitlens::lab::presets().iter().find(|preset| preset.key == "dodge").unwrap();
//! let window = lesson.after().window(Defence::Dodge)?;
//! assert!(window.sentence().contains("A 10-tick dodge works if it starts on ticks"));
//! assert!(window.cells.iter().any(|cell| cell.hits > 0));
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod trials;
mod words;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub(crate) use self::trials::Holder;
use self::trials::Trials;
use super::Scene;
use super::scene::{Judge, Network, Status};
use crate::common::{InputError, Keyword, Result, file};

/// Reach is looked for this far, or as far as the defender stands. In thousandths.
const USUAL_SEARCH: i64 = 4_000;

const MOST_DISTANCES: i64 = 30;
const MOST_STARTS: i64 = 60;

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
    /// The fighter's other defences, which every run keeps.
    pub kept: Vec<Defence>,
    /// With latency, the same under each judge that sees the defender at another time.
    pub other_judges: Vec<Judged>,
    /// By distance, and then by start.
    pub cells: Vec<Cell>,
}

/// A window as it is when the defender is seen some ticks late.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judged {
    judge: Judge,
    /// How many ticks late.
    pub lag: i64,
    /// As for [`Window::works`].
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

    /// The cells of each distance, from the nearest.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.distance == b.distance)
    }
}

/// The least round step that covers a span in few enough rows.
fn distance_step(span: i64) -> i64 {
    let mut steps = [100, 200, 500, 1_000, 2_000, 5_000].into_iter();
    steps.find(|step| span / step <= MOST_DISTANCES).unwrap_or(10_000)
}

impl Trials {
    /// It steps in from the far end to the first hit, and then halves the last step.
    fn reach(&mut self, searched_to: i64) -> Result<Option<i64>> {
        let (step, mut miss) = (distance_step(searched_to * 3 / 4), searched_to + 1);
        let mut hit = searched_to;
        while self.undefended(hit)?.hits == 0 {
            if hit == 0 {
                return Ok(None);
            }
            (miss, hit) = (hit, (hit - 1) / step * step);
        }
        while miss - hit > 1 {
            let middle = (hit + miss) / 2;
            *(if self.undefended(middle)?.hits > 0 { &mut hit } else { &mut miss }) = middle;
        }
        Ok(Some(hit))
    }

    fn works(&mut self, distance: i64) -> Result<Option<Vec<[i64; 2]>>> {
        let undefended = self.undefended(distance)?;
        if undefended.hits == 0 {
            return Ok(None);
        }
        self.starts(distance, undefended.last_contact, false).map(Some)
    }

    /// The runs of start ticks, up to `last`, on which the defender is hit, or is not.
    fn starts(&mut self, distance: i64, last: i64, is_hit: bool) -> Result<Vec<[i64; 2]>> {
        let mut runs: Vec<[i64; 2]> = Vec::new();
        for start in 0..=last {
            if (self.defended(distance, start)?.hits > 0) == is_hit {
                match runs.last_mut() {
                    Some([_, last]) if *last + 1 == start => *last = start,
                    _ => runs.push([start; 2]),
                }
            }
        }
        Ok(runs)
    }

    fn cells(&mut self, to: i64) -> Result<Vec<Cell>> {
        let step = distance_step(to);
        let distances = (1..=to / step + 2).map(|index| index * step);
        let rows = distances.map(|distance| Ok((distance, self.undefended(distance)?)));
        let rows: Vec<_> = rows.collect::<Result<_>>()?;
        let last_start = rows.iter().map(|(_, row)| row.last_contact + 2).max().unwrap_or(0);
        let mut cells = Vec::new();
        for (distance, undefended) in rows {
            for start in (0..=last_start).step_by((last_start / MOST_STARTS + 1) as usize) {
                let hits = self.defended(distance, start)?.hits;
                cells.push(Cell { distance, start, hits, undefended_hits: undefended.hits });
            }
        }
        Ok(cells)
    }
}

impl Scene {
    /// Charts a defence of the first fighter who has it, keeping its length.
    ///
    /// # Errors
    /// If nobody has it, or the runs together go past [`limits::WINDOW_WORK`](super::limits::WINDOW_WORK).
    pub fn window(&self, defence: Defence) -> Result<Window> {
        let nobody =
            || InputError::because(format!("no fighter has a {} to chart", defence.keyword()));
        let holder = Holder::of(self, defence).ok_or_else(nobody)?;
        let alone = || InputError::because("a chart needs a second fighter, to attack");
        let distance = self.distance_of(holder.fighter).ok_or_else(alone)?;
        let mut trials = Trials::new(self.trial(), holder);
        let searched_to = USUAL_SEARCH.max(distance);
        let (reach, works) = (trials.reach(searched_to)?, trials.works(distance)?);
        let cells = trials.cells(reach.unwrap_or(distance).max(0))?;
        let backfires = match (&works, cells.last()) {
            (None, Some(last)) => trials.starts(distance, last.start, true)?,
            _ => Vec::new(),
        };
        let is_kept = |&other: &Defence| {
            other != defence && Holder::if_held(self, holder.fighter, other).is_some()
        };
        let kept = Defence::VARIANTS.iter().copied().filter(is_kept).collect();
        let mut other_judges: Vec<Judged> = Vec::new();
        for &judge in Judge::VARIANTS {
            trials.scene.network = Network { judge, ..self.network };
            let lag = trials.scene.network.lag();
            if lag != self.network.lag() && other_judges.iter().all(|other| other.lag != lag) {
                other_judges.push(Judged { judge, lag, works: trials.works(distance)? });
            }
        }
        let (fighter, Holder { start, length, .. }) =
            (self.fighters[holder.fighter].name.clone(), holder);
        Ok(Window {
            defence,
            fighter,
            length,
            distance,
            start,
            reach,
            searched_to,
            works,
            backfires,
            kept,
            other_judges,
            cells,
        })
    }
}
