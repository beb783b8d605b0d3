//! Choosing how an exported picture looks, with a preview of it.

use leptos::prelude::*;
use strum::VariantArray;

use super::Sandbox;
use super::spots::FoundSpots;
use crate::editor::Editor;
use crate::editor::sandbox::PictureSize;
use crate::web::editing::{PictureButtons, site};
use crate::web::ui::*;

/// The Share dialog's part for pictures.
#[component]
pub fn PictureExport() -> impl IntoView {
    let editor = Sandbox::get();
    let spots = FoundSpots::get().spots;
    let is_story = editor.peek(|editor| editor.scene().slide_count() > 1);
    let choices = editor.watch(Editor::picture_choices);
    let drawn = Memo::new(move |_| {
        choices.track();
        editor.peek(|editor| editor.picture(site(), spots.get()))
    });
    let size = editor.tool(
        |editor| editor.picture_choices().size,
        |editor, size| editor.choose_picture(|choices| choices.size = size),
    );
    let light = editor.tool(
        |editor| editor.picture_choices().light,
        |editor, light| editor.choose_picture(|choices| choices.light = light),
    );
    let full = editor.tool(
        |editor| editor.picture_choices().full,
        |editor, full| editor.choose_picture(|choices| choices.full = full),
    );
    let own_view = editor.tool(
        |editor| editor.picture_choices().own_view,
        |editor, own_view| editor.choose_picture(|choices| choices.own_view = own_view),
    );
    let one_slide = editor.tool(
        |editor| editor.picture_choices().one_slide,
        |editor, one_slide| editor.choose_picture(|choices| choices.one_slide = one_slide),
    );
    let either =
        |first: &str, second: &str| vec![Choice::new(false, first), Choice::new(true, second)];
    let size_choice =
        |&size: &PictureSize| Choice::new(size, format!("{}, {} px", size.name(), size.width()));
    let sizes: Vec<_> = PictureSize::VARIANTS.iter().map(size_choice).collect();
    let preview = move || drawn.with(|(picture, description)| picture.svg(description));
    view! {
        <div
            class="preview"
            tabindex="0"
            role="group"
            aria-label="Preview"
            inner_html=preview
        ></div>
        <div class="fields">
            <SelectField label="Size" control=size choices=sizes />
            <Segmented label="Colours" control=light choices=either("Dark", "Light") />
            <Segmented label="Detail" control=full choices=either("Simple", "Full") />
            <Segmented label="Crop" control=own_view choices=either("Tight", "View") />
            {is_story
                .then(|| {
                    view! {
                        <Segmented label="Slides" control=one_slide choices=either("All", "This") />
                    }
                })}
        </div>
        <PictureButtons editor picture=move || drawn.get() />
    }
}
