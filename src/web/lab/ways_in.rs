//! The three ways into the lab, which a first visit shows and an address can ask for.

use leptos::prelude::*;
use strum::VariantArray;

use super::settings::Lab;
use crate::common::Keyword;
use crate::editor::Editor;
use crate::editor::lab::WayIn;
use crate::web::editing::Dialog;
use crate::web::ui::*;

fn take(editor: Lab, way: WayIn) {
    match way {
        WayIn::Lesson => editor.open(Dialog::Examples),
        WayIn::Move => {
            editor.update(Editor::new_scene);
            editor.open(Dialog::NewMove);
        }
        WayIn::Rows => editor.open(Dialog::Open),
    }
}

/// Takes the way that the address names, once the editor has started. A reload does not take it again.
pub fn follow_address(editor: Lab) {
    let way = address::read("start", WayIn::from_keyword);
    address::set_param("start", None);
    Effect::new(move || way.into_iter().for_each(|way| take(editor, way)));
}

/// A button for each, until another scene is opened.
#[component]
pub fn WaysIn() -> impl IntoView {
    let editor = Lab::get();
    let is_first_view = editor.watch(|editor| editor.tools.is_first_view);
    let button = move |&way: &WayIn| {
        view! {
            <button type="button" class="entry" on:click=move |_| take(editor, way)>
                <b>{way.name()}</b>
                " "
                <span>{way.about()}</span>
            </button>
        }
    };
    view! {
        <Show when=move || is_first_view.get()>
            <div class="ways-in" role="group" aria-label="Ways to start">
                {WayIn::VARIANTS.iter().map(button).collect_view()}
            </div>
        </Show>
    }
}
