//! Starting an editor, and tying it to the page's events.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::KeyboardEvent;

use super::double_clicks::ignore_second_clicks;
use super::modal::Modal;
use super::{Dialog, EditorHandle, Notices, screenshots};
use crate::editor::store::List;
use crate::editor::{Document, Editor, SaveState};
use crate::interaction::Key;
use crate::web::ui::*;

/// Milliseconds for which the view must rest before it is written down.
const VIEW_REST: u32 = 400;

/// Starts an editor, and shows its workspace once it has a scene.
#[component]
pub fn Shell<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// Takes a key that was pressed outside any text box, and says whether it was used.
    on_key: fn(EditorHandle<D>, &KeyboardEvent, &Key) -> bool,
    /// The bodies of its dialogs.
    #[prop(into)]
    dialogs: ViewFn,
    /// The workspace.
    children: ChildrenFn,
) -> impl IntoView {
    editor.update(Editor::start);
    follow_page(editor);
    screenshots::follow(editor);
    listen_for_keys(editor, on_key);
    ignore_second_clicks();
    let has_scene = editor.watch(Editor::has_scene);
    let is_read_only = editor.watch(Editor::is_read_only);
    // When the page's own link cannot be read, no other scene is shown that could be taken for it.
    let no_scene = move || {
        view! {
            <div class="blank">
                <Notices editor />
                <div class="links">
                    <Button
                        label="Open a link, a file or a saved scene"
                        class="primary"
                        on_click=editor.opens(Dialog::Open)
                    />
                    <Button label="Start from an example" on_click=editor.opens(Dialog::Examples) />
                </div>
            </div>
        }
    };
    view! {
        <Show when=move || has_scene.get() fallback=no_scene>
            <div class="workspace" class:read-only=is_read_only>
                {children()}
            </div>
        </Show>
        <Modal editor bodies=dialogs />
    }
}

fn follow_page<D: Document>(editor: EditorHandle<D>) {
    dom::listen(&window(), "hashchange", move |_| editor.update(Editor::follow_address));
    dom::listen(&window(), "storage", move |_| editor.update(Editor::storage_changed));
    dom::listen(&window(), "pagehide", move |_| {
        editor.update(Editor::page_responded);
        editor.peek(Editor::leave_entry);
    });
    dom::listen(&window(), "beforeunload", move |event| {
        if editor.peek(|editor| editor.list(List::Unsaved).is_ok_and(|scenes| !scenes.is_empty())) {
            event.prevent_default();
        }
    });
    let is_working = editor.watch(Editor::is_working);
    // A timer runs only after everything that the last change set off.
    Effect::new(move |_: Option<Option<Timeout>>| {
        is_working.get().then(|| Timeout::new(0, move || editor.update(Editor::page_responded)))
    });
    let is_saved = editor.watch(|editor| editor.save_state() == SaveState::Saved);
    Effect::new(move || {
        if is_saved.get() {
            dom::announce("hitlens:saved", &JsValue::NULL)
        }
    });
    // Leaving a field, or letting go of a slider, ends a step of the history.
    for name in ["focusout", "change"] {
        dom::listen(&document(), name, move |_| editor.update(Editor::end_burst));
    }
    let scene = editor.watch(Editor::scene_number);
    let view = editor.watch(|editor| editor.view.chosen());
    Effect::watch(move || scene.get(), |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
    Effect::watch(
        move || (scene.get(), view.get()),
        // Opening a scene moves the view too, and that is no change to it.
        move |now, before, _| {
            let has_moved = before.is_some_and(|before| before.0 == now.0);
            has_moved.then(|| Timeout::new(VIEW_REST, move || editor.update(Editor::save_view)))
        },
        false,
    );
}

fn listen_for_keys<D: Document>(
    editor: EditorHandle<D>,
    on_key: fn(EditorHandle<D>, &KeyboardEvent, &Key) -> bool,
) {
    dom::listen(&document(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if editor.dialog.get_untracked().is_some() || !editor.peek(Editor::has_scene) {
            return;
        }
        let key = key_of(event);
        let is_typing =
            dom::closest(event, "textarea, input:not([type=checkbox], [type=range])").is_some();
        // A box outside the workspace, such as the site's search, keeps its own Undo.
        if is_typing && dom::closest(event, ".workspace").is_none() {
            return;
        }
        let is_used = if key.is_undo_or_redo() || editor.peek(Editor::is_in_gesture) {
            editor.update(|editor| editor.key(&key))
        } else if key.name == "?" && !is_typing {
            editor.open(Dialog::Keys);
            true
        } else {
            (!is_typing || key.name == "escape") && on_key(editor, event, &key)
        };
        if is_used {
            event.prevent_default();
        }
    });
}
