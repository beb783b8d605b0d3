//! How high the player of a scene can jump.

use crate::maple::catalog::{Job, player_figures};
use crate::maple::geometry::Point;
use crate::maple::scenario::Loadout;
use crate::maple::targeting::Scene;

impl Scene {
    /// Pixels that the player's feet can rise before a ceiling stops them. Floors stop nothing that
    /// rises.
    pub(super) fn headroom_at(&self, feet: Point) -> u32 {
        let terrain = &self.world.terrain;
        let highest = player_figures().highest_jump();
        let top = feet.moved(0, -(highest as i32));
        let ceiling = terrain.first_stop(feet.moved(0, -1), top, terrain.group_under(feet));
        ceiling.map_or(highest, |stop| (feet.y - stop.at.y - 1).max(0) as u32)
    }
}

impl Loadout<'_> {
    /// Whether a class that uses this attack can learn Haste, and so jump higher.
    pub(crate) fn may_have_haste(&self) -> bool {
        let uses_it = |job: &Job| match (self.skill, &self.swing) {
            (Some(skill), _) => job.has(skill),
            (None, Some(swing)) => job.weapons().contains(&swing.weapon),
            (None, None) => false,
        };
        Job::playable().filter(uses_it).any(Job::has_haste)
    }
}
