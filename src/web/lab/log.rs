//! The headline, and the log of every overlap.

use leptos::prelude::*;

use super::{Dialog, Lab};
use crate::lab::Replay;
use crate::sort;
use crate::targeting::{Status, Verdict};
use crate::text::thousands;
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

/// An entry of the log, or a box that overlapped nobody.
#[derive(PartialEq)]
struct Line {
    first: u32,
    last: u32,
    ticks: String,
    target: String,
    outcome: Verdict,
    reason: String,
    evidence: String,
    is_telling: bool,
}

fn lines(replay: &Replay) -> Vec<Line> {
    let logged = replay.entries.iter().take(MOST_ROWS).map(|entry| Line {
        first: entry.first.tick,
        last: entry.last_tick,
        ticks: entry.ticks(),
        target: entry.target(),
        outcome: entry.first.outcome,
        reason: entry.first.reason(),
        evidence: format!("{}: {}", entry.source(), entry.evidence()),
        is_telling: replay.is_telling(&entry.first),
    });
    let missed = replay.near_misses.iter().take(MOST_ROWS).map(|miss| Line {
        first: miss.tick,
        last: miss.tick,
        ticks: miss.tick.to_string(),
        outcome: Verdict::Outside,
        reason: "no_overlap".into(),
        evidence: format!("{}: It never overlaps. {}", miss.source, miss.sentence()),
        target: miss.defender.clone(),
        is_telling: true,
    });
    sort::by_key(logged.chain(missed), |line| line.first.into())
}

fn row(lab: Lab, line: &Line) -> AnyView {
    let &Line { first, last, is_telling, .. } = line;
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
        <li class=class data-reason=line.reason.clone()>
            <button type="button" on:click=go>
                <span class="ticks"><span class="visually-hidden">"Tick "</span>{line.ticks.clone()}</span>" "
                <b>{line.target.clone()}</b>" "
                {verdict_badge(Status::Settled(line.outcome))}" "
                <span class="evidence">{line.evidence.clone()}</span>
            </button>
        </li>
    }
    .into_any()
}

pub fn view(lab: Lab) -> AnyView {
    let shown = Memo::new(move |_| lab.replay.with(|replay| (lines(replay), replay.entries.len().saturating_sub(MOST_ROWS))));
    let rows = move || {
        let (lines, more) = &*shown.read();
        let remark = match (lines.len(), more) {
            (0, _) => "No hit box overlaps anything, so there is nothing to log.".into(),
            (_, 0) => String::new(),
            _ => format!("{} more lines are not shown. Share has the whole log as JSON.", thousands(*more)),
        };
        let rows: Vec<_> = lines.iter().map(|line| row(lab, line)).collect();
        view! { <ol>{rows}</ol>{(!remark.is_empty()).then(|| paragraph("quiet intro", remark))} }.into_any()
    };
    view! {
        <section class="panel" aria-label="Log">
            <div class="title"><h2>"Log"</h2><small>"Choose a line to go to its tick"</small></div>
            <div class="rows">{dynamic(rows)}</div>
        </section>
    }
    .into_any()
}
