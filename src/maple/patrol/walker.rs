//! One monster, and everywhere that it can be.

use std::ops::Range;

use super::floors::{Floors, Path, bounds};
use super::threat::both_ways;
use crate::common::Result;
use crate::maple::geometry::{Facing, Point, Rect, Stance, Stored};
use crate::maple::scenario::{Monster, Scenario};
use crate::maple::targeting::Body;

#[derive(Debug)]
pub(super) struct Walker {
    pub beat: Option<Path>,
    /// Its feet at each x of its beat, or else only where it stands.
    pub places: Vec<Point>,
    /// One that has no beat keeps its own.
    pub facings: Vec<Facing>,
    /// It is one of those that take turns at being alive.
    pub takes_turns: bool,
    pub occasional: bool,
    /// It flies, and can be anywhere.
    pub roams: bool,
    /// In its own pose and frame.
    pub boxes: Vec<Rect<Stored>>,
    undead: bool,
    /// A box around its feet and those boxes, facing either way, measured from its feet.
    pub hull: Rect,
    /// A box around its places.
    pub track: Rect,
    /// The hull, carried along the whole beat.
    pub range: Rect,
}

impl Walker {
    pub fn new(monster: &Monster, scenario: &Scenario, floors: &Floors) -> Result<Self> {
        let (boxes, undead) = monster.figures(&scenario.imported)?;
        let beat = floors.beat(monster, scenario);
        let (places, facings, track) = match &beat {
            Some(beat) => (beat.places(), vec![Facing::Left, Facing::Right], beat.bounds()),
            None => (vec![monster.feet()], vec![monster.facing], bounds(&[monster.feet()])),
        };
        let hull =
            boxes.iter().copied().flat_map(both_ways).fold(Rect::new(0, 0, 0, 0), Rect::union);
        Ok(Self {
            takes_turns: monster.patrol.is_some() && !monster.occasional,
            occasional: monster.occasional,
            roams: monster.roams(&scenario.imported),
            boxes: boxes.to_vec(),
            range: carried(hull, track),
            beat,
            places,
            facings,
            undead,
            hull,
            track,
        })
    }

    /// Makes `body` its own, which spares the memory for a new one in every moment.
    pub fn place(&self, body: &mut Body, stance: Stance) {
        (body.feet, body.undead) = (stance.feet, self.undead);
        body.boxes.clear();
        for area in &self.boxes {
            body.boxes.push(stance.rect_on_map(area.ahead()));
        }
    }

    pub fn may_meet(&self, feet: Point, area: Rect) -> bool {
        self.hull.moved(feet.x, feet.y).meets(area)
    }

    /// Its places whose x is in a range.
    pub fn places_within(&self, columns: Range<i32>) -> &[Point] {
        let index = |x: i32| self.places.partition_point(|feet| feet.x < x);
        &self.places[index(columns.start)..index(columns.end.max(columns.start))]
    }
}

/// All that `area`, which is measured from someone's feet, covers as they move around `track`.
pub(super) fn carried(area: Rect, track: Rect) -> Rect {
    area.moved(track.left, track.top).union(area.moved(track.right, track.bottom))
}
