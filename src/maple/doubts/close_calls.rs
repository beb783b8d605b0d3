//! The verdicts that a screenshot cannot settle.
//!
//! A mark is good to about 3 px and the scale to about 3%, and the picture does not say which
//! animation the attack drew or which frame a monster was in. The engine runs again at the ends of
//! all of those.

use serde::Serialize;

use crate::common::text::distinct;
use crate::common::{Facing, Verdict};
use crate::maple::geometry::{Point, Rect, Stance};
use crate::maple::scenario::{Monster, Scenario};
use crate::maple::targeting::{Attack, Body, Piece, Scene, Strike, World};

/// Pixels by which a mark may be out.
const SLIP: i32 = 3;
/// The percent by which the scale may be out.
const SCALE_ERROR: i32 = 3;
/// How many monsters are each moved alone, to see whether they change places with another.
const MOST_MOVED_ALONE: usize = 12;
/// With more monsters and terrain than this, the unknowns are not also tried together.
const MOST_COMBINED: usize = 200;

/// Why a verdict in a scene from a screenshot is too close to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CloseCall {
    /// A mark that is 3 px out, or a scale that is 3% out, changes it.
    Slip,
    /// Another of the attack's animations changes it.
    Animation,
    /// Another of the monster's frames changes it, or its facing the other way.
    Frame,
}

/// What makes each monster's verdict a close call, if anything does.
pub(crate) fn close_calls(scenario: &Scenario, scene: &Scene) -> Vec<Option<CloseCall>> {
    let verdicts = scene.strike().verdicts();
    let mut calls = vec![None; verdicts.len()];
    let mut try_out = |cause, attack: &Attack, world: &World| {
        let others = Strike { attack, world, ..scene.strike() }.verdicts();
        for ((call, own), other) in calls.iter_mut().zip(&verdicts).zip(others) {
            if *own != other {
                call.get_or_insert(cause);
            }
        }
    };
    let feet = scene.player.feet;
    let attacks = animations(scenario, scene);
    let posed = in_other_frames(scenario, &scene.world);
    for attack in &attacks {
        try_out(CloseCall::Animation, attack, &scene.world);
    }
    for world in slipped(&scene.world, feet).into_iter().chain(moved_alone(&scene.world, &verdicts))
    {
        try_out(CloseCall::Slip, &scene.attack, &world);
    }
    for world in &posed {
        try_out(CloseCall::Frame, &scene.attack, world);
    }
    if scenario.monsters.len() + scenario.terrain.len() <= MOST_COMBINED {
        for world in posed.iter().chain([&scene.world]).flat_map(|world| slipped(world, feet)) {
            attacks.iter().for_each(|attack| try_out(CloseCall::Slip, attack, &world));
        }
    }
    calls
}

/// The attack under each animation that it draws from, unless the scenario names one.
fn animations(scenario: &Scenario, scene: &Scene) -> Vec<Attack> {
    match scenario.loadout() {
        Ok(loadout) if scenario.attack.action.is_none() => {
            distinct(loadout.variants_under(scene.rules).into_iter().map(|(_, attack)| attack))
        }
        _ => vec![scene.attack.clone()],
    }
}

fn move_body(body: &mut Body, to: Point) {
    let (dx, dy) = (to.x - body.feet.x, to.y - body.feet.y);
    body.boxes.iter_mut().for_each(|area| *area = area.moved(dx, dy));
    body.feet = to;
}

/// The world with everything as much nearer to the player, or farther, as it may be, across and in
/// height. What is level with the player stays level.
fn slipped(world: &World, feet: Point) -> Vec<World> {
    let stretched = |offset: i32, way: i32| {
        let error = SLIP + offset.abs() * SCALE_ERROR / 100;
        offset.signum() * (offset.abs() + way * error).max(0)
    };
    // Moving its ends would take a slope from under the player's feet.
    let is_own_slope =
        |piece: &Piece| piece.from.y != piece.to.y && piece.standing_point(feet.x) == Some(feet);
    distinct([(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(across, down)| {
        let moved = |at: Point| {
            feet.moved(stretched(at.x - feet.x, across), stretched(at.y - feet.y, down))
        };
        let mut world = world.clone();
        world.bodies.iter_mut().for_each(|body| move_body(body, moved(body.feet)));
        world.drops.iter_mut().for_each(|drop| *drop = moved(*drop));
        for piece in world.terrain.pieces.iter_mut().filter(|piece| !is_own_slope(piece)) {
            (piece.from, piece.to) = (moved(piece.from), moved(piece.to));
        }
        world
    }))
}

/// The world with one of the monsters in reach a slip to either side.
fn moved_alone(world: &World, verdicts: &[Verdict]) -> impl Iterator<Item = World> {
    let reached = (0..verdicts.len()).filter(|&monster| verdicts[monster] != Verdict::Outside);
    reached.take(MOST_MOVED_ALONE).flat_map(move |monster| {
        [-SLIP, SLIP].map(|dx| {
            let mut world = world.clone();
            let to = world.bodies[monster].feet.moved(dx, 0);
            move_body(&mut world.bodies[monster], to);
            world
        })
    })
}

/// The worlds in which every monster is in the frame that puts one of its edges farthest out, or
/// farthest in.
fn in_other_frames(scenario: &Scenario, world: &World) -> Vec<World> {
    let frames: Vec<_> = scenario.monsters.iter().map(|one| frames_of(one, scenario)).collect();
    let extremes = (0..4).flat_map(|edge| [(edge, 1), (edge, -1)]);
    distinct(extremes.map(|(edge, way)| {
        let mut world = world.clone();
        for (body, frames) in world.bodies.iter_mut().zip(&frames) {
            if let Some(extreme) = frames.iter().max_by_key(|one| way * one.bounds().edges()[edge])
            {
                body.boxes.clone_from(&extreme.boxes);
            }
        }
        world
    }))
}

/// A monster in each frame that it may be in, facing either way. Naming a pose settles its frame.
fn frames_of(monster: &Monster, scenario: &Scenario) -> Vec<Body> {
    let kind = if monster.pose.is_none() { monster.kind(&scenario.imported) } else { None };
    let frames = kind.into_iter().flat_map(|kind| &kind.poses).flat_map(|(_, frames)| frames);
    let feet = monster.feet();
    let both_ways = frames.flat_map(|boxes| {
        [Facing::Left, Facing::Right].map(|facing| {
            let on_map = |area: &Rect<_>| Stance::at(feet, facing).rect_on_map(area.ahead());
            Body { feet, boxes: boxes.iter().map(on_map).collect(), undead: false }
        })
    });
    both_ways.collect()
}
