//! The part of a world that an attack can depend on. It makes searches fast and cropped links
//! short.

use super::shape::SHOT_HEIGHT;
use super::{Strike, Terrain, World};
use crate::maple::geometry::{Point, Rect, Stance};

/// Indexes into a world, rising, so that arrival order and ties are kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Relevant {
    pub monsters: Vec<usize>,
    pub pieces: Vec<usize>,
    pub drops: Vec<usize>,
}

fn indexes<T>(items: &[T], keep: impl Fn(&T) -> bool) -> Vec<usize> {
    items.iter().enumerate().filter(|(_, item)| keep(item)).map(|(index, _)| index).collect()
}

impl Strike<'_> {
    /// All that the search can touch while the player's feet are anywhere in `feet`, its outline
    /// included.
    pub(crate) fn reach(&self, feet: Rect) -> Option<Rect> {
        let envelope = self.attack.envelope(self.rules)?;
        let from = |x, y| Stance { feet: Point::new(x, y), ..self.player }.rect_on_map(envelope);
        Some(from(feet.left, feet.top).union(from(feet.right, feet.bottom)))
    }

    /// The terrain that can matter to a check line from those feet to a body within `targets`.
    pub(crate) fn pieces_between(&self, feet: Rect, targets: Rect) -> Vec<usize> {
        if !self.attack.checks_terrain {
            return Vec::new();
        }
        // A neighbour matters only at a joint on a check line, so it touches this region too.
        let lines =
            targets.union(feet).union(feet.moved(0, -SHOT_HEIGHT - self.player.jump as i32));
        let under_feet = Rect::new(feet.left, feet.top - 1, feet.right, i32::MAX);
        indexes(&self.world.terrain.pieces, |piece| {
            !piece.is_clear_of(&lines) || !piece.is_clear_of(&under_feet) && piece.is_floor()
        })
    }

    /// What can matter to this strike from those feet.
    pub(crate) fn relevant(&self, feet: Rect) -> Relevant {
        let World { bodies, drops, .. } = self.world;
        let stance = |x, y| Stance::new(x, y, self.player.facing);
        let Some(reach) = self.reach(feet) else { return Relevant::default() };
        let within =
            |area: Rect| indexes(bodies, |body| body.boxes.iter().any(|part| part.meets(area)));

        let reached = within(reach);
        let targets = Rect::around(reached.iter().map(|&monster| bodies[monster].bounds()));
        let pieces = targets.map_or(Vec::new(), |targets| self.pieces_between(feet, targets));
        let splashes = reached.iter().filter_map(|&monster| {
            let origin = bodies[monster].feet;
            Some(stance(origin.x, origin.y).rect_on_map(self.attack.method.splash()?))
        });
        let monsters =
            Rect::around(splashes).map_or(reached, |splashed| within(splashed.union(reach)));
        let drops = indexes(drops, |&drop| Rect::spanning(drop, drop).touches(reach));
        Relevant { monsters, pieces, drops }
    }
}

impl Relevant {
    pub(crate) fn pick<T: Clone>(indexes: &[usize], items: &[T]) -> Vec<T> {
        indexes.iter().map(|&index| items[index].clone()).collect()
    }

    pub(crate) fn of(&self, world: &World) -> World {
        World {
            bodies: Self::pick(&self.monsters, &world.bodies),
            terrain: Terrain { pieces: Self::pick(&self.pieces, &world.terrain.pieces) },
            drops: Self::pick(&self.drops, &world.drops),
        }
    }

    pub(crate) fn add(&mut self, other: Self) {
        for (held, more) in [
            (&mut self.monsters, other.monsters),
            (&mut self.pieces, other.pieces),
            (&mut self.drops, other.drops),
        ] {
            held.extend(more);
            held.sort_unstable();
            held.dedup();
        }
    }
}
