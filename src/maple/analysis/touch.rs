//! Keeping the player out of the monsters, where a free place does as well.

use super::POSITIONS_PER_BATCH;
use super::spots::{Spots, Stretch};
use crate::maple::geometry::{Point, Rect, Stance};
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

    /// The best stretches, up to `most`, each with the place in it that forgives the most error.
    /// That place is clear of the monsters if any in the stretch is. Among stretches that hit
    /// equally many, those that have such a place come first.
    pub fn places_to_stand<'a>(&self, spots: &'a Spots, most: usize) -> Vec<(&'a Stretch, Stance)> {
        let mut listed = Vec::new();
        for equals in spots.stretches.chunk_by(|a, b| a.hits == b.hits) {
            let mut touched = Vec::new();
            for stretch in equals {
                if listed.len() >= most {
                    break;
                }
                let places = stretch.positions();
                let middle = |places: &[Point]| {
                    (stretch, Stance::at(places[places.len() / 2], stretch.facing))
                };
                match self.widest_free_run(&places) {
                    [] => touched.push(middle(&places)),
                    free => listed.push(middle(free)),
                }
            }
            listed.append(&mut touched);
        }
        listed.truncate(most);
        listed
    }

    fn widest_free_run<'a>(&self, places: &'a [Point]) -> &'a [Point] {
        let mut widest: &[Point] = &[];
        let mut start = 0;
        for run in self.are_free(places).chunk_by(|a, b| a == b) {
            if run[0] && run.len() > widest.len() {
                widest = &places[start..start + run.len()];
            }
            start += run.len();
        }
        widest
    }
}
