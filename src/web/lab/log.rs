//! The headline, and the log of every overlap.

use leptos::prelude::*;

use super::{Dialog, Lab};
use crate::lab::replay::Entry;
use crate::targeting::Status;
use crate::text::{counted, thousands};
use crate::web::ui::*;

/// More rows than this would make each edit slow, and nobody reads them.
const MOST_ROWS: usize = 300;

pub fn summary(lab: Lab) -> AnyView {
    let line = move |class: &'static str, text: fn(&crate::lab::Scene) -> &String| {
        lab.keyed(
            move |scene| text(scene).clone(),
            move |text| if text.is_empty() { ().into_any() } else { paragraph(class, text) },
        )
    };
    let caveats = Memo::new(move |_| lab.replay.read().caveats());
    let badges = move || caveats.read().iter().map(|(label, _)| badge("warn", label)).collect::<Vec<_>>().into_any();
    let headline = view! {
        <p class="headline" role="status"><strong>{live_text(move || lab.headline.get().outcome)}</strong>" "{live_text(move || lab.headline.get().cause)}</p>
    };
    let assumed = Button::new("What is assumed", move || lab.dialog.set(Some(Dialog::Assumed))).class("small").view();
    group(
        "summary",
        vec![
            line("eyebrow", |scene| &scene.title),
            headline.into_any(),
            line("note", |scene| &scene.note),
            group("caveats", vec![dynamic(badges), assumed]),
        ],
    )
}

fn row(lab: Lab, entry: &Entry, is_telling: bool) -> AnyView {
    let (first, last) = (entry.first.tick, entry.last_tick);
    let class = move || {
        format!(
            "{} {}",
            if is_telling { "" } else { "routine" },
            if (first..=last).contains(&lab.tick.get()) { "selected" } else { "" }
        )
    };
    let go = move |_| {
        lab.go_to(first);
        // On a phone the log is far below the picture.
        if let Some(stage) = dom::find(".stage").filter(|stage| stage.get_bounding_client_rect().top() < 0.0) {
            stage.scroll_into_view();
        }
    };
    view! {
        <li class=class data-reason=entry.first.reason()>
            <button type="button" on:click=go>
                <span class="ticks"><span class="visually-hidden">"Tick "</span>{entry.ticks()}</span>" "
                <b>{entry.target()}</b>" "
                {verdict_badge(Status::Settled(entry.first.outcome))}" "
                <span class="evidence">{format!("{}: {}", entry.source(), entry.evidence())}</span>
            </button>
        </li>
    }
    .into_any()
}

pub fn view(lab: Lab) -> AnyView {
    let entries = Memo::new(move |_| {
        let replay = lab.replay.read();
        let shown: Vec<_> =
            replay.entries.iter().take(MOST_ROWS).map(|entry| (entry.clone(), replay.is_telling(&entry.first))).collect();
        (shown, replay.entries.len().saturating_sub(MOST_ROWS))
    });
    let rows = move || {
        let (shown, more) = &*entries.read();
        let remark = match (shown.len(), more) {
            (0, _) => "No hit box overlaps anything, so there is nothing to log.".into(),
            (_, 0) => String::new(),
            _ => format!("{} more lines are not shown. Share has the whole log as JSON.", thousands(*more)),
        };
        let rows: Vec<_> = shown.iter().map(|(entry, is_telling)| row(lab, entry, *is_telling)).collect();
        view! { <ol>{rows}</ol>{(!remark.is_empty()).then(|| paragraph("quiet intro", remark))} }.into_any()
    };
    let count = move || counted(lab.replay.read().log.events.len(), "event");
    view! {
        <section class="panel" aria-label="Log">
            <div class="title"><h2>"Log"</h2><small>{live_text(count)}</small></div>
            <div class="rows">{dynamic(rows)}</div>
        </section>
    }
    .into_any()
}
