//! Every way in which the lab changes a scene.

use super::{BoxId, Field};
use crate::common::{Facing, Result};
use crate::lab::Scene;
use crate::lab::geometry::Vector;
use crate::lab::scene::{Attack, Draft, Fighter, HitBox, Item, Move, NamedAct, Wall};

/// A drag or an arrow key moves things by whole steps of this many thousandths, so that their
/// numbers stay round.
const STEP: i64 = 10;
/// A fighter that is dragged to within this of the floor stands on it.
const FLOOR_PULL: i64 = 150;

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Field, String),
    Drag {
        item: Item,
        by: Vector,
        is_free: bool,
    },
    /// Moves the selection by this many steps.
    Nudge(i64, i64),
    /// Turns the selected fighter round.
    Turn,
    Remove(Item),
    AddFighter,
    AddWall,
    AddAttack,
    RemoveAttack(usize),
    AddHitBox {
        action: usize,
    },
    RemoveHitBox(BoxId),
    PasteRows {
        action: usize,
        boxes: Vec<HitBox>,
        replace: bool,
    },
    /// Gives the attacker this move, in place of its first.
    Perform(usize),
    Replace(Box<Scene>),
}

impl Edit {
    pub(super) fn apply(&self, scene: &mut Draft, selection: &mut Vec<Item>) -> Result<()> {
        match *self {
            Self::Set(field, ref text) => return field.write(scene, text),
            Self::Drag { item, by, is_free: true } => scene.shift(item, by),
            Self::Drag { item, by, .. } => scene.shift(item, scene.snapped(item, by)),
            Self::Nudge(x, y) => {
                selection.iter().for_each(|&item| scene.shift(item, Vector::new(x, y) * STEP))
            }
            Self::Turn => {
                if let [Item::Fighter(index)] = selection[..] {
                    scene.fighters[index].facing = scene.fighters[index].facing.turned();
                }
            }
            Self::Remove(item) => {
                selection.clear();
                match item {
                    Item::Fighter(index) => remove(&mut scene.fighters, index),
                    Item::Wall(index) | Item::WallEnd(index, _) => remove(&mut scene.walls, index),
                }
            }
            Self::AddFighter => *selection = vec![scene.add_fighter()],
            Self::AddWall => scene.add_wall(),
            Self::AddAttack => scene.add_attack(),
            Self::RemoveAttack(index) => remove(&mut scene.attacks, index),
            Self::AddHitBox { action } => add_hit_box(scene.boxes_of(action)),
            Self::RemoveHitBox(BoxId { action, index }) => remove(scene.boxes_of(action), index),
            Self::PasteRows { action, ref boxes, replace } => {
                let own = scene.boxes_of(action);
                own.truncate(if replace { 0 } else { own.len() });
                own.extend_from_slice(boxes);
            }
            Self::Perform(action) => scene.perform(action),
            Self::Replace(ref other) => {
                selection.clear();
                *scene = other.draft();
            }
        }
        Ok(())
    }
}

fn remove<T>(list: &mut Vec<T>, index: usize) {
    if index < list.len() {
        list.remove(index);
    }
}

/// A copy of the last box that comes after it, or a first box.
fn add_hit_box(boxes: &mut Vec<HitBox>) {
    let id = boxes.iter().map(|own| own.id + 1).max().unwrap_or(1).min(127);
    boxes.push(match boxes.last().cloned() {
        Some(last) => {
            HitBox { name: String::new(), start: last.end, end: last.end + 3, id, ..last }
        }
        None => HitBox {
            start: 4,
            end: 7,
            x: 600,
            y: 300,
            half_width: 250,
            half_height: 100,
            ..HitBox::default()
        },
    });
}

impl Draft {
    fn shift(&mut self, item: Item, by: Vector) {
        match item {
            Item::Fighter(index) => {
                let fighter = &mut self.fighters[index];
                (fighter.x, fighter.y) = (fighter.x + by.x, fighter.y + by.y);
            }
            Item::WallEnd(index, 0) => self.walls[index].from = self.walls[index].from + by,
            Item::WallEnd(index, _) => self.walls[index].to = self.walls[index].to + by,
            Item::Wall(index) => (0..2).for_each(|end| self.shift(Item::WallEnd(index, end), by)),
        }
    }

    /// A drag goes by round steps, and what is near the floor keeps to it.
    fn snapped(&self, item: Item, by: Vector) -> Vector {
        let by = by.share(1, STEP) * STEP;
        let (height, lowest) = match item {
            Item::Fighter(index) => (self.fighters[index].y, i64::MIN),
            Item::Wall(index) => {
                (self.walls[index].from.y.min(self.walls[index].to.y), 1 - FLOOR_PULL)
            }
            Item::WallEnd(index, end) => (self.walls[index].ends()[end].y, 1 - FLOOR_PULL),
        };
        if (lowest..FLOOR_PULL).contains(&(height + by.y)) {
            Vector::new(by.x, -height)
        } else {
            by
        }
    }

    fn first_attacker(&self) -> usize {
        self.fighters.iter().position(|fighter| !fighter.named_acts.is_empty()).unwrap_or(0)
    }

    /// The first fighter that is not `other` and has a move, or else any other.
    pub(super) fn attacker_of(&self, other: usize) -> Option<&Fighter> {
        let others = self.fighters.iter().enumerate().filter(|(index, _)| *index != other);
        others.map(|(_, fighter)| fighter).min_by_key(|fighter| fighter.named_acts.is_empty())
    }

    /// Whom the defender's controls start on.
    pub(crate) fn usual_defender(&self) -> usize {
        let unlikeliness =
            |&index: &usize| (index == self.first_attacker(), self.fighters[index].prop);
        (0..self.fighters.len()).min_by_key(unlikeliness).unwrap_or(0)
    }

    fn perform(&mut self, action: usize) {
        let (attacker, name) = (self.first_attacker(), self.moves[action].name.clone());
        give_move(&mut self.fighters[attacker], name);
    }

    fn add_fighter(&mut self) -> Item {
        let is_free = |name: &String| self.fighters.iter().all(|fighter| fighter.name != *name);
        let mut names = (self.fighters.len() + 1..).map(|number| format!("Fighter {number}"));
        let name = names.find(is_free).unwrap_or_default();
        let farthest = self.fighters.iter().map(|fighter| fighter.x).max().unwrap_or(0);
        self.fighters.push(Fighter::new(&name, farthest + 700, Facing::Left));
        Item::Fighter(self.fighters.len() - 1)
    }

    /// Between the attacker and the defender, and clear of other walls.
    fn add_wall(&mut self) {
        let defender = &self.fighters[self.usual_defender()];
        let mut x =
            (defender.x + self.attacker_of(self.usual_defender()).unwrap_or(defender).x) / 2;
        while self.walls.iter().any(|wall| wall.from.x == x) {
            x += 200;
        }
        let from = Vector::new(x, 0);
        let to = Vector::new(x, 1_800);
        self.walls.push(Wall { from, to, ..Wall::default() });
    }

    /// The first row that a performed box names and the table lacks, or else the next free one.
    fn add_attack(&mut self) {
        let acts = self.fighters.iter().flat_map(|fighter| &fighter.acts);
        let boxes = acts.flat_map(|act| &self.moves[act.action].boxes);
        let named = boxes.filter(|own| own.kind().can_hit()).map(|own| own.attack_row);
        let row = named.chain(0..).find(|&row| self.attacks.iter().all(|attack| attack.row != row));
        self.attacks.push(Attack { row: row.unwrap_or(0), ..Attack::default() });
    }

    /// A move's boxes. A scene with no move gets one.
    fn boxes_of(&mut self, action: usize) -> &mut Vec<HitBox> {
        if self.moves.is_empty() {
            self.moves.push(Move::new("Move".into(), Vec::new()));
            self.perform(0);
        }
        let last = self.moves.len() - 1;
        &mut self.moves[action.min(last)].boxes
    }
}

/// In place of its first move, if it has one.
pub(super) fn give_move(fighter: &mut Fighter, name: String) {
    match fighter.named_acts.first_mut() {
        Some(act) => act.name = name,
        None => fighter.named_acts.push(NamedAct { tick: 0, name }),
    }
}
