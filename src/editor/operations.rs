//! Edits that apply to a selection. The result may be past a limit, which [`Answer::new`](crate::Answer::new) then refuses.

use super::Item;
use crate::Scenario;
use crate::geometry::{Facing, Point};
use crate::targeting::PieceKind;

/// Pixels between an item and its copy.
const COPY_OFFSET: i32 = 30;

impl Scenario {
    pub(crate) fn shift(&mut self, items: &[Item], dx: i32, dy: i32) {
        for item in items {
            item.points_mut(self).into_iter().for_each(|point| *point = point.moved(dx, dy));
        }
    }

    /// Moves one end of a line, or the whole of anything else. A wall stays vertical.
    pub(crate) fn set_point(&mut self, item: Item, end: usize, to: Point) {
        let is_wall = self.is_wall(item);
        for (index, point) in item.points_mut(self).into_iter().enumerate() {
            if index == end {
                *point = to;
            } else if is_wall {
                point.x = to.x;
            }
        }
    }

    pub(crate) fn is_wall(&self, item: Item) -> bool {
        matches!(item, Item::Piece(index) if self.terrain.get(index).is_some_and(|piece| piece.kind == PieceKind::Wall))
    }

    /// The pixel at or just above the nearest floor that is within `reach` of `near`, up or down.
    pub(crate) fn floor_near(&self, near: Point, reach: i32) -> Option<Point> {
        let floors = self.terrain.iter().filter_map(|piece| piece.standing_point(near.x));
        floors.min_by_key(|feet| (feet.y - near.y).abs()).filter(|feet| (feet.y - near.y).abs() <= reach)
    }

    /// Stands each item on the nearest floor above or below it.
    pub(crate) fn ground(&mut self, items: &[Item]) {
        for &item in items.iter().filter(|item| item.stands()) {
            if let Some(feet) = item.position(self).and_then(|at| self.floor_near(at, i32::MAX)) {
                self.set_point(item, 0, feet);
            }
        }
    }

    pub(crate) fn facing_mut(&mut self, item: Item) -> Option<&mut Facing> {
        match item {
            Item::Player => Some(&mut self.player.facing),
            Item::Monster(index) => self.monsters.get_mut(index).map(|monster| &mut monster.stance.facing),
            _ => None,
        }
    }

    pub(crate) fn turn(&mut self, items: &[Item]) {
        for &item in items {
            if let Some(facing) = self.facing_mut(item) {
                *facing = facing.turned();
            }
        }
    }

    /// The player cannot be deleted.
    pub(crate) fn delete(&mut self, items: &[Item]) {
        fn keep<T>(list: &mut Vec<T>, item: fn(usize) -> Item, deleted: &[Item]) {
            let mut indexes = 0..;
            list.retain(|_| indexes.next().is_some_and(|index| !deleted.contains(&item(index))));
        }
        keep(&mut self.monsters, Item::Monster, items);
        keep(&mut self.terrain, Item::Piece, items);
        keep(&mut self.drops, Item::Drop, items);
        keep(&mut self.labels, Item::Label, items);
        keep(&mut self.rulers, Item::Ruler, items);
    }

    /// Gives the copies, which arrive last.
    pub(crate) fn duplicate(&mut self, items: &[Item]) -> Vec<Item> {
        fn copy<T: Clone>(list: &mut Vec<T>, index: usize) -> Option<usize> {
            list.push(list.get(index)?.clone());
            Some(list.len() - 1)
        }
        let one = |&item: &Item| match item {
            Item::Player => None,
            Item::Monster(index) => copy(&mut self.monsters, index).map(Item::Monster),
            Item::Piece(index) => copy(&mut self.terrain, index).map(Item::Piece),
            Item::Drop(index) => copy(&mut self.drops, index).map(Item::Drop),
            Item::Label(index) => copy(&mut self.labels, index).map(Item::Label),
            Item::Ruler(index) => copy(&mut self.rulers, index).map(Item::Ruler),
        };
        let copies: Vec<_> = items.iter().filter_map(one).collect();
        // What stands stays on its floor. A copied floor must move up, or it would hide in the original.
        self.shift(&copies, COPY_OFFSET, if items.iter().any(|item| item.stands()) { 0 } else { -COPY_OFFSET });
        copies
    }

    /// Moves a monster in the arrival order, and gives its new index.
    pub(crate) fn reorder(&mut self, monster: usize, place: usize) -> usize {
        if monster >= self.monsters.len() {
            return monster;
        }
        let moved = self.monsters.remove(monster);
        let place = place.min(self.monsters.len());
        self.monsters.insert(place, moved);
        place
    }
}
