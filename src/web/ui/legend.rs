//! How verdicts are named, in the legend, the headline and tables.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Icon, badge, icon};
use crate::targeting::{Status, Verdict};
use crate::{Answer, words};

pub fn verdict_badge(status: Status) -> AnyView {
    let mark = match status {
        Status::Settled(Verdict::Hit) => Icon::HIT,
        Status::Settled(Verdict::Blocked) => Icon::CLOSE,
        Status::Settled(Verdict::Cut) => Icon::CUT,
        Status::Settled(Verdict::Immune) => Icon::IMMUNE,
        _ => Icon::DOT,
    };
    view! { <span class=format!("verdict {}", status.keyword())>{icon(mark)}{status.keyword()}</span> }.into_any()
}

pub fn legend() -> AnyView {
    let keys =
        [("attack", "attack"), ("monster", "monster"), ("shared", "shared area"), ("terrain", "terrain"), ("line", "check line")];
    let keys: Vec<_> = keys.into_iter().map(|(class, text)| view! { <li class=class>{text}</li> }).collect();
    view! { <ul class="legend" aria-label="Legend">{keys}</ul> }.into_any()
}

/// Screen readers announce it when it changes.
pub fn headline(answer: Signal<Arc<Answer>>) -> AnyView {
    let text = Memo::new(move |_| words::headline(&answer.get()));
    view! {
        <p class="headline" role="status"><strong>{move || text.get().0}</strong>{move || format!(" {}", text.get().1)}</p>
    }
    .into_any()
}

pub fn cot2_badge() -> AnyView {
    badge("warn", "COT2, not in the release")
}
