//! Running each move with nobody in its way, and writing down the shapes that the engine places.

use std::slice;

use super::schema::{BodyShapes, BoxRules, Frame, Frames, Hit, Hurt, MoveFrames, Shape};
use crate::common::text::quoted;
use crate::common::{Facing, InputError, Result, check_limit, file};
use crate::lab::engine::{LiveBox, PlacedFighter, PlacementCache};
use crate::lab::geometry::Vector;
use crate::lab::scene::check::look_up;
use crate::lab::scene::{BodyBox, Draft, Fighter, Move, NamedAct, Span, Stance, TICKS_A_SECOND};
use crate::lab::{Scene, limits};

/// What an export has used of its limits.
#[derive(Default)]
struct Budget {
    work: usize,
    shapes: usize,
}

impl Budget {
    fn spend(&mut self, work: usize, shapes: usize) -> Result<()> {
        self.work += work;
        self.shapes += shapes;
        let unit = "steps of work. Export fewer moves at a time";
        check_limit("the export", self.work, limits::CHECK_WORK, unit)?;
        let unit = "shapes. Export fewer moves at a time";
        check_limit("the export", self.shapes, limits::EXPORTED_SHAPES, unit)
    }
}

fn place_of(action: &Move) -> String {
    format!("the move {}", quoted(&action.name))
}

/// Names the move in place of the scene that was made to run it, which the user has never seen.
fn blame(action: &Move, mut error: InputError) -> InputError {
    if let InputError::Invalid { place, .. } | InputError::PastLimit { place, .. } = &mut error {
        *place = place_of(action);
    }
    error
}

fn hurt_of<'a>(fighter: &'a Fighter, placed: &PlacedFighter) -> Vec<Hurt<'a>> {
    let boxes = fighter.body.hurt.iter().zip(placed.hurt_boxes());
    let shapes = boxes.flat_map(|(hurt, (_, solids))| {
        solids.iter().map(move |solid| Hurt::new(hurt, Shape::new(solid, placed.now.feet)))
    });
    shapes.collect()
}

/// The shapes of the live boxes that can hit, or of those that cannot.
fn hits_of(scene: &Scene, boxes: &[LiveBox], feet: Vector, can_hit: bool) -> Vec<Hit> {
    let mut hits = Vec::new();
    for live in boxes {
        let hit_box = live.hit_box(scene);
        if can_hit == (hit_box.kind().can_hit() && hit_box.hits > 0) {
            let damage = scene.attack(hit_box).map(|attack| attack.damage);
            let shapes = live.coverage.covered.iter().map(|solid| Shape::new(solid, feet));
            hits.extend(shapes.map(|shape| Hit {
                id: hit_box.id,
                index: live.index,
                shape,
                damage,
                origin: live.origin - feet,
            }));
        }
    }
    hits
}

impl Scene {
    /// A fighter by itself, facing right. It keeps its distance from the stage's centre, which a box can
    /// follow.
    fn alone(&self, fighter: &Fighter) -> Draft {
        let mut alone = fighter.clone();
        (alone.x, alone.facing) = (fighter.x * fighter.sign(), Facing::Right);
        alone.clear_statuses();
        alone.path.clear();
        alone.named_acts.clear();
        let layers = self.layers.clone();
        Draft { fighters: vec![alone], layers, ticks: Some(limits::TICKS), ..Draft::default() }
    }

    /// With its block box and its parry box up.
    fn at_rest_in(&self, fighter: &Fighter, stance: Stance) -> Result<PlacedFighter> {
        let mut scene = self.alone(fighter);
        let own = &mut scene.fighters[0];
        own.stance = stance;
        own.block.0 = Some(Span::ALWAYS);
        own.parry.0 = Some(Span::ALWAYS);
        let mut placed = scene.checked()?.start().next_tick()?.expect("every scene has a tick");
        Ok(placed.fighters.remove(0))
    }

    fn body_of<'a>(&self, fighter: &'a Fighter) -> Result<BodyShapes<'a>> {
        let standing = self.at_rest_in(fighter, Stance::Standing)?;
        let defence = |wanted: BodyBox| {
            let boxes = standing.boxes.iter().filter(|(body_box, _)| *body_box == wanted);
            let solids = boxes.flat_map(|(_, solids)| solids);
            solids.map(|solid| Shape::new(solid, standing.now.feet)).collect()
        };
        Ok(BodyShapes {
            name: &fighter.name,
            rest: hurt_of(fighter, &standing),
            crouching: hurt_of(fighter, &self.at_rest_in(fighter, Stance::Crouching)?),
            block_box: defence(BodyBox::Block),
            parry_box: defence(BodyBox::Parry),
        })
    }

    fn record<'a>(&'a self, action: &'a Move, budget: &mut Budget) -> Result<MoveFrames<'a>> {
        let performer = &self.fighters[self.performer_of(action)];
        let mut scene = Draft {
            moves: vec![action.clone()],
            attacks: self.rows_of(action),
            ..self.alone(performer)
        };
        scene.fighters[0].plan(NamedAct { tick: 0, name: action.name.clone() });
        let blamed = |error| blame(action, error);
        let scene = scene.checked().map_err(blamed)?;
        let mut run = scene.start();
        let mut cache = PlacementCache::default();
        let (mut frames, mut afterwards) = (Vec::new(), Vec::new());
        let mut spent = 0;
        while let Some(placed) = run.next_tick_with(&mut cache).map_err(blamed)? {
            let now = placed.fighters[0].now;
            let hit = hits_of(&scene, &placed.boxes, now.feet, true);
            budget.spend(run.work_done() - spent, hit.len())?;
            spent = run.work_done();
            if now.tick < action.ticks() {
                let hurt = hurt_of(performer, &placed.fighters[0]);
                let sensors = hits_of(&scene, &placed.boxes, now.feet, false);
                budget.spend(0, hurt.len() + sensors.len())?;
                let travel = now.feet.x - scene.fighters[0].x;
                frames.push(Frame { travel, dodging: now.is_dodging, hit, hurt, sensors });
            } else if hit.is_empty() {
                break;
            } else {
                afterwards.push(hit);
            }
        }
        let rules = action.boxes.iter().enumerate();
        Ok(MoveFrames {
            name: &action.name,
            performer: &performer.name,
            search: action.search,
            hit_once: action.hit_once,
            wall_check: action.wall_check,
            targets: action.targets,
            recovery: action.recovery().known(),
            boxes: rules.map(|(index, own)| BoxRules::new(index, own, self.attack(own))).collect(),
            frames,
            afterwards,
        })
    }

    /// Refuses what is sure to pass a limit, before anything is run.
    fn check_export(&self, moves: &[Move]) -> Result<()> {
        let mut least = Budget::default();
        for action in moves {
            check_limit(
                &place_of(action),
                action.ticks() as usize,
                limits::TICKS as usize,
                "ticks",
            )?;
            let body = &self.fighters[self.performer_of(action)].body;
            let shapes: usize = body.hurt.iter().map(|hurt| hurt.shape.0.len()).sum();
            least.spend(0, action.ticks() as usize * shapes)?;
        }
        Ok(())
    }

    /// JSON that gives every move, or only the one with this name, as plain shapes for each tick.
    ///
    /// # Errors
    /// If there is no such move, if a move lasts longer than [`limits::TICKS`], or if the export goes past
    /// [`limits::EXPORTED_SHAPES`] or [`limits::CHECK_WORK`].
    pub fn to_frames(&self, name: Option<&str>) -> Result<String> {
        let moves = match name {
            Some(name) => {
                slice::from_ref(&self.moves[look_up("", "move", name, &self.move_names())?])
            }
            None => &self.moves,
        };
        self.check_export(moves)?;
        let mut budget = Budget::default();
        let mut recorded = Vec::new();
        for action in moves {
            recorded.push(self.record(action, &mut budget)?);
        }
        let BodyShapes { rest, crouching, .. } =
            self.body_of(&self.fighters[self.first_attacker()])?;
        let bodies = self.fighters.iter().map(|fighter| self.body_of(fighter));
        Ok(file::compact(&Frames {
            version: 1,
            ticks_per_second: TICKS_A_SECOND,
            rest,
            crouching,
            bodies: bodies.collect::<Result<_>>()?,
            defender: self.usual_defender(),
            moves: recorded,
        }))
    }
}
