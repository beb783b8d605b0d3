//! The explanation: a headline, and one panel for each question.

use leptos::prelude::*;

use super::{Sandbox, attacks, rows, spots};
use crate::targeting::{Reading, Step};
use crate::web::ui::*;
use crate::words;

const PANELS: [(&str, &str); 5] =
    [("why", "Why"), ("odds", "Odds"), ("spots", "Where to stand"), ("compare", "Compare"), ("sure", "How sure")];

pub fn summary(sandbox: Sandbox) -> AnyView {
    let line = move |class: &'static str, text: fn(&crate::Answer) -> String| {
        let text = Memo::new(move |_| text(&sandbox.answer.get()));
        when(move || !text.read().is_empty(), move || view! { <p class=class>{live_text(move || text.get())}</p> }.into_any())
    };
    let disputed = Memo::new(move |_| words::certainty_summary(&sandbox.answer.get()).is_some());
    let see_why = move || {
        Button::new("The two readings differ here. See why", move || sandbox.panel.set("sure".into())).class("disputed").view()
    };
    let is_cot2 = move || sandbox.settled.get().loadout().skill.is_some_and(|skill| skill.cot2);
    let (has_bands, eyebrow) = (
        move || sandbox.settled.get().scenario.reading == Reading::Bands,
        line("eyebrow", |answer| answer.scenario.title.clone()),
    );
    group(
        "summary",
        vec![
            eyebrow,
            headline(sandbox.answer.into()),
            line("note", |answer| answer.scenario.note.clone()),
            when(is_cot2, cot2_badge),
            when(has_bands, || badge("", "bands reading")),
            when(move || disputed.get() && *sandbox.panel.read() != "sure", see_why),
        ],
    )
}

pub fn view(sandbox: Sandbox) -> AnyView {
    if !PANELS.iter().any(|(key, _)| *sandbox.panel.read_untracked() == *key) {
        sandbox.panel.set(PANELS[0].0.into());
    }
    let is_open = move |key: &str| *sandbox.panel.read() == key;
    let tab = |(key, name): (&'static str, &'static str)| {
        Button::new(name, move || sandbox.panel.set(key.into())).pressed(move || is_open(key)).view()
    };
    let part = move |key: &'static str, view: fn(Sandbox) -> AnyView| when(move || is_open(key), move || view(sandbox));
    view! {
        <section class="panel" aria-label="Explanation">
            <div class="tabs" role="group" aria-label="Question">{PANELS.into_iter().map(tab).collect::<Vec<_>>()}</div>
            {vec![part("why", steps), part("odds", odds), part("spots", spots::view), part("compare", attacks::comparison), part("sure", certainty)]}
            {when(move || !is_open("spots"), move || rows::view(sandbox))}
        </section>
    }
    .into_any()
}

fn steps(sandbox: Sandbox) -> AnyView {
    let button = |step: Step| {
        let count = Memo::new(move |_| words::step_count(&sandbox.answer.get().trace, step));
        view! {
            <button type="button" aria-pressed=move || (sandbox.step() == step).to_string() on:click=move |_| sandbox.set_step(step)>
                <b>{format!("{} {}", step as usize + 1, step.name())}</b>" "<span>{live_text(move || count.get())}</span>
            </button>
        }
    };
    view! {
        <div class="intro">
            <div class="steps" role="group" aria-label="Steps">{Step::ALL.into_iter().map(button).collect::<Vec<_>>()}</div>
            <p class="quiet">{live_text(move || words::step_summary(&sandbox.answer.get(), sandbox.step()))}</p>
        </div>
    }
    .into_any()
}

fn odds(sandbox: Sandbox) -> AnyView {
    let method = "In the game the animation is random, and you cannot see the arrival order. These odds count every animation and every order evenly. They are exact.";
    group(
        "intro",
        vec![
            view! { <h2>{live_text(move || words::expected_hits(&sandbox.answer.get().odds()))}</h2> }.into_any(),
            paragraph("quiet", method),
        ],
    )
}

fn certainty(sandbox: Sandbox) -> AnyView {
    let reading = sandbox.bind(
        None,
        |scenario| Some(scenario.reading.keyword().to_owned()),
        |scenario, word| scenario.reading = Reading::named(word).unwrap_or_default(),
    );
    let verdict = move || {
        words::certainty_summary(&sandbox.answer.get())
            .unwrap_or_else(|| "Both published readings give the same verdicts.".into())
    };
    let doubts = move || {
        let answer = sandbox.settled.get();
        let doubts = answer.loadout().skill.into_iter().flat_map(|skill| &skill.doubts);
        doubts.map(|doubt| paragraph("doubt", format!("About this skill: {}", doubt.text))).collect::<Vec<_>>().into_any()
    };
    let controls = vec![reading_switch(reading), checkbox("Overlay the other shape", bound_flag(sandbox.overlay))];
    view! {
        <div class="intro">
            <h2>{live_text(verdict)}</h2>
            <p class="quiet">"Neither has been tried in the game by this project. "<a href=dom::href("rules/#readings")>"How to settle them"</a></p>
            {group("fields", controls)}
            {dynamic(doubts)}
        </div>
    }
    .into_any()
}
