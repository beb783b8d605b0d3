//! Where to stand: the engine run at every pixel of every floor, facing each way.

use crate::common::{InputError, check_limit, limits};
use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::POSITIONS_PER_BATCH;

use crate::maple::geometry::{Facing, Point, Rect, Stance};
use crate::maple::targeting::{Piece, PieceKind, Relevant, Scene, Strike, World};

/// Pixels across the slices that a search cuts a scene into, so that no batch looks at all of it.
const SLICE: i32 = 256;

/// Every place from which the attack hits anyone, whether or not a player can get there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Spots {
    /// The most monsters hit from one place.
    pub best: usize,
    /// Most hits first, and then widest first.
    pub stretches: Vec<Stretch>,
    /// How many places were tried, each facing both ways.
    pub positions: usize,
}

/// Neighbouring places along joined floors that all hit the same number of monsters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stretch {
    /// The feet at its left end.
    pub from: Point,
    /// The feet at its right end, which is included.
    pub to: Point,
    /// The way to face.
    pub facing: Facing,
    /// How many monsters are hit.
    pub hits: usize,
    #[serde(skip)]
    pub(crate) runs: Vec<FloorRun>,
}

/// The ends of a floor that a stretch runs along, and the first and last x on it.
pub(crate) type FloorRun = (Point, Point, i32, i32);

/// The feet at `x` on a run's floor.
fn feet_on((left, right, ..): FloorRun, x: i32) -> Point {
    Piece::new(PieceKind::Platform, left, right).standing_point(x).unwrap_or(left)
}

/// A stretch in brief: its facing, its hits and its runs, of which there is at least one.
type Runs = (Facing, usize, Vec<FloorRun>);

impl Spots {
    fn new(positions: usize, found: Vec<Runs>) -> Self {
        let stretch = |(facing, hits, runs): Runs| {
            let (first, last) = (runs[0], runs[runs.len() - 1]);
            Stretch { from: feet_on(first, first.2), to: feet_on(last, last.3), facing, hits, runs }
        };
        let mut stretches: Vec<_> = found.into_iter().map(stretch).collect();
        stretches.sort_by_key(|stretch| Reverse((stretch.hits, stretch.width())));
        Self { best: stretches.first().map_or(0, |best| best.hits), stretches, positions }
    }
}

impl Stretch {
    /// The feet at each x, from left to right.
    pub fn positions(&self) -> Vec<Point> {
        let runs = self.runs.iter();
        let mut points: Vec<_> =
            runs.flat_map(|&run| (run.2..=run.3).map(move |x| feet_on(run, x))).collect();
        points.dedup();
        points
    }

    fn width(&self) -> i32 {
        self.to.x - self.from.x + 1
    }
}

impl Scene {
    /// Counts the hits from every whole x on every floor, with the scene's animation and arrival
    /// order.
    ///
    /// # Errors
    /// If the floors hold more than [`limits::POSITIONS`] places.
    pub fn spots(&self) -> Result<Spots, InputError> {
        self.spots_with_progress(|_| {})
    }

    /// Finds the [spots](Scene::spots), and calls `progress` with each percent that it reaches.
    ///
    /// # Errors
    /// As for [`Scene::spots`].
    pub fn spots_with_progress(&self, mut progress: impl FnMut(u32)) -> Result<Spots, InputError> {
        let mut floors = self.world.terrain.pieces.clone();
        floors.retain(|piece| piece.is_floor());
        let widths = floors.iter().map(|floor| floor.bounds().width() as usize + 1);
        let positions = widths.fold(0, usize::saturating_add);
        check_limit("the floors", positions, limits::POSITIONS, "places to stand")?;
        // Left to right, so that a stretch is found before the one that continues it.
        floors.reverse();
        floors.sort_by_key(|floor| floor.bounds().left);
        let mut found = Found::default();
        let mut tried = 0;
        let mut percent = 0;
        let mut slice = World::default();
        let mut slice_number = None;
        for floor in floors {
            let Rect { left, right, .. } = floor.bounds();
            let points: Vec<_> = (left..=right).filter_map(|x| floor.standing_point(x)).collect();
            for batch in points.chunks(POSITIONS_PER_BATCH) {
                let number = batch[0].x.div_euclid(SLICE);
                if slice_number.replace(number) != Some(number) {
                    slice = self.slice(number);
                }
                found.try_batch(Strike { world: &slice, ..self.strike() }, floor, batch);
                tried += batch.len();
                if 100 * tried / positions > percent {
                    percent = 100 * tried / positions;
                    progress(percent as u32);
                }
            }
        }
        Ok(Spots::new(positions, found.stretches))
    }

    /// What can matter to a batch that starts in a slice, at any height and facing either way.
    fn slice(&self, number: i32) -> World {
        let right = (number + 1) * SLICE + POSITIONS_PER_BATCH as i32;
        let feet = Rect::new(number * SLICE, -limits::COORDINATE, right, limits::COORDINATE);
        let mut relevant = Relevant::default();
        for facing in [Facing::Left, Facing::Right] {
            let player = Stance::at(self.player.feet, facing);
            relevant.add(Strike { player, ..self.strike() }.relevant(feet));
        }
        relevant.of(&self.world)
    }
}

#[derive(Default)]
struct Found {
    stretches: Vec<Runs>,
    /// The stretches that may yet grow, by their right end and their hits.
    open: HashMap<(Stance, usize), usize>,
}

impl Found {
    fn try_batch(&mut self, strike: Strike, floor: Piece, points: &[Point]) {
        let feet = Rect::spanning(points[0], points[points.len() - 1]);
        for facing in [Facing::Left, Facing::Right] {
            let strike = Strike { player: Stance::at(points[0], facing), ..strike };
            let world = strike.relevant(feet).of(strike.world);
            if world.bodies.is_empty() {
                continue;
            }
            let count = |&feet: &Point| {
                let moved = Strike { player: Stance::at(feet, facing), world: &world, ..strike };
                (feet, moved.decide().hits.len())
            };
            let counts: Vec<_> = points.iter().map(count).collect();
            for run in counts.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 > 0) {
                self.record(floor, run[0].0, run[run.len() - 1].0, facing, run[0].1);
            }
        }
    }

    fn record(&mut self, floor: Piece, from: Point, to: Point, facing: Facing, hits: usize) {
        // It continues a stretch that ends one pixel back on this floor, or at the joint where this
        // floor starts.
        let before = floor.standing_point(from.x - 1).unwrap_or(from);
        let index = self.open.remove(&(Stance::at(before, facing), hits));
        let index = index.unwrap_or_else(|| {
            self.stretches.push((facing, hits, Vec::new()));
            self.stretches.len() - 1
        });
        let runs = &mut self.stretches[index].2;
        let (left, right) = floor.ends();
        match runs.last_mut() {
            Some(last) if (last.0, last.1) == (left, right) => last.3 = to.x,
            _ => runs.push((left, right, from.x, to.x)),
        }
        self.open.insert((Stance::at(to, facing), hits), index);
    }
}
