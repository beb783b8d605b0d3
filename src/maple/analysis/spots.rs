//! Where to stand: the engine run at every pixel of every floor, facing each way.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::POSITIONS_PER_BATCH;
use crate::common::{InputError, check_limit, limits};
use crate::maple::Scenario;
use crate::maple::geometry::{Facing, Point, Rect, Stance};
use crate::maple::targeting::{Piece, Scene, Strike};

/// Every place from which the attack hits anyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A floor that a stretch runs along, with the first and last x on it.
pub(crate) type FloorRun = (Piece, i32, i32);

impl Stretch {
    /// The feet at each x, from left to right.
    pub fn positions(&self) -> Vec<Point> {
        let runs = self.runs.iter();
        let mut points: Vec<_> = runs
            .flat_map(|&(floor, from, to)| (from..=to).filter_map(move |x| floor.standing_point(x)))
            .collect();
        points.dedup();
        points
    }

    /// The place that forgives the most error.
    pub(crate) fn middle(&self) -> Stance {
        let positions = self.positions();
        Stance {
            feet: positions.get(positions.len() / 2).copied().unwrap_or(self.from),
            facing: self.facing,
        }
    }

    pub(crate) fn width(&self) -> i32 {
        self.to.x - self.from.x + 1
    }
}

impl Scenario {
    /// Only what decides where to stand. Where the player is now plays no part.
    #[doc(hidden)]
    pub fn for_spots(&self) -> Self {
        let Self { reading, attack, monsters, terrain, drops, imported, .. } = self.clone();
        Self { reading, monsters, terrain, drops, imported, ..Self::new(attack) }
    }
}

impl Scene {
    /// Counts the hits from every whole x on every floor, with the scene's animation and arrival
    /// order.
    ///
    /// # Errors
    /// If the floors hold more than [`limits::POSITIONS`] places.
    pub fn spots(&self) -> Result<Spots, InputError> {
        let mut search = SpotSearch::new(self)?;
        while search.advance(self) {}
        Ok(search.finish())
    }
}

/// The search in small steps, so that its progress can be shown.
pub(crate) struct SpotSearch {
    /// The floors still to do, last first, each with its next x.
    remaining: Vec<(Piece, i32)>,
    positions: usize,
    tried: usize,
    found: Vec<Stretch>,
    /// The stretches in `found` that may yet grow, by their right end.
    open: HashMap<(Stance, usize), usize>,
}

impl SpotSearch {
    pub(crate) fn new(scene: &Scene) -> Result<Self, InputError> {
        let floors = scene.world.terrain.pieces.iter().filter(|piece| piece.is_floor());
        let mut remaining: Vec<_> = floors.map(|&floor| (floor, floor.bounds().left)).collect();
        let positions = remaining.iter().fold(0usize, |sum, (floor, _)| {
            sum.saturating_add(floor.bounds().width() as usize + 1)
        });
        check_limit("the floors", positions, limits::POSITIONS, "places to stand")?;
        // Left to right, so that a stretch is found before the one that continues it.
        remaining.sort_by_key(|&(_, left)| Reverse(left));
        Ok(Self { remaining, positions, tried: 0, found: Vec::new(), open: HashMap::new() })
    }

    pub(crate) fn percent(&self) -> u32 {
        (100 * self.tried / self.positions.max(1)) as u32
    }

    /// Tries one batch of positions in the scene that the search was made for. False once there are
    /// none left.
    pub(crate) fn advance(&mut self, scene: &Scene) -> bool {
        let Some((floor, first)) = self.remaining.pop() else { return false };
        // A batch in a vast scene is shorter, so that it still takes only a moment.
        let length = POSITIONS_PER_BATCH
            / (1 + scene.world.bodies.len() / 250 + scene.world.terrain.pieces.len() / 2500);
        let last = floor.bounds().right.min(first + length as i32 - 1);
        if last < floor.bounds().right {
            self.remaining.push((floor, last + 1));
        }
        let points: Vec<_> = (first..=last).filter_map(|x| floor.standing_point(x)).collect();
        self.tried += points.len();
        let feet = Rect::spanning(points[0], points[points.len() - 1]);
        for facing in [Facing::Left, Facing::Right] {
            let strike = Strike { player: Stance { feet: points[0], facing }, ..scene.strike() };
            let world = strike.relevant(feet).of(&scene.world);
            if world.bodies.is_empty() {
                continue;
            }
            let count = |&feet: &Point| {
                let moved = Strike { player: Stance { feet, facing }, world: &world, ..strike };
                (feet, moved.decide().hits.len())
            };
            let counts: Vec<_> = points.iter().map(count).collect();
            for run in counts.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 > 0) {
                self.record(floor, run[0].0, run[run.len() - 1].0, facing, run[0].1);
            }
        }
        true
    }

    fn record(&mut self, floor: Piece, from: Point, to: Point, facing: Facing, hits: usize) {
        // It continues a stretch that ends one pixel back on this floor, or at the joint where this
        // floor starts.
        let before = floor.standing_point(from.x - 1).unwrap_or(from);
        let index =
            self.open.remove(&(Stance { feet: before, facing }, hits)).unwrap_or_else(|| {
                self.found.push(Stretch { from, to, facing, hits, runs: Vec::new() });
                self.found.len() - 1
            });
        let stretch = &mut self.found[index];
        stretch.to = to;
        match stretch.runs.last_mut() {
            Some((same, _, last)) if *same == floor => *last = to.x,
            _ => stretch.runs.push((floor, from.x, to.x)),
        }
        self.open.insert((Stance { feet: to, facing }, hits), index);
    }

    pub(crate) fn finish(self) -> Spots {
        let mut stretches = self.found;
        stretches.sort_by_key(|stretch| Reverse((stretch.hits, stretch.width())));
        let best = stretches.first().map_or(0, |best| best.hits);
        Spots { best, stretches, positions: self.positions }
    }
}
