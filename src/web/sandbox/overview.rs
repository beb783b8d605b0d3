//! A miniature of a large map, for moving the view about. The arrow keys do the same from the main canvas.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::Sandbox;
use crate::diagram::{Camera, Window, map_bounds, overview};
use crate::web::ui::{Surface, when};

/// Scenes smaller than this, in pixels across or down, are easy to find one's way in.
const LARGE: (i32, i32) = (1300, 700);

pub fn view(sandbox: Sandbox) -> AnyView {
    let bounds = Memo::new(move |_| map_bounds(&sandbox.settled.get()));
    let is_large = move || {
        sandbox.settled.get().scenario.terrain.len() > 3 && (bounds.get().width() > LARGE.0 || bounds.get().height() > LARGE.1)
    };
    when(is_large, move || {
        let shown = Memo::new(move |_| sandbox.lens.camera.get().map_or_else(|| bounds.get(), Camera::visible));
        let whole = Signal::derive(move || Window::exactly(bounds.get().grown(60, 60)));
        let surface = Surface::new(whole, Box::new(move |camera| overview(&sandbox.settled.get(), shown.get(), camera)));
        let go = move |event: PointerEvent| {
            if let Some(camera) = surface.camera().filter(|_| event.buttons() == 1) {
                surface.capture(&event);
                let to = camera.map_point(surface.locate(&event));
                sandbox.lens.look_at(sandbox.lens.window.get_untracked().centred_on(to.x.into(), to.y.into()));
            }
        };
        view! { <div class="overview"><canvas node_ref=surface.node role="img" aria-label="Overview of the whole map" on:pointerdown=go on:pointermove=go></canvas></div> }.into_any()
    })
}
