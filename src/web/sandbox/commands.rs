//! What keys and buttons do to the selection.

use leptos::prelude::*;

use super::Sandbox;
use crate::editor::Item;
use crate::web::ui::dom;

impl Sandbox {
    /// Adds an item to the selection, or takes it out.
    pub fn toggle(self, item: Item) {
        let mut selection = self.selection.write();
        match selection.iter().position(|&held| held == item) {
            Some(place) => drop(selection.remove(place)),
            None => selection.push(item),
        }
    }

    pub fn hover(self, monster: Option<usize>) {
        if self.hovered.get_untracked() != monster {
            self.hovered.set(monster);
        }
    }

    pub fn duplicate(self) {
        self.edit_selection(|scenario, items| scenario.duplicate(items));
    }

    /// The focus goes to the canvas, since the button that had it goes with the item.
    pub fn delete(self) {
        self.edit_selection(|scenario, items| {
            scenario.delete(items);
            Vec::new()
        });
        dom::focus(".stage > canvas");
    }

    pub fn turn(self) {
        self.edit(|scenario| scenario.turn(&self.selection.read_untracked()));
    }

    pub fn ground(self) {
        self.edit(|scenario| scenario.ground(&self.selection.read_untracked()));
    }

    pub fn reorder(self, monster: usize, place: usize) {
        self.edit_selection(|scenario, _| vec![Item::Monster(scenario.reorder(monster, place))]);
    }

    /// Steps through the things in view, or through everything if there is little.
    pub fn select_next(self, forwards: bool, keep: bool) {
        const FEW: usize = 60;
        let answer = self.answer.get_untracked();
        let mut items = Item::all(&answer.scenario);
        if let Some(camera) = self.lens.camera.get_untracked().filter(|_| items.len() > FEW) {
            items.retain(|item| {
                *item == Item::Player
                    || item.frame(&answer, camera).is_some_and(|frame| frame.grown(1.0).overlaps(camera.viewport.frame()))
            });
        }
        if !forwards {
            items.reverse();
        }
        let mut selection = self.selection.get_untracked();
        let next =
            items[items.iter().position(|item| Some(item) == selection.last()).map_or(0, |place| (place + 1) % items.len())];
        selection.retain(|&item| keep && item != next);
        selection.push(next);
        self.selection.set(selection);
        if next.ends(&answer.scenario).is_none() {
            self.reveal(next);
        }
    }
}
