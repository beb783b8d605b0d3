//! Messages over the canvas, or inside whichever dialog covers it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Desk;
use crate::web::ui::*;

/// Milliseconds for which news of a success stays.
const BRIEFLY: u32 = 5000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Done,
    News,
    Refusal,
    Storage,
}

#[derive(Clone, PartialEq)]
pub struct Notice {
    kind: Kind,
    text: String,
}

impl Notice {
    pub fn done(text: impl Into<String>) -> Self {
        Self { kind: Kind::Done, text: text.into() }
    }

    pub fn news(text: impl Into<String>) -> Self {
        Self { kind: Kind::News, text: text.into() }
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self { kind: Kind::Refusal, text: text.into() }
    }

    pub fn storage(text: impl Into<String>) -> Self {
        Self { kind: Kind::Storage, text: text.into() }
    }

    pub fn is_done(&self) -> bool {
        self.kind == Kind::Done
    }

    pub fn is_about_storage(&self) -> bool {
        self.kind == Kind::Storage
    }
}

impl Desk {
    /// Replaces any notice of the same kind.
    pub fn notify(self, notice: Notice) {
        self.notices.update(|notices| {
            notices.retain(|held| held.kind != notice.kind);
            notices.push(notice.clone());
        });
        if notice.kind == Kind::Done {
            Timeout::new(BRIEFLY, move || self.dismiss(&notice)).forget();
        }
    }

    fn dismiss(self, notice: &Notice) {
        self.notices.write().retain(|held| held != notice);
    }
}

pub fn view(desk: Desk) -> AnyView {
    let one = move |notice: Notice| {
        let is_problem = matches!(notice.kind, Kind::Refusal | Kind::Storage);
        let text = view! { <p role=is_problem.then_some("alert")>{notice.text.clone()}</p> }.into_any();
        let close = Button::new("Dismiss", move || desk.dismiss(&notice)).icon(Icon::CLOSE).class("bare").view();
        group(if is_problem { "notice problem" } else { "notice" }, vec![text, close])
    };
    let all = move || desk.notices.get().into_iter().map(one).collect::<Vec<_>>().into_any();
    view! { <div class="notices" aria-live="polite">{dynamic(all)}</div> }.into_any()
}
