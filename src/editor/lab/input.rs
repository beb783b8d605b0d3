//! What pointers and keys mean in the lab.

use strum::VariantArray;

use super::{Edit, Lab};
use crate::common::picture::Camera;
use crate::editor::Document;
use crate::interaction::{Key, Pointer};
use crate::lab::diagram::{Overlay, stage_point};
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::handles::Handle;
use crate::lab::scene::{BodyBox, BodyBoxId, Grip, Item};

/// The nearest handle comes first, then a box of the body that is being edited, then a wall's end,
/// then a wall, and then the nearest fighter.
pub(super) fn item_at(editor: &Lab, pointer: Pointer, camera: Camera) -> Option<Item> {
    let point = stage_point(camera, pointer.at);
    let reach = (pointer.reach() / camera.scale) as i64;
    let tip = Solid::new(vec![point], reach.max(1));
    let walls = &editor.shown.scene.walls;
    let handles =
        handles(editor).into_iter().map(|handle| ((handle.at - point).length(), handle.item));
    if let Some((_, item)) =
        handles.filter(|&(gap, _)| gap <= 2 * reach).min_by_key(|&(gap, _)| gap)
    {
        return Some(item);
    }
    if let Some(id) = body_box_at(editor, point, reach) {
        return Some(Item::BodyBox(id, Grip::Whole));
    }
    for (index, wall) in walls.iter().enumerate() {
        if let Some(end) = wall.ends().iter().position(|&end| (end - point).length() <= 2 * reach) {
            return Some(Item::WallEnd(index, end));
        }
    }
    if let Some(index) = walls.iter().position(|wall| wall.solid().overlaps(&tip)) {
        return Some(Item::Wall(index));
    }
    let fighters = editor.shown.placed_ticks.get(editor.tools.tick as usize)?.fighters.iter();
    let near = fighters.enumerate().rev().filter_map(|(index, fighter)| {
        let feet = Solid::new(vec![fighter.seen.feet], reach);
        let solids = fighter.boxes.iter().flat_map(|(_, solids)| solids).chain([&feet]);
        let gap = solids.map(|solid| solid.gap(&tip)).min()?;
        let is_within = fighter.hurt_bounds().is_some_and(|bounds| bounds.gap(tip.bounds) < 0);
        (gap == 0 || is_within).then_some((gap, index))
    });
    near.min_by_key(|(gap, _)| *gap).map(|(_, index)| Item::Fighter(index))
}

/// The nearest of the edited body's boxes. Among those that the point is in, hurt boxes come first,
/// then the one that is already chosen, and then the smallest.
fn body_box_at(editor: &Lab, point: Vector, reach: i64) -> Option<BodyBoxId> {
    let chosen = editor.shaped()?;
    let placed = editor.shown.placed_ticks.get(editor.tools.tick as usize)?;
    let tip = Solid::new(vec![point], 1);
    let near =
        placed.fighters.get(chosen.fighter)?.boxes.iter().filter_map(|(body_box, solids)| {
            let gap =
                solids.iter().map(|solid| solid.gap(&tip)).min().filter(|&gap| gap <= reach)?;
            let half = Bounds::around(solids)?.half();
            let is_defence = !matches!(body_box, BodyBox::Hurt(_));
            Some(((gap, is_defence, *body_box != chosen.body_box, half.x * half.y), *body_box))
        });
    near.min_by_key(|&(rank, _)| rank).map(|(_, body_box)| BodyBoxId { body_box, ..chosen })
}

fn handles(editor: &Lab) -> Vec<Handle> {
    let tick = editor.tools.tick as usize;
    let on_move = editor.posed().map(|action| editor.settled.handles(action, tick));
    let on_body = editor.shaped().map(|id| editor.settled.body_handles(id, tick));
    on_move.or(on_body).unwrap_or_default()
}

/// A drag across the stage, in the measures of what is dragged.
pub(super) fn dragged_by(editor: &Lab, item: Item, from: Vector, to: Vector) -> Option<Vector> {
    Some(match item {
        Item::HitBox { action, index, .. } => {
            let (_, _, posture) = editor.settled.performer(action, editor.tools.tick as usize)?;
            let hit_box = &editor.scene().moves[action].boxes[index];
            posture.mount_of_hit_box(hit_box).measure(to - from)
        }
        Item::BodyBox(id, _) => {
            let (shape, posture) = editor.settled.body_box(id, editor.tools.tick as usize)?;
            posture.mount_of_body_box(id.body_box, &shape).measure(to - from)
        }
        Item::Bone { fighter, .. } => {
            let pivot = handles(editor).iter().find(|handle| handle.item == item)?.pivot;
            let (from, to) = (from - pivot, to - pivot);
            let degrees = (from.cross(to) as f64).atan2(from.dot(to) as f64).to_degrees();
            Vector::new(0, degrees.round() as i64 * editor.scene().fighters[fighter].sign())
        }
        _ => to - from,
    })
}

pub(super) fn key(editor: &mut Lab, key: &Key) -> bool {
    match key.name.as_str() {
        _ if key.command => return false,
        " " | "p" => editor.tools.is_playing ^= true,
        "," | "arrowleft" => editor.step_by(-1),
        "." | "arrowright" => editor.step_by(1),
        "home" => editor.go_to(0),
        "end" => editor.go_to(u32::MAX),
        "n" | "b" => {
            let handles = handles(editor).into_iter().map(|handle| handle.item);
            editor.select_next(
                handles.chain(editor.settled.items()).collect(),
                key.name == "n",
                false,
            )
        }
        "f" => _ = editor.edit(Edit::Turn),
        "delete" | "backspace" => {
            let Some(&item) = editor.selection.first() else { return false };
            editor.edit(Edit::Remove(item));
        }
        "escape" => editor.select(Vec::new()),
        digit => match digit
            .parse::<usize>()
            .ok()
            .and_then(|number| Overlay::VARIANTS.get(number.wrapping_sub(1)))
        {
            Some(&overlay) => editor.toggle_overlay(overlay),
            None => return false,
        },
    }
    true
}
