//! Showing whichever dialog is open.

use leptos::html;
use leptos::prelude::*;
use web_sys::Event;

use super::{Dialog, EditorHandle, Notices};
use crate::editor::Document;
use crate::web::ui::*;

/// The page's one modal dialog, which traps the focus and gives it back by itself.
#[component]
pub fn Modal<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// A [`DialogBody`] for each dialog.
    bodies: ViewFn,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    let open = Memo::new(move |_| editor.dialog.get());
    provide_context(open);
    Effect::new(move || match (node.get(), open.get()) {
        (Some(element), Some(_)) => _ = element.show_modal(),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    // The close event comes late, by when another dialog may have been asked for.
    let closed = move |_| {
        if node.get().is_some_and(|element| !element.open()) {
            editor.close();
        }
    };
    // It closes on a whole click of the backdrop, so that no part of the tap reaches the page.
    let is_on_backdrop = |event: &Event| event.target() == event.current_target();
    let began_on_backdrop = StoredValue::new(false);
    let clicked = move |event: web_sys::MouseEvent| {
        if is_on_backdrop(&event) && began_on_backdrop.get_value() {
            editor.close();
        }
    };
    let title = move || open.get().map(Dialog::title);
    view! {
        <dialog
            node_ref=node
            aria-label=title
            class:wide=move || open.get() == Some(Dialog::SideBySide)
            class:sheet=move || matches!(open.get(), Some(Dialog::Picker(_) | Dialog::Flags(_)))
            on:close=closed
            on:click=clicked
            on:pointerdown=move |event| began_on_backdrop.set_value(is_on_backdrop(&event))
        >
            <Show when=move || open.read().is_some()>
                <div class="title">
                    <h2>{title}</h2>
                    <IconButton label="Close" icon=Glyph::CLOSE on_click=move || editor.close() />
                </div>
                <Notices editor in_dialog=true />
                <div class="body">{bodies.run()}</div>
            </Show>
        </dialog>
    }
}

/// The contents of one dialog, which exist only while it is open.
#[component]
pub fn DialogBody(
    /// Which dialog.
    of: Dialog,
    /// Its contents.
    children: ChildrenFn,
) -> impl IntoView {
    let open = expect_context::<Memo<Option<Dialog>>>();
    // A body may come after its dialog has opened, so it takes the focus itself.
    Effect::new(move || {
        if open.get() == Some(of) {
            dom::focus_soon(
                "dialog :is(input[type=search], .preview:has(> canvas), .fields .primary)",
            );
        }
    });
    view! { <Show when=move || open.get() == Some(of)>{children()}</Show> }
}

/// The button that opens the Keys dialog.
#[component]
pub fn KeysButton<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
) -> impl IntoView {
    let on_click = editor.opens(Dialog::Keys);
    view! { <Button label="Keys" icon=Glyph::KEYS class="bare keys" on_click /> }
}

/// The body of the Keys dialog.
#[component]
pub fn KeyList(
    /// When single keys work.
    note: &'static str,
    /// The keys, and what they do.
    keys: Vec<(&'static str, String)>,
) -> impl IntoView {
    let rows = keys.into_iter().map(|(keys, action)| vec![keys.into(), action]).collect();
    view! {
        <p class="quiet">{note}" On a Mac, use ⌘ for Ctrl."</p>
        <TextTable caption="Keys" headings=vec!["Keys".into(), "Action".into()] rows />
    }
}
