//! The canvas, and the switches for what it shows.

use leptos::prelude::*;

use super::Lab;
use super::gesture::Pointers;
use crate::diagram::lab::{Look, Shown, draw};
use crate::web::editing::notices;
use crate::web::ui::*;

/// Each with its class and its name. Their keys are 1 to 4.
pub const SWITCHES: [(Shown, &str, &str); 4] = [
    (Shown::Hit, "attack", "Hit"),
    (Shown::Hurt, "monster", "Hurt"),
    (Shown::Block, "terrain", "Block"),
    (Shown::Trails, "trail", "Trails"),
];

impl Lab {
    /// What the canvas shows, less the selection. Exports use it too.
    pub fn look(self) -> Look {
        Look { tick: self.tick.get(), hidden: self.hidden.get(), selected: None }
    }

    pub fn toggle(self, shown: Shown) {
        self.hidden.update(|hidden| match hidden.iter().position(|&own| own == shown) {
            Some(index) => drop(hidden.remove(index)),
            None => hidden.push(shown),
        });
    }
}

pub fn view(lab: Lab) -> AnyView {
    let paint = move |camera| draw(&lab.replay.get(), &Look { selected: lab.selected.get(), ..lab.look() }, camera);
    let surface = Surface::new(lab.lens.window.into(), Box::new(paint));
    let pointers = Pointers::new(lab, surface);
    lab.lens.follow(surface, move || pointers.is_idle());
    surface.guard_gestures(move || pointers.holds_page(), move || pointers.abandon());
    let switch = |(key, (shown, class, name)): (u8, (Shown, &'static str, &'static str))| {
        view! {
            <button type="button" class=class aria-keyshortcuts=key.to_string() aria-pressed=move || (!lab.hidden.read().contains(&shown)).to_string() on:click=move |_| lab.toggle(shown)>
                {name}<kbd aria-hidden="true">{key.to_string()}</kbd>
            </button>
        }
        .into_any()
    };
    let switches = view! { <div class="switches" role="group" aria-label="Boxes shown">{(1..).zip(SWITCHES).map(switch).collect::<Vec<_>>()}</div> };
    view! {
        <div class="stage">
            <canvas
                node_ref=surface.node
                tabindex="0"
                role="application"
                aria-label="Scene. The log says what it shows. Space plays, N selects the next thing, arrow keys move it, and ? lists every key."
                class=move || if pointers.over_item.get() { "grab" } else { "" }
                on:pointerdown=move |event| pointers.press(&event)
                on:pointermove=move |event| pointers.slide(&event)
                on:pointerup=move |_| pointers.release()
                on:pointercancel=move |_| _ = pointers.abandon()
            ></canvas>
            {group("strip", vec![switches.into_any(), lab.lens.buttons(move || lab.fit())])}
            {when(move || lab.dialog.get().is_none(), move || notices::view(lab.desk))}
        </div>
    }
    .into_any()
}
