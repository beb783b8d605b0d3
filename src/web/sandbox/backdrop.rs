//! The form for the screenshot behind a scene.

use leptos::prelude::*;

use super::Sandbox;
use crate::editor::sandbox::{BackdropEdit, Edit, Field};
use crate::web::ui::*;

/// One press makes the picture this many times as large.
const SIZE_STEP: f64 = 1.01;

/// What the Picture tool can do besides moving it.
#[component]
pub fn BackdropFields() -> impl IntoView {
    let editor = Sandbox::get();
    let edit = move |edit: BackdropEdit| move || editor.edit(Edit::Backdrop(edit.clone()));
    let opacity = editor.setting(
        |scenario| Some(scenario.backdrop.as_ref()?.opacity),
        |percent| Edit::Backdrop(BackdropEdit::Fade(percent)),
    );
    let is_story = editor.watch_scene(|scenario| scenario.slide_count() > 1);
    view! {
        <InputField label="Width, px" kind="number" control=editor.control(Field::BackdropWidth) />
        <IconButton
            label="Smaller"
            icon=Glyph::MINUS
            repeats=true
            on_click=edit(BackdropEdit::Scale(1.0 / SIZE_STEP))
        />
        <IconButton
            label="Larger"
            icon=Glyph::PLUS
            repeats=true
            on_click=edit(BackdropEdit::Scale(SIZE_STEP))
        />
        <Slider label="Opacity" control=opacity least=0 most=100u32 />
        <button type="button" data-pick="picture">
            "Replace"
        </button>
        <Button label="Remove" on_click=edit(BackdropEdit::Remove) />
        <Show when=move || is_story.get()>
            <p class="quiet">"Every slide shares this picture."</p>
        </Show>
    }
}
