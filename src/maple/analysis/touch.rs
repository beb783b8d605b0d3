//! Keeping the player out of the monsters, where a free place does as well.

use super::POSITIONS_PER_BATCH;
use crate::maple::geometry::{Point, Rect};
use crate::maple::targeting::{PLAYER_BOX, Scene};

impl Scene {
    /// The first monster that touches a player who stands at `feet`.
    pub fn touching(&self, feet: Point) -> Option<usize> {
        feet.check().ok()?;
        let player = PLAYER_BOX.moved(feet.x, feet.y);
        self.world.bodies.iter().position(|body| body.boxes.iter().any(|area| area.meets(player)))
    }

    /// For each of these neighbouring places, whether no monster touches a player who stands there.
    pub(super) fn are_free(&self, places: &[Point]) -> Vec<bool> {
        let player = |feet: &Point| PLAYER_BOX.moved(feet.x, feet.y);
        let mut are_free = Vec::new();
        for batch in places.chunks(POSITIONS_PER_BATCH) {
            let swept = batch.iter().map(player).fold(player(&batch[0]), Rect::union);
            let boxes = self.world.bodies.iter().flat_map(|body| &body.boxes);
            let near: Vec<_> = boxes.filter(|area| area.meets(swept)).collect();
            are_free
                .extend(batch.iter().map(|feet| !near.iter().any(|area| area.meets(player(feet)))));
        }
        are_free
    }
}
