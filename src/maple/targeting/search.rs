//! Step 1: which shape the attack searches, and who is in it.

use super::shape::{SHOT_HEIGHT, SHOT_NEAR};
use super::{Attack, Body, Method, Order, Rules, Shape, Strike};
use crate::maple::geometry::{Ahead, Rect};

/// Pixels ahead at which a spell's banded cone starts.
const SPELL_NEAR: i32 = 50;

/// Which of an attack's shapes was searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The attack searched its one shape.
    Only,
    /// A monster was too close for the shot, so the weapon swung.
    SwungInstead { shot: Shape },
    /// The swing met `met` monsters, which opened the larger shape.
    Opened { swing: Rect<Ahead>, met: Vec<usize> },
    /// The swing did not open the larger shape.
    StayedShut { larger: Rect<Ahead> },
    /// Mesos were looked for in `area`, and the shape is the blasts of those kept. If it `ran_out`,
    /// more would have been.
    Exploded { area: Rect<Ahead>, kept: Vec<usize>, ran_out: bool },
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub shape: Shape,
    pub stage: Stage,
    /// In arrival order.
    pub inside: Vec<usize>,
    pub immune: Vec<usize>,
    pub order: Order,
    pub slots: usize,
    pub checks_terrain: bool,
}

impl Search {
    pub(crate) fn has_swung(&self) -> bool {
        matches!(self.stage, Stage::SwungInstead { .. })
    }

    /// The shape that the attack has but did not use.
    pub(crate) fn unused(&self) -> Option<Shape> {
        match &self.stage {
            Stage::SwungInstead { shot } => Some(shot.clone()),
            Stage::StayedShut { larger } => Some(Shape::Box(*larger)),
            _ => None,
        }
    }
}

fn pulled_in(swing: Rect<Ahead>) -> Rect<Ahead> {
    swing.with_right(swing.right.min(SHOT_NEAR).max(swing.left + 1))
}

impl Method {
    /// The swing that is tried before the main shape under any rules.
    pub(crate) fn own_first_swing(self) -> Option<Rect<Ahead>> {
        match self {
            Self::BasicShot { swing, .. } => Some(pulled_in(swing)),
            Self::ExtendedSwing { swing, .. } | Self::SwingThenBox { swing, .. } => Some(swing),
            _ => None,
        }
    }

    /// The attack's shape at its fullest. For mesos, it is where they are looked for.
    pub(crate) fn main_shape(self, rules: Rules) -> Shape {
        let banded = rules.cone_is_banded;
        match self {
            Self::Swing { swing: area }
            | Self::OwnBox { area, .. }
            | Self::SwingThenBox { area, .. }
            | Self::Drops { area, .. } => Shape::Box(area),
            Self::ExtendedSwing { swing, range } => {
                Shape::Box(swing.with_right(swing.right.max(range)))
            }
            Self::BasicShot { range, .. } if rules.shot_is_cone => {
                Shape::Cone { near: SHOT_NEAR, far: range, banded: true }
            }
            Self::BasicShot { range, .. } => {
                Shape::Box(Rect::new(SHOT_NEAR, -SHOT_HEIGHT, range, 1 - SHOT_HEIGHT))
            }
            Self::Cone { range, spell, bands_near }
            | Self::ConeThenSplash { range, spell, bands_near, .. } => {
                let near = if banded {
                    bands_near.unwrap_or(if spell { SPELL_NEAR } else { SHOT_NEAR })
                } else {
                    SHOT_NEAR
                };
                Shape::Cone { near, far: range, banded }
            }
            Self::Strip { range, top, bottom } => {
                Shape::Box(Rect::new(SHOT_NEAR, top, range, bottom))
            }
        }
    }
}

impl Attack {
    /// The swing that is tried first, if the attack has one besides its main shape.
    pub(crate) fn first_swing(&self, rules: Rules) -> Option<Rect<Ahead>> {
        match self.close_swing {
            Some(swing) if rules.swings_when_close => Some(pulled_in(swing)),
            _ => self.method.own_first_swing(),
        }
    }

    /// A box that holds everything the search can touch, a splash aside.
    pub(crate) fn envelope(&self, rules: Rules) -> Option<Rect<Ahead>> {
        match self.method {
            Method::Drops { area, blast } => Some(area.union(Rect::new(
                area.left + blast.left,
                area.top + blast.top,
                area.right + blast.right,
                area.bottom + blast.bottom,
            ))),
            _ => Rect::around(
                self.method.main_shape(rules).bounds().into_iter().chain(self.first_swing(rules)),
            ),
        }
    }
}

impl Strike<'_> {
    pub(crate) fn search(&self) -> Search {
        let method = self.attack.method;
        let (shape, stage) = self.choose_shape();
        let mut inside = self.meeting(&shape);
        let mut immune = Vec::new();
        if let Method::OwnBox { undead_only: true, .. } = method {
            (inside, immune) =
                inside.into_iter().partition(|&index| self.world.bodies[index].undead);
        }
        let has_swung = matches!(stage, Stage::SwungInstead { .. });
        Search {
            checks_terrain: self.attack.checks_terrain && !has_swung,
            slots: if has_swung || method.shoots_then_splashes() { 1 } else { self.attack.slots() },
            order: if has_swung {
                Order::of_swing(self.rules)
            } else {
                Order::of(method, self.rules)
            },
            shape,
            stage,
            inside,
            immune,
        }
    }

    fn choose_shape(&self) -> (Shape, Stage) {
        let method = self.attack.method;
        if let Method::Drops { area, blast } = method {
            return self.explode(area, blast);
        }
        let main = method.main_shape(self.rules);
        let Some(swing) = self.attack.first_swing(self.rules) else { return (main, Stage::Only) };
        let met = self.meeting(&Shape::Box(swing));
        match (method, main) {
            (Method::ExtendedSwing { .. } | Method::SwingThenBox { .. }, Shape::Box(larger)) => {
                let opens = met.len() == 1 || met.len() > 1 && self.rules.extends_after_any;
                if opens {
                    (Shape::Box(larger), Stage::Opened { swing, met })
                } else {
                    (Shape::Box(swing), Stage::StayedShut { larger })
                }
            }
            (_, shot) if !met.is_empty() => (Shape::Box(swing), Stage::SwungInstead { shot }),
            (_, main) => (main, Stage::Only),
        }
    }

    fn explode(&self, area: Rect<Ahead>, blast: Rect<Ahead>) -> (Shape, Stage) {
        let points = self.world.drops.iter().map(|&drop| self.player.point_ahead(drop)).enumerate();
        let bounds = |body: &Body| self.player.rect_ahead(body.bounds());
        let bodies: Vec<_> = self.world.bodies.iter().map(|body| (bounds(body), body)).collect();
        let mut useful = points
            .filter(|&(_, point)| area.contains(point))
            .map(|(index, point)| (index, blast.moved(point.x, point.y)))
            .filter(|&(_, blast)| {
                let mut near = bodies.iter().filter(|(bounds, _)| bounds.meets(blast));
                near.any(|(_, body)| self.first_box_in(&Shape::Box(blast), body).is_some())
            });
        let (kept, blasts) = useful.by_ref().take(self.attack.slots()).unzip();
        (Shape::Blasts(blasts), Stage::Exploded { area, kept, ran_out: useful.next().is_some() })
    }

    pub(crate) fn meeting(&self, shape: &Shape) -> Vec<usize> {
        let bodies = self.world.bodies.iter().enumerate();
        let inside = bodies.filter(|(_, body)| self.first_box_in(shape, body).is_some());
        inside.map(|(index, _)| index).collect()
    }

    pub(crate) fn first_box_in(&self, shape: &Shape, body: &Body) -> Option<Rect<Ahead>> {
        body.boxes.iter().map(|&area| self.player.rect_ahead(area)).find(|&area| shape.meets(area))
    }
}
