//! The canvas, and the switches for what it shows.

use leptos::prelude::*;
use strum::VariantArray;

use super::Lab;
use crate::lab::diagram::{Shown, draw};
use crate::web::editing::{EditorCanvas, Notices, ZoomButtons};

/// The picture of one tick.
#[component]
pub fn Stage() -> impl IntoView {
    let editor = Lab::get();
    let options = editor.watch(|editor| editor.draw_options());
    let switch = move |(key, &shown): (u8, &Shown)| {
        let (class, name) = match shown {
            Shown::Hit => ("attack", "Hit"),
            Shown::Hurt => ("monster", "Hurt"),
            Shown::Block => ("terrain", "Block"),
            Shown::Trails => ("trail", "Trails"),
        };
        view! {
            <button
                type="button"
                class=class
                data-repeats
                aria-keyshortcuts=key
                aria-pressed=move || (!options.read().hidden.contains(&shown)).to_string()
                on:click=move |_| editor.update(|editor| editor.toggle_shown(shown))
            >
                {name}
                <kbd aria-hidden="true">{key}</kbd>
            </button>
        }
    };
    view! {
        <div class="stage">
            <EditorCanvas
                editor
                under_mouse=RwSignal::new(None)
                draw=move |camera| draw(&editor.shown.get(), &options.read(), camera)
                label="Scene. The log says what it shows. Space plays, N selects the next thing, \
                arrow keys move it, and ? lists every key."
            />
            <div class="strip">
                <div class="switches" role="group" aria-label="Boxes shown">
                    {(1..).zip(Shown::VARIANTS).map(switch).collect_view()}
                </div>
                <ZoomButtons editor />
            </div>
            <Notices editor />
        </div>
    }
}
