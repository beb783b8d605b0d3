//! What pointers and keys mean in the sandbox.

use std::collections::HashSet;
use strum::VariantArray;

use super::tools::ToolUse;
use super::{BackdropEdit, Edit, MonsterSetting, Sandbox, Tool};
use crate::common::picture::{Camera, PxRect};
use crate::editor::{Burst, Cause, Document};
use crate::interaction::drag::{Drag, snap_reach};
use crate::interaction::{Action, Key, Pointer, Stroke};
use crate::maple::Answer;
use crate::maple::geometry::Point;
use crate::maple::scenario::Item;

/// Screen pixels that an arrow key pans.
const PAN_STEP: f64 = 24.0;

#[derive(Clone)]
pub enum Held {
    /// An item that is being moved.
    Item(Drag),
    /// The left or the right end of a monster's patrol.
    PatrolEnd {
        monster: usize,
        end: usize,
    },
    /// The tool in hand, which adds something.
    Tool,
    /// A click toggles the item under it, and a drag adds all that its box takes.
    Box {
        under: Option<Item>,
        before: Vec<Item>,
    },
    Backdrop,
    /// The feet that the flow asks for.
    Feet,
    /// The top of the figure that a screenshot's size is checked by.
    Scalp,
    /// The ruler across ground tiles that does the same.
    Tiles,
}

pub(super) fn press(editor: &mut Sandbox, pointer: Pointer, camera: Camera) -> Action<Held> {
    let tool = editor.tools.tool;
    let origin = camera.map_point(pointer.at);
    let is_near = |&end: &Point| camera.point(end).distance(pointer.at) <= pointer.reach() + 5.0;
    let patrol_end = |monster| {
        Some(Held::PatrolEnd { monster, end: editor.patrol_handles()?.iter().rposition(is_near)? })
    };
    let patrol_end = editor.only_selected().and_then(Item::monster).and_then(patrol_end);
    let end_of = |item: Item| {
        let end = item.ends(editor.scene())?.iter().rposition(is_near)?;
        Some(Drag { item, end: Some(end), origin })
    };
    let whole =
        || Answer::item_at(editor, pointer, camera).map(|item| Drag { item, end: None, origin });
    let drag = editor.only_selected().and_then(end_of).or_else(whole);
    let is_selected = drag.is_some_and(|drag| editor.selection.contains(&drag.item));
    match drag {
        Some(drag) if editor.is_read_only() => Action::Hold(Held::Item(drag)),
        None if editor.is_read_only() => Action::Look(None),
        _ if tool == Tool::Pan => Action::Pan,
        _ if tool == Tool::Picture => Action::Hold(Held::Backdrop),
        _ if tool.adds() => Action::Hold(Held::Tool),
        _ if let Some(held) = patrol_end => Action::Hold(held),
        Some(drag) if is_selected && !pointer.shift => Action::Hold(Held::Item(drag)),
        _ if pointer.shift || tool == Tool::SelectMany => Action::Hold(Held::Box {
            under: drag.map(|drag| drag.item),
            before: editor.selection.clone(),
        }),
        // Floors cross the whole screen, so a finger must select one before it can move it.
        Some(drag) if pointer.is_touch && drag.item.is_floor(editor.scene()) => {
            Action::Look(Some(Held::Item(drag)))
        }
        Some(drag) => {
            editor.select(vec![drag.item]);
            Action::Hold(Held::Item(drag))
        }
        None => Action::Look(None),
    }
}

pub(super) fn stroke(editor: &mut Sandbox, held: &Held, stroke: Stroke) -> Option<Edit> {
    let Stroke { camera, from, to, is_free, is_finished, .. } = stroke;
    let snap = if editor.tools.snaps && !is_free { snap_reach(camera) } else { 0 };
    match (held, to) {
        (Held::Tool, _) => {
            let edit =
                editor.tool_use(camera.map_point(from), to.map(|to| camera.map_point(to)), snap);
            if is_finished {
                editor.put_tool_down();
            }
            return Some(edit);
        }
        (&Held::PatrolEnd { monster, end }, to) => {
            let [left, right] = editor.scene().monsters.get(monster)?.patrol?;
            let x = camera.map_point(to?).x;
            let x = if end == 0 { x.min(right) } else { x.max(left) };
            return Some(Edit::Monster(monster, MonsterSetting::PatrolEnd { end, x }));
        }
        (&Held::Item(drag), Some(to)) => {
            return Some(Edit::Drag { drag, to: camera.map_point(to), snap });
        }
        (Held::Item(drag), None) if editor.tools.tool == Tool::SelectMany => {
            editor.toggle(drag.item)
        }
        (Held::Item(drag), None) => editor.select(vec![drag.item]),
        (Held::Box { before, .. }, Some(to)) => {
            let mut taken = Item::within(&editor.shown, camera, PxRect::spanning(from, to));
            let known: HashSet<_> = before.iter().copied().collect();
            taken.retain(|item| !known.contains(item));
            editor.select([before.clone(), taken].concat());
        }
        (&Held::Box { under: Some(item), .. }, None) => editor.toggle(item),
        (Held::Box { .. }, None) => editor.select(Vec::new()),
        (Held::Backdrop, to) => {
            let [from, to] = [from, to?].map(|at| camera.map_point(at));
            return Some(Edit::Backdrop(BackdropEdit::Move(to.x - from.x, to.y - from.y)));
        }
        (Held::Feet | Held::Scalp | Held::Tiles, _) => {}
    }
    None
}

pub(super) fn key(editor: &mut Sandbox, key: &Key) -> bool {
    if let Some((dx, dy)) = key.arrow() {
        if editor.tools.tool == Tool::Picture {
            editor.edit_as(Edit::Backdrop(BackdropEdit::Move(dx, dy)), Cause::Burst(Burst::Nudge));
        } else {
            editor.pan(f64::from(dx) * PAN_STEP, f64::from(dy) * PAN_STEP);
        }
        return true;
    }
    let monster = editor.only_selected().and_then(Item::monster);
    match (key.command, key.name.as_str(), monster) {
        (command, name, _)
            if editor.is_read_only() && (command || !["n", "b", "f", "escape"].contains(&name)) =>
        {
            return false;
        }
        (true, "a", _) => editor.select(editor.settled.items()),
        (true, "d", _) => _ = editor.edit(Edit::Duplicate),
        (true, ..) => return false,
        (_, "delete" | "backspace", _) => _ = editor.edit(Edit::Delete),
        (_, "f", _) => _ = editor.edit(Edit::Turn),
        (_, "g", _) => _ = editor.edit(Edit::Ground),
        (_, "[", Some(monster)) => {
            _ = editor.edit(Edit::Reorder { monster, place: monster.saturating_sub(1) })
        }
        (_, "]", Some(monster)) => _ = editor.edit(Edit::Reorder { monster, place: monster + 1 }),
        (_, "escape", _) => {
            editor.tools.tool = Tool::Select;
            editor.select(Vec::new());
        }
        (_, "n" | "b", _) => {
            editor.select_next(editor.items_to_step_through(), key.name == "n", key.shift);
            if let Some(&next) =
                editor.selection.last().filter(|next| next.ends(editor.scene()).is_none())
            {
                editor.reveal(next);
            }
        }
        (_, name, _) => match Tool::VARIANTS.iter().find(|tool| tool.words().1 == name) {
            Some(&tool) => editor.pick_up(tool),
            None => return false,
        },
    }
    true
}

impl Sandbox {
    /// Takes a tool in hand. The Picture tool needs a backdrop, and acts on nothing else.
    pub fn pick_up(&mut self, tool: Tool) {
        if tool == Tool::Picture {
            if !self.scene().has_picture() {
                return;
            }
            self.select(Vec::new());
        }
        self.tools.tool = tool;
    }

    fn tool_use(&self, from: Point, to: Option<Point>, snap: i32) -> Edit {
        let tool = self.tools.tool;
        let brush = self.tools.brush.clone();
        let crowd_size = self.tools.crowd_size;
        Edit::Add(ToolUse { tool, brush, crowd_size, from, to, snap })
    }

    /// Only the meso tool stays in hand, since mesos come in heaps.
    fn put_tool_down(&mut self) {
        if self.tools.tool != Tool::Meso {
            self.tools.tool = Tool::Select;
        }
    }

    /// For the keyboard, which has no pointer.
    pub fn use_tool_in_the_middle(&mut self) {
        let seeks_floor = !matches!(self.tools.tool, Tool::Platform | Tool::Label | Tool::Ruler);
        let snap =
            if self.tools.snaps && seeks_floor { self.view.area.rect().height() / 2 } else { 0 };
        if self.edit(self.tool_use(self.view_centre(), None, snap)) {
            self.put_tool_down();
        }
    }
}
