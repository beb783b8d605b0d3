//! Changing a lab scene by hand. It knows no browser, so it is tested natively.

use super::geometry::{Solid, Vector};
use super::scene::fields::Read;
use super::scene::{Act, Attack, Fighter, HitBox, Move, Wall};
use super::{Replay, Scene};
use crate::InputError;
use crate::geometry::Facing;
use crate::json::{Field, Json};

/// A drag moves things by whole steps of this many thousandths, so that their numbers stay round.
const DRAG_STEP: i64 = 10;
/// A fighter that is dragged to within this of the floor stands on it.
const FLOOR_PULL: i64 = 150;

/// What can be selected and moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Item {
    Fighter(usize),
    Wall(usize),
    WallEnd(usize, usize),
}

impl Replay {
    /// What is within `slop` of a point, at a tick.
    pub(crate) fn item_at(&self, tick: usize, point: Vector, slop: i64) -> Option<Item> {
        let (pointer, walls) = (Solid::new(vec![point], slop.max(1)), || self.scene.walls.iter().enumerate());
        let end = walls().find_map(|(index, wall)| {
            Some(Item::WallEnd(index, wall.ends.iter().position(|&end| (end - point).length() <= 2 * slop)?))
        });
        let wall = || walls().find(|(_, wall)| wall.solid().overlaps(&pointer)).map(|(index, _)| Item::Wall(index));
        let figures = self.frames.get(tick)?.figures.iter().enumerate().rev();
        let held = figures.filter_map(|(index, figure)| {
            let feet = Solid::new(vec![figure.seen.feet], slop);
            let gap = figure.parts.iter().flat_map(|(_, solids)| solids).chain([&feet]).map(|solid| solid.gap(&pointer)).min()?;
            (gap == 0 || figure.hurt_bounds().is_some_and(|bounds| bounds.gap(pointer.bounds) < 0)).then_some((gap, index))
        });
        end.or_else(wall).or_else(|| held.min_by_key(|(gap, _)| *gap).map(|(_, index)| Item::Fighter(index)))
    }
}

/// "Fighter 3", or the next number that is free.
fn unused_name(word: &str, taken: &[&str]) -> String {
    (taken.len() + 1..).map(|number| format!("{word} {number}")).find(|name| !taken.contains(&name.as_str())).unwrap_or_default()
}

impl Scene {
    /// With values set in its file, by paths such as `moves.0.search`. Null brings back a default.
    pub(crate) fn with(&self, values: Vec<(&str, Json)>) -> Read<Self> {
        let mut file = self.json();
        for (path, value) in values {
            file.put(path, value).ok_or_else(|| InputError::invalid(path, "the scene no longer has this"))?;
        }
        Self::read(&Field::root(&file))
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        (0..self.fighters.len()).map(Item::Fighter).chain((0..self.walls.len()).map(Item::Wall)).collect()
    }

    pub(crate) fn shift(&mut self, item: Item, by: Vector) {
        let points: Vec<&mut Vector> = match item {
            Item::Fighter(index) => self.fighters.get_mut(index).map(|fighter| &mut fighter.at).into_iter().collect(),
            Item::Wall(index) => self.walls.get_mut(index).into_iter().flat_map(|wall| &mut wall.ends).collect(),
            Item::WallEnd(index, end) => self.walls.get_mut(index).map(|wall| &mut wall.ends[end]).into_iter().collect(),
        };
        points.into_iter().for_each(|point| *point = *point + by);
    }

    /// Unless it is `free`, a drag goes by round steps, and what starts on the floor keeps to it.
    pub(crate) fn drag(&mut self, item: Item, by: Vector, free: bool) {
        let mut by = if free { by } else { by.share(1, DRAG_STEP) * DRAG_STEP };
        let (height, is_fighter) = match item {
            Item::Fighter(index) => (self.fighters.get(index).map(|fighter| fighter.at.y), true),
            Item::Wall(index) => (self.walls.get(index).map(|wall| wall.ends[0].y.min(wall.ends[1].y)), false),
            Item::WallEnd(index, end) => (self.walls.get(index).map(|wall| wall.ends[end].y), false),
        };
        if let Some(height) =
            height.filter(|height| !free && height + by.y < FLOOR_PULL && (is_fighter || height + by.y > -FLOOR_PULL))
        {
            by.y = -height;
        }
        self.shift(item, by);
    }

    /// The first fighter that is not `other` and has a move, or else any other.
    pub(crate) fn attacker_of(&self, other: usize) -> Option<usize> {
        (0..self.fighters.len()).filter(|&index| index != other).min_by_key(|&index| self.fighters[index].acts.is_empty())
    }

    /// Whom the defender's controls start on.
    pub(crate) fn usual_defender(&self) -> usize {
        let attacker = self.fighters.iter().position(|fighter| !fighter.acts.is_empty()).unwrap_or(0);
        (0..self.fighters.len()).min_by_key(|&index| (index == attacker, self.fighters[index].prop)).unwrap_or(0)
    }

    /// How far ahead of its attacker a fighter starts.
    pub(crate) fn distance(&self, index: usize) -> Option<i64> {
        let attacker = &self.fighters[self.attacker_of(index)?];
        Some((self.fighters.get(index)?.at.x - attacker.at.x) * attacker.sign())
    }

    pub(crate) fn set_distance(&mut self, index: usize, distance: i64) {
        if let Some((attacker, now)) = self.attacker_of(index).zip(self.distance(index)) {
            self.shift(Item::Fighter(index), Vector::new((distance - now) * self.fighters[attacker].sign(), 0));
        }
    }

    /// Gives the first attacker this move in place of its first, unless someone performs it already.
    pub(crate) fn perform(&mut self, action: usize) {
        if !self.performed().contains(&action) {
            let attacker = self.fighters.iter().position(|fighter| !fighter.acts.is_empty()).unwrap_or(0);
            match self.fighters[attacker].acts.first_mut() {
                Some(act) => act.action = action,
                None => self.fighters[attacker].acts.push(Act { tick: 0, action }),
            }
        }
    }

    pub(crate) fn add_fighter(&mut self) {
        let name = unused_name("Fighter", &self.fighters.iter().map(|fighter| fighter.name.as_str()).collect::<Vec<_>>());
        let farthest = self.fighters.iter().map(|fighter| fighter.at.x).max().unwrap_or(0);
        self.fighters.push(Fighter::new(&name, farthest + 700, Facing::Left));
    }

    /// Between the attacker and the defender, and clear of other walls.
    pub(crate) fn add_wall(&mut self) {
        let defender = self.usual_defender();
        let middle = (self.fighters[defender].at.x + self.fighters[self.attacker_of(defender).unwrap_or(defender)].at.x) / 2;
        let x = (middle..).step_by(200).find(|&x| self.walls.iter().all(|wall| wall.ends[0].x != x)).unwrap_or(middle);
        self.walls.push(Wall::new([Vector::new(x, 0), Vector::new(x, 1_800)]));
    }

    /// A move's boxes. A scene with no move gets one.
    pub(crate) fn boxes_of(&mut self, action: usize) -> &mut Vec<HitBox> {
        if self.moves.is_empty() {
            self.moves.push(Move::new("Move".into(), Vec::new()));
            self.perform(0);
        }
        let last = self.moves.len() - 1;
        &mut self.moves[action.min(last)].boxes
    }

    /// A copy of the move's last box that comes after it, or a first box.
    pub(crate) fn add_hit_box(&mut self, action: usize) {
        let boxes = self.boxes_of(action);
        let id = boxes.iter().map(|own| own.id + 1).max().unwrap_or(1).min(127);
        let first = HitBox { start: 4, end: 7, at: Vector::new(600, 300), half: Vector::new(250, 100), ..HitBox::default() };
        let after = |last: &HitBox| HitBox { name: String::new(), start: last.end, end: last.end + 3, id, ..last.clone() };
        boxes.push(boxes.last().map_or(first, after));
    }

    /// The first row that a performed box names and the table lacks, or else the next free one.
    pub(crate) fn add_attack(&mut self) {
        let boxes = self.performed().into_iter().flat_map(|action| &self.moves[action].boxes);
        let named = boxes.filter(|own| own.kind.can_hit()).map(|own| own.attack);
        let row = named.chain(0..).find(|&row| self.attacks.iter().all(|attack| attack.row != row)).unwrap_or(0);
        self.attacks.push(Attack { row, ..Attack::default() });
    }

    pub(crate) fn remove(&mut self, item: Item) {
        match item {
            Item::Fighter(index) if index < self.fighters.len() => drop(self.fighters.remove(index)),
            Item::Wall(index) | Item::WallEnd(index, _) if index < self.walls.len() => drop(self.walls.remove(index)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::presets;

    fn walled() -> Scene {
        presets()[1].before()
    }

    #[test]
    fn a_pointer_finds_a_walls_end_then_a_wall_then_a_fighter() {
        let replay = Replay::new(walled()).unwrap();
        let found = [(700, 2010), (710, 1200), (1400, 1000), (3000, 1000)].map(|(x, y)| replay.item_at(0, Vector::new(x, y), 20));
        assert_eq!(found, [Some(Item::WallEnd(0, 1)), Some(Item::Wall(0)), Some(Item::Fighter(1)), None]);
    }

    #[test]
    fn a_drag_keeps_a_fighter_on_the_floor_until_it_is_lifted() {
        let dragged = |x, y, free| {
            let mut scene = walled();
            scene.drag(Item::Fighter(1), Vector::new(x, y), free);
            (scene.fighters[1].at.x, scene.fighters[1].at.y)
        };
        assert_eq!(
            [dragged(104, 90, false), dragged(0, -900, false), dragged(0, 404, false), dragged(104, 90, true)],
            [(1500, 0), (1400, 0), (1400, 400), (1504, 90)]
        );
    }

    #[test]
    fn distance_is_measured_the_way_that_the_attacker_faces() {
        let mut scene = walled();
        scene.fighters[0].facing = Facing::Left;
        scene.set_distance(1, 500);
        assert_eq!((scene.fighters[1].at.x, scene.distance(1)), (-500, Some(500)));
    }

    #[test]
    fn whatever_is_added_leaves_a_sound_scene() {
        let mut scene = Scene { fighters: vec![Fighter::new("Fighter 2", 0, Facing::Right)], ..Scene::empty() };
        for _ in 0..2 {
            scene.add_fighter();
            scene.add_wall();
            scene.add_hit_box(0);
            scene.add_attack();
        }
        assert_eq!(scene.checked().unwrap().run().unwrap().hits(), 2);
    }
}
