//! Step 4: the line that is tested against the terrain.

use serde::Serialize;

use super::shape::SHOT_HEIGHT;
use super::{Method, Search, Stop, Strike};
use crate::maple::geometry::Point;

/// The line that decides whether terrain is in the way. It is a test, and not the path of the
/// arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CheckLine {
    /// Its start, at the player.
    pub from: Point,
    /// Its end, on the monster.
    pub to: Point,
    /// The first piece of terrain that blocks it, if any does.
    pub stop: Option<Stop>,
}

impl Strike<'_> {
    /// Nothing if the attack checks no terrain. `group` is [`Strike::player_group`].
    pub(crate) fn check_line(
        &self,
        search: &Search,
        monster: usize,
        group: u32,
    ) -> Option<CheckLine> {
        if !search.checks_terrain {
            return None;
        }
        let body = self.first_box_in(&search.shape, &self.world.bodies[monster])?;
        let near_edge = 0.clamp(body.left, body.right);
        let (start_y, end) = match (self.rules.checks_from_chest, self.attack.method) {
            (false, Method::BasicShot { .. }) => {
                (-SHOT_HEIGHT, Point::new(near_edge, -SHOT_HEIGHT))
            }
            (false, _) => (0, Point::new(near_edge, body.middle().y)),
            (true, _) => {
                let shape = search.shape.bounds()?;
                let x = (shape.left.max(body.left) + shape.right.min(body.right)).div_euclid(2);
                (-SHOT_HEIGHT, Point::new(x, (-SHOT_HEIGHT).clamp(body.top, body.bottom - 1)))
            }
        };
        let (from, to) =
            (self.player.point_on_map(Point::new(0, start_y)), self.player.point_on_map(end));
        Some(CheckLine { from, to, stop: self.world.terrain.first_stop(from, to, group) })
    }

    /// The group whose walls and ceilings count. It is only looked for when a line will be tested.
    pub(crate) fn player_group(&self, search: &Search) -> u32 {
        if search.checks_terrain && !search.inside.is_empty() {
            self.world.terrain.group_under(self.player.feet)
        } else {
            0
        }
    }
}
