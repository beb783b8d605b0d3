use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::EditorHandle;
use crate::editor::{Document, Notice, NoticeKind};
use crate::web::ui::*;

/// Milliseconds for which a notice of a success stays.
const BRIEFLY: u32 = 5000;

/// The editor's notices. They are over the canvas, or inside whichever dialog covers it.
#[component]
pub fn Notices<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// This is the copy inside the dialog.
    #[prop(optional)]
    in_dialog: bool,
) -> impl IntoView {
    let notices = editor.watch(|editor| editor.notices.clone());
    let notice = move |Notice { kind, text }| {
        let dismiss = move || editor.update(|editor| editor.dismiss(kind));
        if kind == NoticeKind::Done {
            StoredValue::new_local(Timeout::new(BRIEFLY, dismiss));
        }
        let is_problem = matches!(kind, NoticeKind::Refusal | NoticeKind::Storage);
        view! {
            <div class="notice" class:problem=is_problem>
                <p role=is_problem.then_some("alert")>{text}</p>
                <IconButton label="Dismiss" icon=Glyph::CLOSE on_click=dismiss />
            </div>
        }
    };
    view! {
        <Show when=move || editor.dialog.read().is_some() == in_dialog>
            <div class="notices" aria-live="polite">
                <For each=move || notices.get() key=Notice::clone children=notice />
            </div>
        </Show>
    }
}
