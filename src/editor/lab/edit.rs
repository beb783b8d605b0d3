//! Every way in which the lab changes a scene.

use super::{BoxId, Field, MoveEdit, Setting};
use crate::common::{Facing, Result};
use crate::lab::Scene;
use crate::lab::geometry::Vector;
use crate::lab::move_check::{Cure, Staging};
use crate::lab::scene::{Attack, BodyBoxId, Draft, Fighter, HitBox, Item, Move, Wall};
use crate::lab::scene::{Edge, Side};
use crate::lab::timeline::Timed;
use crate::lab::window::{Defence, HeldDefence};

/// A drag or an arrow key moves things by whole steps of this many thousandths, so that their
/// numbers stay round.
const STEP: i64 = 10;
/// A fighter that is dragged to within this of the floor stands on it.
const FLOOR_PULL: i64 = 150;

#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives a text box this text.
    Set(Field, String),
    Choose(Setting),
    /// A box's grip is moved in its own measures, and a bone is turned by `by.y` degrees.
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
    /// Between the attacker and the defender.
    AddWall,
    AddWallAt(i64),
    AddAttack,
    RemoveAttack(usize),
    AddHitBox {
        action: usize,
    },
    RemoveHitBox(BoxId),
    /// Gives the fighter a hurt box like this one.
    AddHurtBox(BodyBoxId),
    PasteRows {
        action: usize,
        boxes: Vec<HitBox>,
        replace: bool,
    },
    /// Gives a fighter this move, in place of its first.
    Perform {
        fighter: usize,
        action: usize,
    },
    /// Gives the first attacker the move with this name, in each version that has it.
    PerformInBoth(String),
    Move(MoveEdit),
    AddAct {
        fighter: usize,
        action: usize,
    },
    RemoveAct {
        fighter: usize,
        index: usize,
    },
    /// Moves something along the timeline, by ticks.
    Shift {
        timed: Timed,
        edge: Edge,
        by: i64,
    },
    /// Sets the scene up as one cell of a window chart.
    Try {
        defence: Defence,
        distance: i64,
        start: i64,
    },
    /// Places the defender where a finding of a check shows.
    Place(Staging),
    /// Does that, and takes away all else that could hide the finding.
    Isolate(Staging),
    Cure {
        action: usize,
        cure: Cure,
    },
    Pin,
    Unpin,
    Show(Side),
    Replace(Box<Scene>),
}

impl Edit {
    pub(super) fn apply(&self, scene: &mut Draft, selection: &mut Vec<Item>) -> Result<()> {
        match *self {
            Self::Set(field, ref text) => return field.write(scene, text),
            Self::Choose(ref setting) => return setting.clone().apply(scene),
            Self::Drag { item, by, is_free: true } => scene.shift(item, by)?,
            Self::Drag { item, by, .. } => scene.shift(item, scene.snapped(item, by))?,
            Self::Nudge(x, y) => selection.iter().try_for_each(|&item| match item {
                Item::Bone { .. } => scene.shift(item, Vector::new(0, y - x)),
                _ => scene.shift(item, Vector::new(x, y) * STEP),
            })?,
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
                    Item::HitBox { action, index, .. } => remove(scene.boxes_of(action), index),
                    Item::BodyBox(id, _) => scene.remove_body_box(id)?,
                    Item::Bone { fighter, bone, action, frame } => scene.moves[action]
                        .remove_key(&scene.fighters[fighter].body.bones[bone].name, frame),
                }
            }
            Self::AddFighter => *selection = vec![scene.add_fighter()],
            Self::AddWall => scene.add_wall(scene.middle()),
            Self::AddWallAt(x) => scene.add_wall(x),
            Self::AddAttack => scene.add_attack(),
            Self::RemoveAttack(index) => remove(&mut scene.attacks, index),
            Self::AddHitBox { action } => add_hit_box(scene.boxes_of(action)),
            Self::RemoveHitBox(BoxId { action, index }) => {
                selection.clear();
                remove(scene.boxes_of(action), index)
            }
            Self::AddHurtBox(like) => *selection = vec![scene.add_hurt_box(like)?],
            Self::PasteRows { action, ref boxes, replace } => {
                selection.clear();
                let own = scene.boxes_of(action);
                own.truncate(if replace { 0 } else { own.len() });
                own.extend_from_slice(boxes);
            }
            Self::Perform { fighter, action } => scene.perform(fighter, action),
            Self::PerformInBoth(ref name) => {
                scene.perform_named(name);
                scene.comparison.iter_mut().for_each(|held| held.other.perform_named(name));
            }
            Self::Move(ref edit) => {
                selection.clear();
                return edit.apply(scene);
            }
            Self::AddAct { fighter, action } => scene.add_act(fighter, action),
            Self::RemoveAct { fighter, index } => {
                remove(&mut scene.fighters[fighter].named_acts, index)
            }
            Self::Shift { timed, edge, by } => scene.shift_in_time(timed, edge, by),
            Self::Try { defence, distance, start } => {
                if let Some(held) = HeldDefence::of(scene, defence) {
                    held.arrange(scene, distance, Some(start));
                }
            }
            Self::Place(staging) => _ = staging.place(scene),
            Self::Isolate(staging) => {
                selection.clear();
                staging.isolate(scene)
            }
            Self::Cure { action, cure } => cure.apply(&mut scene.moves[action]),
            Self::Pin => scene.pin(),
            Self::Unpin => scene.comparison = None,
            Self::Show(side) => {
                selection.clear();
                scene.show(side)
            }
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

/// A copy of the last box that can hit, to come after it, or else a first box. The copy has the same
/// ID, so that the move still hits once.
fn add_hit_box(boxes: &mut Vec<HitBox>) {
    boxes.push(match boxes.iter().rfind(|own| own.kind().can_hit()).cloned() {
        Some(last) => HitBox { name: String::new(), start: last.end, end: last.end + 3, ..last },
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
    fn shift(&mut self, item: Item, by: Vector) -> Result<()> {
        match item {
            Item::Fighter(index) => {
                let fighter = &mut self.fighters[index];
                (fighter.x, fighter.y) = (fighter.x + by.x, fighter.y + by.y);
            }
            Item::WallEnd(index, 0) => self.walls[index].from = self.walls[index].from + by,
            Item::WallEnd(index, _) => self.walls[index].to = self.walls[index].to + by,
            Item::Wall(index) => {
                (0..2).try_for_each(|end| self.shift(Item::WallEnd(index, end), by))?
            }
            Item::BodyBox(id, grip) => self.reshape(id, |volume| volume.pull(grip, by))?,
            Item::HitBox { action, index, grip } => self.moves[action].boxes[index].pull(grip, by),
            Item::Bone { fighter, bone, action, frame } => {
                let name = &self.fighters[fighter].body.bones[bone].name;
                let action = &mut self.moves[action];
                action.set_angle(name, frame, action.key_at(name, frame).pose().angle + by.y);
            }
        }
        Ok(())
    }

    /// A drag goes by round steps, and what is near the floor keeps to it.
    fn snapped(&self, item: Item, by: Vector) -> Vector {
        let exact = by;
        let by = by.share(1, STEP) * STEP;
        let (height, lowest) = match item {
            Item::Bone { .. } => return exact,
            Item::HitBox { .. } | Item::BodyBox(..) => return by,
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

    fn perform(&mut self, fighter: usize, action: usize) {
        self.fighters[fighter].open_with(self.moves[action].name.clone());
    }

    fn perform_named(&mut self, name: &str) {
        if let Some(action) = self.moves.iter().position(|action| action.name == name) {
            self.perform(self.first_attacker(), action);
        }
    }

    fn add_fighter(&mut self) -> Item {
        let is_free = |name: &String| self.fighters.iter().all(|fighter| fighter.name != *name);
        let mut names = (self.fighters.len() + 1..).map(|number| format!("Fighter {number}"));
        let name = names.find(is_free).unwrap_or_default();
        let farthest = self.fighters.iter().map(|fighter| fighter.x).max().unwrap_or(0);
        self.fighters.push(Fighter::new(&name, farthest + 700, Facing::Left));
        Item::Fighter(self.fighters.len() - 1)
    }

    /// At `x`, or as near as is clear of other walls.
    fn add_wall(&mut self, mut x: i64) {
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
            self.perform(self.first_attacker(), 0);
        }
        let last = self.moves.len() - 1;
        &mut self.moves[action.min(last)].boxes
    }
}
