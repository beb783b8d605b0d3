//! Small pieces of text: badges, the legend and the headline.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Glyph, Icon, Unconfirmed};
use crate::common::Verdict;
use crate::maple::targeting::Status;
use crate::maple::{Answer, words};

/// A paragraph that is left out while it has nothing to say.
#[component]
pub fn Paragraph(
    /// Such as `quiet` or `doubt`.
    class: &'static str,
    /// What it says.
    #[prop(into)]
    text: Signal<String>,
    /// Screen readers announce it at once.
    #[prop(optional)]
    is_alert: bool,
) -> impl IntoView {
    view! {
        <Show when=move || !text.read().trim().is_empty()>
            <p class=class role=is_alert.then_some("alert")>
                {text}
            </p>
        </Show>
    }
}

/// A short remark beside something.
#[component]
pub fn Badge(
    /// What it says.
    text: &'static str,
    /// It marks something uncertain.
    #[prop(optional)]
    warn: bool,
) -> impl IntoView {
    view! { <span class=if warn { "badge warn" } else { "badge" }>{text}</span> }
}

/// Marks a skill that is known only from a beta.
#[component]
pub fn Cot2Badge() -> impl IntoView {
    view! { <Badge text="Beta only: third job is not in the game" warn=true /> }
}

/// A verdict as a sign and a word.
#[component]
pub fn VerdictBadge(
    /// The verdict, or how far the monster has got by the step that is shown.
    #[prop(into)]
    status: Status,
    /// What it shows and says, if not the status's own sign and word.
    #[prop(optional_no_strip)]
    instead: Option<(Glyph, &'static str)>,
) -> impl IntoView {
    let glyph = match status {
        Status::Settled(Verdict::Hit) => Glyph::HIT,
        Status::Settled(Verdict::Blocked) => Glyph::CLOSE,
        Status::Settled(Verdict::Cut) => Glyph::CUT,
        Status::Settled(Verdict::Immune) => Glyph::IMMUNE,
        _ => Glyph::DOT,
    };
    let (glyph, word) = instead.unwrap_or((glyph, status.keyword()));
    view! {
        <span class=format!("verdict {}", status.keyword())>
            <Icon glyph />
            {word}
        </span>
    }
}

/// What the colours of a diagram mean.
#[component]
pub fn Legend(
    /// The diagram is the simple one, which has less to explain.
    #[prop(optional, into)]
    simple: Signal<bool>,
    /// The diagram has a reach zone.
    #[prop(optional, into)]
    has_zone: Signal<bool>,
    /// The attack has no check line.
    #[prop(optional, into)]
    ignores_terrain: Signal<bool>,
) -> impl IntoView {
    view! {
        <ul class="legend" aria-label="Legend">
            <li class="attack">"attack"</li>
            <li class="monster">"monster's box"</li>
            <li class="zone" hidden=move || !has_zone.get()>
                "reach zone"
            </li>
            <li class="shared" hidden=move || simple.get() || has_zone.get()>
                "shared area"
            </li>
            <li class="line" hidden=move || simple.get() || ignores_terrain.get()>
                "check line"
            </li>
        </ul>
    }
}

/// The answer in brief. Screen readers announce it when it changes.
#[component]
pub fn Headline(
    /// The run that the picture beside it shows.
    answer: Signal<Arc<Answer>>,
) -> impl IntoView {
    let text = Memo::new(move |_| words::headline(&answer.get()));
    view! {
        <p class="headline" role="status">
            <strong>{move || text.get().0}</strong>
            " "
            {move || text.get().1}
        </p>
        <Unconfirmed answer />
        <Paragraph class="remark" text=move || words::remarks(&answer.get()).join(" ") />
    }
}
