//! The headline, and the log of every overlap.

use std::sync::Arc;

use leptos::prelude::*;

use super::settings::Lab;
use crate::common::Verdict;
use crate::common::text::thousands;
use crate::lab::words::{LogLine, outcome_word};
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// More lines than this would make each edit slow, and nobody reads them.
const MOST_LINES: usize = 300;

/// The scene's title, its headline, who acts first, and what qualifies those.
#[component]
pub fn Summary() -> impl IntoView {
    let editor = Lab::get();
    let headline = Memo::new(move |_| editor.shown.get().headline());
    // It takes further runs, so it waits for a drag to end, and is not shown stale meanwhile.
    let settled =
        Memo::new(move |_| editor.settled.get().scene.advantage().map(|own| own.sentence()));
    let advantage = Signal::derive(move || {
        let is_current = Arc::ptr_eq(&editor.shown.get(), &editor.settled.get());
        settled
            .get()
            .map(|sentence| if is_current { sentence } else { "…".into() })
            .unwrap_or_default()
    });
    view! {
        <div class="summary">
            <Paragraph class="eyebrow" text=editor.watch_scene(|scene| scene.title.clone()) />
            <div class="answer">
                <p class="headline" role="status">
                    <strong>{move || headline.get().outcome}</strong>
                    " "
                    {move || headline.get().cause}
                </p>
                <Paragraph class="advantage" text=advantage />
            </div>
            <Paragraph class="note" text=editor.watch_scene(|scene| scene.note.clone()) />
            <div class="caveats">
                <For each=move || editor.shown.get().caveats() key=|caveat| *caveat let:caveat>
                    <Badge text=caveat.label() warn=true />
                </For>
                <Button
                    label="What is assumed"
                    class="small"
                    on_click=editor.opens(Dialog::Assumed)
                />
            </div>
        </div>
    }
}

/// A line for each overlap, and for each box that overlapped nobody.
#[component]
pub fn LogPanel() -> impl IntoView {
    let editor = Lab::get();
    let lines = Memo::new(move |_| editor.shown.get().log_lines(MOST_LINES));
    let tick = editor.watch(|editor| editor.tools.tick);
    let shows_skipped = RwSignal::new(false);
    let skipped =
        Memo::new(move |_| lines.read().iter().filter(|line| line.outcome == Verdict::Cut).count());
    let fold = move || {
        let verb = if shows_skipped.get() { "Hide" } else { "Show" };
        format!("{verb} {} skipped", skipped.get())
    };
    let remark = move || match editor.shown.get().entries.len().saturating_sub(MOST_LINES) {
        _ if lines.read().is_empty() => {
            "No hit box overlaps anything, so there is nothing to log.".into()
        }
        0 => String::new(),
        more => format!(
            "{} more lines are not shown. Share has the whole log as JSON.",
            thousands(more)
        ),
    };
    let row = move |LogLine { ticks, when, target, outcome, reason, evidence, is_telling }| {
        let first = *ticks.start();
        let instead = (outcome == Verdict::Cut).then_some((Glyph::SKIP, outcome_word(outcome)));
        let go = move |_| {
            editor.update(|editor| editor.go_to(first));
            dom::bring_into_view(".stage");
        };
        view! {
            <li
                class:routine=!is_telling
                class:selected=move || ticks.contains(&tick.get())
                data-reason=reason
                hidden=move || outcome == Verdict::Cut && !shows_skipped.get()
            >
                <button type="button" on:click=go>
                    <span class="ticks">
                        <span class="visually-hidden">"Tick "</span>
                        {when}
                    </span>
                    " "
                    <b>{target}</b>
                    " "
                    <VerdictBadge status=outcome instead />
                    " "
                    <span class="evidence">{evidence}</span>
                </button>
            </li>
        }
    };
    view! {
        <section class="panel" aria-label="Log">
            <div class="title">
                <h2>"Log"</h2>
                <small>"Choose a line to go to its tick"</small>
                <Show when=move || skipped.get() != 0>
                    <Button
                        label=fold
                        class="small"
                        on_click=move || shows_skipped.update(|shows| *shows ^= true)
                    />
                </Show>
            </div>
            <div class="rows">
                <ol>{move || lines.get().into_iter().map(row).collect_view()}</ol>
                <Paragraph class="quiet intro" text=remark />
            </div>
        </section>
    }
}
