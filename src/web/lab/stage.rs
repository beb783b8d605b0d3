//! The canvas, and the switches for what it shows.

use leptos::prelude::*;
use strum::VariantArray;

use super::settings::Lab;
use crate::lab::diagram::{Overlay, draw};
use crate::web::editing::{EditorCanvas, Notices, ZoomButtons};

/// The picture of one tick.
#[component]
pub fn Stage() -> impl IntoView {
    let editor = Lab::get();
    let options = editor.watch(|editor| editor.draw_options());
    let switch = move |(key, &overlay): (u8, &Overlay)| {
        let (class, name) = match overlay {
            Overlay::Hit => ("attack", "Hit"),
            Overlay::Hurt => ("monster", "Hurt"),
            Overlay::Block => ("terrain", "Block"),
            Overlay::Trails => ("trail", "Trails"),
        };
        view! {
            <button
                type="button"
                class=class
                data-repeats
                aria-keyshortcuts=key
                aria-pressed=move || (!options.read().hidden.contains(&overlay)).to_string()
                on:click=move |_| editor.update(|editor| editor.toggle_overlay(overlay))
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
            <p class="outcome" aria-hidden="true">
                {move || editor.shown.get().headline().brief()}
            </p>
            <div class="strip">
                <div class="switches" role="group" aria-label="Boxes shown">
                    {(1..).zip(Overlay::VARIANTS).map(switch).collect_view()}
                </div>
                <ZoomButtons editor />
            </div>
            <Notices editor />
        </div>
    }
}
