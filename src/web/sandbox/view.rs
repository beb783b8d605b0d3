//! Which part of the map the sandbox shows.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Sandbox;
use crate::diagram::{Camera, Window, action_bounds};
use crate::editor::Item;
use crate::geometry::Point;
use crate::web::editing::session;

/// Milliseconds for which the view must rest before it is written down.
const VIEW_REST: u32 = 400;

impl Sandbox {
    /// Frames a new attack, unless the view is the user's own. While a slider `is_sliding`, it waits until the shape outgrows the view.
    pub fn follow_attack(self, is_sliding: bool) {
        let shown = self.lens.camera.get_untracked().map(Camera::visible);
        let attack =
            self.answer.with_untracked(|answer| answer.trace.search.shape.bounds().map(|area| answer.scene.player.place(area)));
        let still_fits = shown.zip(attack).is_some_and(|(shown, attack)| shown.union(attack) == shown);
        if !(self.lens.is_chosen.get_untracked() || is_sliding && still_fits) {
            self.fit();
        }
    }

    pub fn fit(self) {
        self.lens.window.set(Window::framing(action_bounds(&self.answer.get_untracked())));
        self.lens.is_chosen.set(false);
    }

    /// Writes the view down, once it has come to rest.
    pub fn keep_view(self) {
        Effect::new(move |before: Option<(bool, usize, Option<Timeout>)>| {
            self.lens.window.track();
            let (is_chosen, slot) = (self.lens.is_chosen.get(), self.desk.slot.get_untracked());
            let write = move || {
                if self.desk.current_slot().id().is_some() { session::save(self) } else { session::show_in_address(self) }
            };
            // Opening a scene moves the view too, and that is no change to it.
            let has_moved = before.is_some_and(|(was_chosen, last_slot, _)| last_slot == slot && (was_chosen || is_chosen));
            (is_chosen, slot, has_moved.then(|| Timeout::new(VIEW_REST, write)))
        });
    }

    pub fn view_centre(self) -> Point {
        self.lens.window.get_untracked().area().middle()
    }

    /// Pans to an item that is out of view.
    pub fn reveal(self, item: Item) {
        let at = item.position(&self.answer.get_untracked().scenario);
        if let Some(at) = at.filter(|&at| self.lens.camera.get_untracked().is_some_and(|camera| !camera.visible().contains(at))) {
            self.lens.look_at(self.lens.window.get_untracked().centred_on(at.x.into(), at.y.into()));
        }
    }
}
