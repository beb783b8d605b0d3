//! The canvas, and what floats over it.

use leptos::prelude::*;

use super::gesture::Pointers;
use super::{Sandbox, overview};
use crate::diagram::{Look, draw};
use crate::editor::Tool;
use crate::web::editing::notices;
use crate::web::ui::*;
use crate::words;

impl Sandbox {
    /// What the canvas shows, less the selection. Exports use it too.
    pub fn look(self) -> Look {
        Look {
            step: self.step(),
            other_reading: !self.overlay.read().is_empty(),
            spots: self.found_spots.get(),
            ..Look::default()
        }
    }
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let marquee = RwSignal::new(None);
    let paint = move |camera| {
        let look =
            Look { selected: sandbox.selection.get(), hovered: sandbox.hovered.get(), marquee: marquee.get(), ..sandbox.look() };
        draw(&sandbox.answer.get(), &look, camera)
    };
    let surface = Surface::new(sandbox.lens.window.into(), Box::new(paint));
    let pointers = Pointers::new(sandbox, surface, marquee);
    sandbox.lens.follow(surface, move || pointers.is_idle());

    surface.guard_gestures(move || pointers.holds_page(), move || pointers.abandon());
    let cursor = move || match sandbox.tool.get() {
        Tool::Pan => "pan",
        Tool::Select if pointers.over_item.get() => "grab",
        Tool::Select => "",
        _ => "aim",
    };
    let label = Memo::new(move |_| {
        let title = words::attack_title(&sandbox.settled.get().loadout());
        format!(
            "Scene: {title}. The table of verdicts says what it shows. N selects the next thing, arrow keys move it, and ? lists every key."
        )
    });
    view! {
        <div class="stage">
            <canvas
                node_ref=surface.node
                tabindex="0"
                role="application"
                aria-label=move || label.get()
                class=cursor
                on:pointerdown=move |event| pointers.press(&event)
                on:pointermove=move |event| pointers.slide(&event)
                on:pointerup=move |event| pointers.release(&event)
                on:pointercancel=move |_| pointers.cancel()
                on:pointerleave=move |_| sandbox.hover(None)
            ></canvas>
            {overview::view(sandbox)}
            {group("strip", vec![legend(), sandbox.lens.buttons(move || sandbox.fit())])}
            {when(move || sandbox.dialog.get().is_none(), move || notices::view(sandbox.desk))}
        </div>
    }
    .into_any()
}
