use super::{Grip, Item};
use crate::Scenario;
use crate::geometry::Point;

/// Something held by a pointer. Each position is worked out from the start, so a drag never drifts.
#[derive(Clone, Debug)]
pub(crate) struct Drag {
    pub grip: Grip,
    /// What moves when the grip is on a whole item, that item included.
    pub items: Vec<Item>,
    /// Where the pointer went down.
    pub origin: Point,
}

impl Drag {
    /// The scenario `start` with the pointer at `at`. Within `snap` pixels, feet go to a floor and a line goes level.
    pub(crate) fn to(&self, start: &Scenario, at: Point, snap: i32) -> Scenario {
        let mut scenario = start.clone();
        let (Grip { item, end }, dx, dy) = (self.grip, at.x - self.origin.x, at.y - self.origin.y);
        if let Some((end, ends)) = end.zip(item.ends(start)) {
            let (wanted, other) = (ends[end].moved(dx, dy), ends[1 - end]);
            let to = match start.is_wall(item) {
                true => start.floor_near(Point::new(other.x, wanted.y), snap).unwrap_or(Point::new(other.x, wanted.y)),
                false if (wanted.y - other.y).abs() <= snap / 2 => Point::new(wanted.x, other.y),
                false => wanted,
            };
            scenario.set_point(item, end, to);
        } else if let Some(anchor) = self.anchor(start) {
            let wanted = anchor.moved(dx, dy);
            let carries_floor = self.items.iter().any(|&item| matches!(item, Item::Piece(_)) && !start.is_wall(item));
            let snaps = (item.stands() || start.is_wall(item)) && !carries_floor;
            let to = start.floor_near(wanted, snap).filter(|_| snaps).unwrap_or(wanted);
            scenario.shift(&self.items, to.x - anchor.x, to.y - anchor.y);
        }
        scenario
    }

    /// The point that snaps: the feet, or the foot of a wall.
    fn anchor(&self, start: &Scenario) -> Option<Point> {
        self.grip.item.ends(start).and_then(|ends| ends.into_iter().max_by_key(|end| end.y)).or(self.grip.item.position(start))
    }
}
