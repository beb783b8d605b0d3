//! Moving things in a figure on a content page, which has no history and cannot be panned.

use super::sandbox::{Drag, snap_reach};
use super::{Key, Pointer};
use crate::common::picture::{Camera, Px, ViewArea, Viewport};
use crate::maple::geometry::Rect;
use crate::maple::scenario::Item;
use crate::maple::{Answer, Scenario};

#[derive(Default)]
pub struct FigureEditor {
    /// Whether the player and the walls move too, and not only monsters and mesos.
    pub all_move: bool,
    /// What the pointer is over, or the keyboard has picked.
    pub current: Option<Item>,
    /// What is held, the scene when it was taken, and the press if it has not yet moved away.
    held: Option<(Drag, Scenario, Option<Px>)>,
}

impl FigureEditor {
    pub fn new(all_move: bool) -> Self {
        Self { all_move, ..Self::default() }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    fn may_move(&self, scenario: &Scenario, item: Item) -> bool {
        matches!(item, Item::Monster(_) | Item::Drop(_))
            || self.all_move && (item == Item::Player || item.is_wall(scenario))
    }

    fn item_at(&self, answer: &Answer, camera: Camera, pointer: Pointer) -> Option<Item> {
        let item = Item::at(answer, camera, pointer.at, pointer.reach(), None);
        item.filter(|&item| self.may_move(&answer.scenario, item))
    }

    pub fn press(&mut self, answer: &Answer, camera: Camera, pointer: Pointer) {
        self.held = self.item_at(answer, camera, pointer).map(|item| {
            let drag = Drag { item, end: None, origin: camera.map_point(pointer.at) };
            (drag, answer.scenario.clone(), Some(pointer.at))
        });
    }

    /// The scenario after a pointer has moved, if that changes it.
    pub fn slide(&mut self, answer: &Answer, camera: Camera, pointer: Pointer) -> Option<Scenario> {
        let Some((drag, start, pressed)) = &mut self.held else {
            self.current = self.item_at(answer, camera, pointer);
            return None;
        };
        *pressed = pressed.filter(|&pressed| !pointer.has_left(pressed));
        let (mut scenario, snap) =
            (start.clone(), if pointer.alt { 0 } else { snap_reach(camera) });
        drag.apply(&mut scenario, &[drag.item], camera.map_point(pointer.at), snap);
        in_view(scenario, drag.item, camera).filter(|_| pressed.is_none())
    }

    /// Gives the scenario as it was before the drag, if there was one.
    pub fn release(&mut self) -> Option<Scenario> {
        self.held.take().map(|(_, start, _)| start)
    }

    /// The scenario after a key, if that changes it.
    pub fn key(&mut self, answer: &Answer, camera: Camera, key: &Key) -> Option<Scenario> {
        let mut scenario = answer.scenario.clone();
        let mut items = Item::all(&scenario);
        items.retain(|&item| self.may_move(&scenario, item));
        let current = self.current.unwrap_or(Item::Monster(0));
        let place = items.iter().position(|&item| item == current)?;
        if key.name == "n" && !key.command {
            self.current = Some(items[(place + 1) % items.len()]);
        }
        let (dx, dy) = key.arrow()?;
        self.current = Some(current);
        scenario.shift(&[current], dx, dy);
        in_view(scenario, current, camera)
    }
}

/// `view`, made larger if it would leave out a monster or a meso.
pub fn keeping_in_view(view: ViewArea, viewport: Viewport, scenario: &Scenario) -> ViewArea {
    let visible = Camera::new(view, viewport).visible();
    let places = scenario
        .monsters
        .iter()
        .map(|monster| monster.feet())
        .chain(scenario.drops.iter().copied());
    let outside =
        places.filter(|&at| !visible.contains(at)).map(|at| Rect::spanning(at, at).grown(60, 60));
    Rect::around(outside).map_or(view, |area| ViewArea::exactly(view.rect().union(area)))
}

fn in_view(scenario: Scenario, item: Item, camera: Camera) -> Option<Scenario> {
    camera.visible().contains(item.position(&scenario)?).then_some(scenario)
}
