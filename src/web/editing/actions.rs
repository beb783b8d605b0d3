use leptos::prelude::*;

use super::{Dialog, EditorHandle};
use crate::editor::{Document, Editor};
use crate::web::ui::*;

/// The buttons that both editors have.
#[component]
pub fn Actions<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
) -> impl IntoView {
    let is_read_only = editor.watch(Editor::is_read_only);
    let for_reader = move || {
        view! {
            <Button
                label="Put back"
                disabled=editor.watch(|editor| !editor.can_put_back())
                on_click=editor.does(Editor::put_back)
            />
            <Button label="Edit" on_click=editor.does(Editor::start_editing) />
        }
    };
    view! {
        <div class="actions">
            <Show when=move || !is_read_only.get() fallback=for_reader>
                <Button label="Examples" on_click=editor.opens(Dialog::Examples) />
                <Button label="Open" on_click=editor.opens(Dialog::Open) />
                <Button
                    class="bare"
                    label="Undo"
                    icon=Glyph::UNDO
                    repeats=true
                    disabled=editor.watch(|editor| !editor.can_undo())
                    on_click=editor.does(Editor::undo)
                />
                <Button
                    class="bare"
                    label="Redo"
                    icon=Glyph::REDO
                    repeats=true
                    disabled=editor.watch(|editor| !editor.can_redo())
                    on_click=editor.does(Editor::redo)
                />
            </Show>
            <Button
                label="Share"
                icon=Glyph::SHARE
                class="primary"
                on_click=editor.opens(Dialog::Share)
            />
        </div>
    }
}
