//! What surrounds an editor: its main buttons, its dialog, and what shows when it has no scene.

use leptos::html;
use leptos::prelude::*;

use super::{Desk, notices};
use crate::editor::History;
use crate::web::ui::*;

/// An editor's dialogs, which include these three.
pub trait Dialogs: Copy + PartialEq + Send + Sync + 'static {
    const EXAMPLES: Self;
    const OPEN: Self;
    const SHARE: Self;

    fn title(self) -> &'static str;
}

/// `travel` goes back a step if it is given true, and otherwise forward.
pub fn actions<D: Dialogs, T: Send + Sync + 'static>(
    open: RwSignal<Option<D>>,
    history: RwSignal<History<T>>,
    travel: impl Fn(bool) + Copy + Send + Sync + 'static,
) -> AnyView {
    let opener = move |dialog: D| Button::new(dialog.title(), move || open.set(Some(dialog)));
    let buttons = vec![
        opener(D::EXAMPLES).view(),
        opener(D::OPEN).view(),
        Button::new("Undo", move || travel(true))
            .icon(Icon::UNDO)
            .class("bare")
            .enabled(move || history.read().can_undo())
            .view(),
        Button::new("Redo", move || travel(false))
            .icon(Icon::REDO)
            .class("bare")
            .enabled(move || history.read().can_redo())
            .view(),
        opener(D::SHARE).icon(Icon::SHARE).class("primary").view(),
    ];
    group("actions", buttons)
}

/// Shown when the page's own link cannot be read, so that no other scene is taken for it.
pub fn no_scene<D: Dialogs>(desk: Desk, open: RwSignal<Option<D>>) -> AnyView {
    let choices = vec![
        Button::new("Open a link, a file or a saved scene", move || open.set(Some(D::OPEN))).class("primary").view(),
        Button::new("Start from an example", move || open.set(Some(D::EXAMPLES))).view(),
    ];
    group("blank", vec![when(move || open.get().is_none(), move || notices::view(desk)), group("links", choices)])
}

/// One native modal dialog, which traps the focus and gives it back by itself.
pub fn dialog<D: Dialogs>(desk: Desk, open: RwSignal<Option<D>>, body: impl Fn(D) -> AnyView + Send + Sync + 'static) -> AnyView {
    let node = NodeRef::<html::Dialog>::new();
    let shown = Memo::new(move |_| open.get());
    Effect::new(move || match (node.get(), shown.get()) {
        (Some(element), Some(_)) => {
            if !element.open() {
                let _ = element.show_modal();
            }
            request_animation_frame(|| dom::focus("dialog input[type=search], dialog .fields .primary"));
        }
        (Some(element), None) => element.close(),
        _ => {}
    });
    Effect::new(move |before: Option<Option<D>>| {
        if before.flatten().is_some() {
            desk.notices.write().retain(|notice| !notice.is_done());
        }
        shown.get()
    });
    let close = move || open.set(None);
    let contents = move || {
        let Some(dialog) = shown.get() else { return ().into_any() };
        view! {
            <div class="title"><h2>{dialog.title()}</h2>{Button::new("Close", close).icon(Icon::CLOSE).class("bare").view()}</div>
            {notices::view(desk)}
            <div class="body">{untrack(|| body(dialog))}</div>
        }
        .into_any()
    };
    // The close event comes late, by when another dialog may have been asked for.
    let closed = move |_| node.get_untracked().filter(|element| !element.open()).map_or((), |_| close());
    let backdrop = move |event: web_sys::PointerEvent| (event.target() == event.current_target()).then(close).unwrap_or(());
    view! { <dialog node_ref=node aria-label=move || shown.get().map(D::title) on:close=closed on:pointerdown=backdrop>{dynamic(contents)}</dialog> }.into_any()
}
