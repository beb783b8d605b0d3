//! One monster, and everywhere that it can be.

use super::Floors;
use super::meter::Meter;
use super::plan::Spawn;
use crate::common::Result;
use crate::maple::geometry::{Facing, Point, Rect, Stance, Stored};
use crate::maple::targeting::{Body, PLAYER_BOX};

#[derive(Debug)]
pub(super) struct Walker {
    /// Its feet at each x of its beat, or else only where it stands.
    pub places: Vec<Point>,
    /// One that has no beat keeps its own.
    pub facings: Vec<Facing>,
    pub has_patrol: bool,
    /// In its own pose and frame.
    pub boxes: Vec<Rect<Stored>>,
    undead: bool,
    /// Every box that it can touch a player with, facing either way, measured from its feet.
    touching: Vec<Rect>,
    /// A box around its feet and all its boxes, measured from its feet.
    pub hull: Rect,
    /// The hull, carried along the whole beat.
    pub range: Rect,
}

fn both_ways(area: &Rect<Stored>) -> [Rect; 2] {
    [Rect::from_edges(area.edges()), Rect::from_edges(area.ahead().edges())]
}

impl Walker {
    pub fn new(spawn: Spawn, floors: &Floors) -> Self {
        let Spawn { stance, has_patrol, walk, undead, boxes, touching } = spawn;
        let (places, facings) = match walk.and_then(|patrol| floors.beat(stance.feet, patrol)) {
            Some(beat) => (beat.places(), vec![Facing::Left, Facing::Right]),
            None => (vec![stance.feet], vec![stance.facing]),
        };
        let touching: Vec<_> = touching.iter().flat_map(both_ways).collect();
        let all = touching.iter().copied().chain(boxes.iter().flat_map(both_ways));
        let hull = all.fold(Rect::new(0, 0, 0, 0), Rect::union);
        let range =
            Rect::around(places.iter().map(|feet| hull.moved(feet.x, feet.y))).unwrap_or(hull);
        Self { places, facings, has_patrol, boxes, undead, touching, hull, range }
    }

    pub fn body(&self, stance: Stance) -> Body {
        let boxes = self.boxes.iter().map(|area| stance.rect_on_map(area.ahead())).collect();
        Body { feet: stance.feet, boxes, undead: self.undead }
    }

    pub fn may_meet(&self, feet: Point, area: Rect) -> bool {
        self.hull.moved(feet.x, feet.y).meets(area)
    }

    /// The places from which it is level with some column of `area`.
    pub fn places_beside(&self, area: Rect) -> &[Point] {
        let index = |x: i32| (x - self.places[0].x).clamp(0, self.places.len() as i32) as usize;
        &self.places[index(area.left - self.hull.right)..index(area.right - self.hull.left)]
    }

    /// Whether it can ever touch a player who stands at `feet`.
    pub fn can_touch(&self, feet: Point, meter: &Meter) -> Result<bool> {
        let player = PLAYER_BOX.moved(feet.x, feet.y);
        let places = if self.range.meets(player) { self.places_beside(player) } else { &[] };
        meter.spend(1 + places.len() as u64 / 4)?;
        // The middle is nearest, and so the likeliest.
        let (left, right) = places.split_at(places.len() / 2);
        for at in right.iter().chain(left).filter(|&&at| self.may_meet(at, player)) {
            meter.spend(self.touching.len() as u64)?;
            if self.touching.iter().any(|area| area.moved(at.x, at.y).meets(player)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
