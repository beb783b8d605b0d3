//! Which part of the map the sandbox shows.

use leptos::prelude::*;

use super::Sandbox;
use crate::diagram::{Camera, Window, action_bounds};
use crate::editor::Item;
use crate::geometry::Point;

impl Sandbox {
    /// Frames a new attack, unless the view is the user's own. While a slider `is_sliding`, it waits until the shape outgrows the view.
    pub fn follow_attack(self, is_sliding: bool) {
        let shown = self.camera.get_untracked().map(Camera::visible);
        let attack =
            self.answer.with_untracked(|answer| answer.trace.search.shape.bounds().map(|area| answer.scene.player.place(area)));
        let still_fits = shown.zip(attack).is_some_and(|(shown, attack)| shown.union(attack) == shown);
        if !(self.view_is_chosen.get_untracked() || is_sliding && still_fits) {
            self.fit();
        }
    }

    pub fn fit(self) {
        self.window.set(Window::framing(action_bounds(&self.answer.get_untracked())));
        self.view_is_chosen.set(false);
    }

    pub fn look_at(self, window: Window) {
        self.window.set(window);
        self.view_is_chosen.set(true);
    }

    pub fn zoom(self, factor: f64) {
        if let Some(camera) = self.camera.get_untracked() {
            let middle = camera.viewport.frame().centre();
            self.look_at(camera.dragged(middle, middle, factor));
        }
    }

    pub fn view_centre(self) -> Point {
        self.window.get_untracked().area().middle()
    }

    /// Pans to an item that is out of view.
    pub fn reveal(self, item: Item) {
        let at = item.position(&self.answer.get_untracked().scenario);
        if let Some(at) = at.filter(|&at| self.camera.get_untracked().is_some_and(|camera| !camera.visible().contains(at))) {
            self.look_at(self.window.get_untracked().centred_on(at.x.into(), at.y.into()));
        }
    }
}
