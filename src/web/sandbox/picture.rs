//! The Share dialog's part for pictures.

use leptos::prelude::*;

use super::Sandbox;
use super::spots::FoundSpots;
use crate::editor::Editor;
use crate::web::editing::site;
use crate::web::ui::*;

/// The form for a picture of the open scene.
#[component]
pub fn PictureExport() -> impl IntoView {
    let editor = Sandbox::get();
    let spots = FoundSpots::get().spots;
    let is_story = editor.peek(|editor| editor.scene().slide_count() > 1);
    let choices = editor.tool(Editor::picture_choices, |editor, changed| {
        editor.choose_picture(|choices| *choices = changed)
    });
    let drawn = Memo::new(move |_| {
        choices.get();
        editor.peek(|editor| editor.picture(site(), spots.get()))
    });
    view! { <PictureForm exporter=editor choices drawn has_view=true is_story /> }
}
