//! One native modal dialog, which traps the focus and gives it back by itself.

use leptos::html;
use leptos::prelude::*;

use super::picker::Purpose;
use super::{Sandbox, imports, keys, notices, open, picker, share};
use crate::web::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Examples,
    Open,
    Share,
    Imports,
    Keys,
    Picker(Purpose),
}

impl Dialog {
    fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::Open => "Open",
            Self::Share => "Share",
            Self::Imports => "Imports",
            Self::Keys => "Keys",
            Self::Picker(_) => "Choose a monster",
        }
    }

    fn body(self, sandbox: Sandbox) -> AnyView {
        match self {
            Self::Examples => open::examples(sandbox),
            Self::Open => open::view(sandbox),
            Self::Share => share::view(sandbox),
            Self::Imports => imports::view(sandbox),
            Self::Keys => keys::help(),
            Self::Picker(purpose) => picker::view(sandbox, purpose),
        }
    }
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let node = NodeRef::<html::Dialog>::new();
    let shown = Memo::new(move |_| sandbox.dialog.get());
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
    Effect::new(move |before: Option<Option<Dialog>>| {
        if before.flatten().is_some() {
            sandbox.notices.write().retain(|notice| !notice.is_done());
        }
        shown.get()
    });
    let close = move || sandbox.dialog.set(None);
    let contents = move || {
        let Some(dialog) = shown.get() else { return ().into_any() };
        view! {
            <div class="title"><h2>{dialog.title()}</h2>{Button::new("Close", close).icon(Icon::CLOSE).class("bare").view()}</div>
            {notices::view(sandbox)}
            <div class="body">{untrack(|| dialog.body(sandbox))}</div>
        }
        .into_any()
    };
    // The close event comes late, by when another dialog may have been asked for.
    let closed = move |_| node.get_untracked().filter(|element| !element.open()).map_or((), |_| close());
    let backdrop = move |event: web_sys::PointerEvent| (event.target() == event.current_target()).then(close).unwrap_or(());
    view! { <dialog node_ref=node aria-label=move || shown.get().map(Dialog::title) on:close=closed on:pointerdown=backdrop>{dynamic(contents)}</dialog> }.into_any()
}
