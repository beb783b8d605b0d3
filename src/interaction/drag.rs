use crate::common::picture::Camera;
use crate::maple::Scenario;
use crate::maple::geometry::Point;
use crate::maple::scenario::Item;

/// Map pixels within which a drag snaps, which is a steady distance on screen.
pub fn snap_reach(camera: Camera) -> i32 {
    (12.0 / camera.scale).max(3.0) as i32
}

/// An item that a pointer holds.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub item: Item,
    /// Which end of a line is held, if it is not held whole.
    pub end: Option<usize>,
    /// Where the pointer went down.
    pub origin: Point,
}

impl Drag {
    /// Moves `items` with the pointer, which is now at `at`. Within `snap` pixels, feet go to a
    /// floor and a line goes level.
    pub fn apply(self, scenario: &mut Scenario, items: &[Item], at: Point, snap: i32) {
        let (item, dx, dy) = (self.item, at.x - self.origin.x, at.y - self.origin.y);
        let (ends, is_wall) = (item.ends(scenario), item.is_wall(scenario));
        if let Some((end, ends)) = self.end.zip(ends) {
            let (mut to, other) = (ends[end].moved(dx, dy), ends[1 - end]);
            if is_wall {
                to = scenario.grounded(Point::new(other.x, to.y), snap);
            } else if (to.y - other.y).abs() <= snap / 2 {
                to.y = other.y;
            }
            return scenario.set_point(item, end, to);
        }
        // The point that snaps is the feet, or the foot of a wall.
        let foot = ends.and_then(|ends| ends.into_iter().max_by_key(|end| end.y));
        let Some(anchor) = foot.or(item.position(scenario)) else { return };
        let carries_floor = items.iter().any(|item| item.is_floor(scenario));
        let mut to = anchor.moved(dx, dy);
        if (item.stands() || is_wall) && !carries_floor {
            to = scenario.grounded(to, snap);
        }
        scenario.shift(items, to.x - anchor.x, to.y - anchor.y);
    }
}
