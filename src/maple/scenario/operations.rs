//! Changes to a scenario's items. The result may be past a limit, which its check then refuses.

use std::collections::HashSet;

use super::{Item, Monster, Ruler, Scenario};
use crate::maple::geometry::Point;

/// Pixels between an item and its copy.
const COPY_OFFSET: i32 = 30;
/// Pixels each way that a new patrol runs.
const NEW_PATROL: i32 = 120;

fn ends(line: &mut Ruler) -> Vec<&mut Point> {
    vec![&mut line.from, &mut line.to]
}

impl Scenario {
    /// The x and y of an item's one point, or of each of its ends.
    fn points_mut(&mut self, item: Item) -> Option<Vec<(&mut i32, &mut i32)>> {
        let points = match item {
            Item::Monster(index) => {
                return self.monsters.get_mut(index).map(|one| vec![(&mut one.x, &mut one.y)]);
            }
            Item::Label(index) => {
                return self.labels.get_mut(index).map(|one| vec![(&mut one.x, &mut one.y)]);
            }
            Item::Player => vec![&mut self.player.feet],
            Item::Drop(index) => vec![self.drops.get_mut(index)?],
            Item::Piece(index) => {
                self.terrain.get_mut(index).map(|one| vec![&mut one.from, &mut one.to])?
            }
            Item::Ruler(index) => ends(self.rulers.get_mut(index)?),
            Item::Arrow(index) => ends(self.arrows.get_mut(index)?),
            Item::Circle(index) => ends(self.circles.get_mut(index)?),
        };
        Some(points.into_iter().map(|point| (&mut point.x, &mut point.y)).collect())
    }

    pub(crate) fn shift(&mut self, items: &[Item], dx: i32, dy: i32) {
        let carries_floor = items.iter().any(|item| item.is_floor(self));
        for &item in items {
            for (x, y) in self.points_mut(item).unwrap_or_default() {
                (*x, *y) = (*x + dx, *y + dy);
            }
            match item.monster().and_then(|index| self.monsters.get_mut(index)) {
                Some(monster) if carries_floor => {
                    monster.patrols_mut().flatten().for_each(|x| *x += dx)
                }
                Some(monster) => monster.push_patrol(monster.x - dx),
                None => {}
            }
        }
    }

    /// Makes the backdrop, and every distance between the items on it, `factor` times as large.
    pub(crate) fn scale(&mut self, centre: Point, factor: f64) {
        for item in Item::all(self) {
            for (x, y) in self.points_mut(item).unwrap_or_default() {
                let to = Point::new(*x, *y).scaled_about(centre, factor);
                (*x, *y) = (to.x, to.y);
            }
        }
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.scale(centre, factor);
        }
    }

    /// Moves one end of a line, or the whole of anything else. A wall stays vertical.
    pub(crate) fn set_point(&mut self, item: Item, end: usize, to: Point) {
        if let (Item::Monster(_), Some(from)) = (item, item.position(self)) {
            return self.shift(&[item], to.x - from.x, to.y - from.y);
        }
        let is_wall = item.is_wall(self);
        for (index, (x, y)) in self.points_mut(item).unwrap_or_default().into_iter().enumerate() {
            if index == end {
                (*x, *y) = (to.x, to.y);
            } else if is_wall {
                *x = to.x;
            }
        }
    }

    /// The pixel at or just above the nearest floor within `reach`, up or down, or else `near`.
    pub(crate) fn grounded(&self, near: Point, reach: i32) -> Point {
        let floors = self.terrain.iter().filter_map(|piece| piece.standing_point(near.x));
        let nearest = floors.min_by_key(|feet| (feet.y - near.y).abs());
        nearest.filter(|feet| (feet.y - near.y).abs() <= reach).unwrap_or(near)
    }

    /// Stands each item on the nearest floor above or below it.
    pub(crate) fn ground(&mut self, items: &[Item]) {
        for &item in items.iter().filter(|item| item.stands()) {
            if let Some(at) = item.position(self) {
                self.set_point(item, 0, self.grounded(at, i32::MAX));
            }
        }
    }

    pub(crate) fn turn(&mut self, items: &[Item]) {
        for item in items {
            if *item == Item::Player {
                self.player.facing = self.player.facing.turned();
            } else if let Some(monster) =
                item.monster().and_then(|index| self.monsters.get_mut(index))
            {
                monster.facing = monster.facing.turned();
            }
        }
    }

    /// The player cannot be deleted.
    pub(crate) fn delete(&mut self, items: &[Item]) {
        fn keep<T>(list: &mut Vec<T>, item: fn(usize) -> Item, deleted: &HashSet<Item>) {
            let mut indexes = 0..;
            list.retain(|_| indexes.next().is_some_and(|index| !deleted.contains(&item(index))));
        }
        let items = &items.iter().copied().collect();
        let mut monsters = Vec::from_iter(0..self.monsters.len());
        keep(&mut monsters, Item::Monster, items);
        self.keep_monsters(&monsters);
        keep(&mut self.terrain, Item::Piece, items);
        keep(&mut self.drops, Item::Drop, items);
        keep(&mut self.labels, Item::Label, items);
        keep(&mut self.rulers, Item::Ruler, items);
        keep(&mut self.arrows, Item::Arrow, items);
        keep(&mut self.circles, Item::Circle, items);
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
            Item::Arrow(index) => copy(&mut self.arrows, index).map(Item::Arrow),
            Item::Circle(index) => copy(&mut self.circles, index).map(Item::Circle),
        };
        let copies: Vec<_> = items.iter().filter_map(one).collect();
        // What stands stays on its floor. A copied floor must rise, or it would hide in the
        // original.
        let rise = if items.iter().any(|item| item.stands()) { 0 } else { COPY_OFFSET };
        self.shift(&copies, COPY_OFFSET, -rise);
        copies
    }

    /// Moves a monster in the arrival order, and gives it as it then is.
    pub(crate) fn reorder(&mut self, monster: usize, place: usize) -> Vec<Item> {
        if monster >= self.monsters.len() {
            return Vec::new();
        }
        let mut order: Vec<_> =
            (0..self.monsters.len()).filter(|&other| other != monster).collect();
        let place = place.min(order.len());
        order.insert(place, monster);
        self.keep_monsters(&order);
        vec![Item::Monster(place)]
    }
}

impl Monster {
    pub(crate) fn set_patrolling(&mut self, is_on: bool) {
        let patrol = self.patrol.take().or(self.paused_patrol.take());
        if is_on {
            self.patrol = patrol.or(Some([self.x - NEW_PATROL, self.x + NEW_PATROL]));
        } else {
            self.paused_patrol = patrol;
        }
    }

    /// Its patrol, whether or not that is switched on.
    fn patrols_mut(&mut self) -> impl Iterator<Item = &mut [i32; 2]> {
        self.patrol.iter_mut().chain(&mut self.paused_patrol)
    }

    /// Follows a move from `before`. The patrol stays unless the monster pushes one of its ends.
    fn push_patrol(&mut self, before: i32) {
        let x = self.x;
        for [left, right] in self.patrols_mut() {
            if (*left..=*right).contains(&before) {
                let push = x - x.clamp(*left, *right);
                (*left, *right) = (*left + push, *right + push);
            }
        }
    }
}
