//! What pointers and keys mean in the lab.

use strum::VariantArray;

use super::{Edit, Lab};
use crate::common::picture::Camera;
use crate::editor::{Document, Key, Pointer};
use crate::lab::diagram::{Shown, stage_point};
use crate::lab::geometry::Solid;
use crate::lab::scene::Item;

/// A wall's end comes first, then a wall, and then the nearest fighter.
pub(super) fn item_at(editor: &Lab, pointer: Pointer, camera: Camera) -> Option<Item> {
    let (point, reach) = (stage_point(camera, pointer.at), (pointer.reach() / camera.scale) as i64);
    let (tip, walls) = (Solid::new(vec![point], reach.max(1)), &editor.shown.scene.walls);
    for (index, wall) in walls.iter().enumerate() {
        if let Some(end) = wall.ends().iter().position(|&end| (end - point).length() <= 2 * reach) {
            return Some(Item::WallEnd(index, end));
        }
    }
    if let Some(index) = walls.iter().position(|wall| wall.solid().overlaps(&tip)) {
        return Some(Item::Wall(index));
    }
    let fighters = editor.shown.frames.get(editor.tools.tick as usize)?.figures.iter();
    let near = fighters.enumerate().rev().filter_map(|(index, fighter)| {
        let feet = Solid::new(vec![fighter.seen.feet], reach);
        let solids = fighter.parts.iter().flat_map(|(_, solids)| solids).chain([&feet]);
        let gap = solids.map(|solid| solid.gap(&tip)).min()?;
        let is_within = fighter.hurt_bounds().is_some_and(|bounds| bounds.gap(tip.bounds) < 0);
        (gap == 0 || is_within).then_some((gap, index))
    });
    near.min_by_key(|(gap, _)| *gap).map(|(_, index)| Item::Fighter(index))
}

pub(super) fn key(editor: &mut Lab, key: &Key) -> bool {
    match key.name.as_str() {
        _ if key.command => return false,
        " " | "p" => editor.tools.is_playing ^= true,
        "," | "arrowleft" => editor.step_by(-1),
        "." | "arrowright" => editor.step_by(1),
        "home" => editor.go_to(0),
        "end" => editor.go_to(u32::MAX),
        "n" | "b" => editor.select_next(editor.settled.items(), key.name == "n", false),
        "f" => _ = editor.edit(Edit::Turn),
        "delete" | "backspace" => {
            let Some(&item) = editor.selection.first() else { return false };
            editor.edit(Edit::Remove(item));
        }
        "escape" => editor.select(Vec::new()),
        digit => match digit
            .parse::<usize>()
            .ok()
            .and_then(|number| Shown::VARIANTS.get(number.wrapping_sub(1)))
        {
            Some(&shown) => editor.toggle_shown(shown),
            None => return false,
        },
    }
    true
}
