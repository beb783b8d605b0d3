//! What pointers and keys mean in the lab.

use strum::VariantArray;

use super::{Edit, Lab};
use crate::common::picture::Camera;
use crate::editor::Document;
use crate::interaction::{Key, Pointer};
use crate::lab::diagram::{Overlay, stage_point};
use crate::lab::geometry::{Solid, Vector};
use crate::lab::handles::Handle;
use crate::lab::scene::Item;

/// The nearest handle comes first, then a wall's end, then a wall, and then the nearest fighter.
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

fn handles(editor: &Lab) -> Vec<Handle> {
    let tick = editor.tools.tick as usize;
    editor.posed().map_or(Vec::new(), |action| editor.settled.handles(action, tick))
}

/// A drag across the stage, in the measures of what is dragged.
pub(super) fn dragged_by(editor: &Lab, item: Item, from: Vector, to: Vector) -> Option<Vector> {
    Some(match item {
        Item::HitBox { action, index, .. } => {
            let (_, _, posture) = editor.settled.performer(action, editor.tools.tick as usize)?;
            let hit_box = &editor.scene().moves[action].boxes[index];
            posture.across_box(hit_box, to - from, hit_box.turns())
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
