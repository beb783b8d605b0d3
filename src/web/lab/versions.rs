//! Before and after: pinning a version of the scene, and switching between the two.

use leptos::prelude::*;
use strum::VariantArray;

use super::settings::Lab;
use crate::editor::Editor;
use crate::editor::lab::Edit;
use crate::lab::scene::Side;
use crate::web::ui::*;

/// The switch if the scene has two versions, and the buttons that make and drop one.
#[component]
pub fn Versions() -> impl IntoView {
    let editor = Lab::get();
    let shown = editor.watch_scene(|scene| Some(scene.comparison.as_ref()?.shown));
    let is_read_only = editor.watch(Editor::is_read_only);
    let button = move |&side: &Side| {
        let label = editor.watch_scene(move |scene| Some(scene.comparison.as_ref()?.label(side)));
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.get() == Some(side)).to_string()
                on:click=move |_| editor.update(|editor| editor.show(side))
            >
                {label}
            </button>
        }
    };
    view! {
        <Show when=move || shown.get().is_some()>
            <div class="versions">
                <div class="segmented" role="group" aria-label="Before and after">
                    {Side::VARIANTS.iter().map(button).collect_view()}
                </div>
                <Show when=move || !is_read_only.get()>
                    <IconButton
                        label="Keep only this version"
                        icon=Glyph::CLOSE
                        on_click=move || editor.edit(Edit::Unpin)
                    />
                </Show>
            </div>
        </Show>
        <Show when=move || shown.get().is_none() && !is_read_only.get()>
            <Button
                label="Pin this version to compare"
                class="small pin"
                on_click=move || editor.edit(Edit::Pin)
            />
        </Show>
    }
}
