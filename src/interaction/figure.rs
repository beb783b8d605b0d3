//! Moving things in a figure on a content page, which has no history and cannot be panned.

use super::drag::{Drag, snap_reach};
use super::{Action, Gesture, Key, Motion, Pointer};
use crate::common::picture::{Camera, ViewArea, Viewport};
use crate::maple::geometry::Rect;
use crate::maple::scenario::Item;
use crate::maple::{Answer, Scenario};

/// What the pointer and the keys have hold of in a figure.
#[derive(Default)]
pub struct FigureInput {
    /// Whether the player and the walls move too, and not only monsters and mesos.
    pub all_move: bool,
    /// What the pointer is over, or the keyboard has picked.
    pub current: Option<Item>,
    /// The drag in progress, and the scene when it began.
    held: Option<(Gesture<Drag>, Scenario)>,
}

impl FigureInput {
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
            (Gesture::press(None, pointer, camera, || Action::Hold(drag)), answer.scenario.clone())
        });
    }

    /// The scenario after a pointer has moved, if that changes it.
    pub fn slide(&mut self, answer: &Answer, camera: Camera, pointer: Pointer) -> Option<Scenario> {
        let Some((gesture, start)) = &mut self.held else {
            self.current = self.item_at(answer, camera, pointer);
            return None;
        };
        let Motion::Stroke(drag, stroke) = gesture.slide(pointer)? else { return None };
        let snap = if stroke.is_free { 0 } else { snap_reach(camera) };
        let mut scenario = start.clone();
        drag.apply(&mut scenario, &[drag.item], camera.map_point(stroke.to?), snap);
        in_view(scenario, drag.item, camera)
    }

    /// Gives the scenario as it was before the drag, if there was one.
    pub fn release(&mut self) -> Option<Scenario> {
        self.held.take().map(|(_, start)| start)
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
