//! The explanation: a headline, and one panel for each question.

use leptos::prelude::*;
use strum::VariantArray;

use super::Sandbox;
use super::attacks::Comparison;
use super::rows::MonsterTable;
use super::spots::SpotList;
use super::story::StoryBar;
use super::walking_note::WalkingNote;
use super::walking_spots::WalkingSpots;
use crate::common::Keyword;
use crate::editor::sandbox::{Edit, Panel};
use crate::maple::targeting::{Rules, Step};
use crate::maple::{Scenario, words};
use crate::web::ui::*;

/// The scene's title, its headline and what qualifies that.
#[component]
pub fn Summary() -> impl IntoView {
    let editor = Sandbox::get();
    let is_cot2 = move || {
        let answer = editor.settled.get();
        answer.attacks().any(|(loadout, _)| loadout.skill.is_some_and(|skill| skill.is_cot2()))
    };
    let has_patrols = editor.watch_scene(Scenario::has_patrols);
    let attack = editor.watch(|editor| {
        let title = || words::attack_title(&editor.settled.loadout());
        if editor.is_read_only() {
            format!("{}. Drag the player or a monster to try it yourself.", title())
        } else {
            String::new()
        }
    });
    let screenshot = editor.watch(|editor| {
        let is_left_out = editor.is_read_only() && editor.scene().from_screenshot;
        let remark = "This scene was marked on a screenshot, which a link does not hold.";
        String::from(if is_left_out { remark } else { "" })
    });
    let rules = editor.watch_scene(|scenario| match scenario.rules {
        Rules::RELEASE => String::new(),
        other => format!("This scene uses {}.", words::rules_name(other)),
    });
    let has_flow_verdict =
        editor.watch(|editor| !editor.is_read_only() && editor.has_flow_verdict());
    view! {
        <div class="summary">
            <Paragraph class="eyebrow" text=editor.watch_scene(|scenario| scenario.title.clone()) />
            <Headline answer=editor.shown />
            <Show when=move || has_patrols.get()>
                <WalkingNote />
            </Show>
            <Show when=move || has_flow_verdict.get()>
                <Button
                    label="Back to the verdict"
                    class="small back"
                    on_click=editor.does(|editor| editor.resume_flow())
                />
            </Show>
            <StoryBar />
            <Paragraph class="note" text=attack />
            <Paragraph class="note" text=editor.watch_scene(|scenario| scenario.note.clone()) />
            <Show when=is_cot2>
                <Cot2Badge />
            </Show>
            <Paragraph class="note" text=rules />
            <Paragraph class="note" text=screenshot />
        </div>
    }
}

/// The panels, one at a time.
#[component]
pub fn Explanation() -> impl IntoView {
    let editor = Sandbox::get();
    let open = editor.watch(|editor| editor.tools.panel);
    let terms = editor.watch(|editor| {
        if editor.tools.panel == Panel::Why { words::terms(&editor.shown) } else { String::new() }
    });
    let on_open = move |panel| editor.update(|editor| editor.tools.panel = panel);
    view! {
        <section class="panel" aria-label="Explanation">
            <div class="tabs" role="group" aria-label="Question">
                <Tabs open name=Panel::name on_open />
            </div>
            <Show when=move || open.get() == Panel::Why fallback=OtherPanels>
                <Steps />
            </Show>
            <Show when=move || open.get() != Panel::Spots>
                <MonsterTable>
                    <Paragraph class="quiet terms" text=terms />
                </MonsterTable>
            </Show>
        </section>
    }
}

/// What each panel but the first has above its rows.
#[component]
fn OtherPanels() -> impl IntoView {
    let editor = Sandbox::get();
    let open = editor.watch(|editor| editor.tools.panel);
    let has_patrols = editor.watch_scene(Scenario::has_patrols);
    let odds = move || match editor.shown.get() {
        answer if answer.has_quick_odds() => words::odds_summary(&answer),
        _ => "This scene is too large for odds here, so these are its verdicts. The hitlens \
              command has room for it."
            .into(),
    };
    let warning = move || words::assumed_bodies(&editor.settled.get()).unwrap_or_default();
    view! {
        <Show when=move || open.get() == Panel::Odds>
            <div class="intro">
                <h2>{odds}</h2>
                <p class="quiet">
                    "In the game the animation is random, and the arrival order is hidden. These \
                     odds count every one of each evenly, and are exact for the chosen rules."
                </p>
                <Paragraph class="doubt" text=warning />
            </div>
        </Show>
        <Show when=move || open.get() == Panel::Compare>
            <Comparison />
        </Show>
        <Show when=move || open.get() == Panel::Sure>
            <Certainty />
        </Show>
        <Show when=move || open.get() == Panel::Spots>
            <Show when=move || has_patrols.get() fallback=SpotList>
                <WalkingSpots />
            </Show>
        </Show>
    }
}

#[component]
fn Steps() -> impl IntoView {
    let editor = Sandbox::get();
    let shown = editor.watch(|editor| editor.tools.step);
    let button = move |&step: &Step| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.get() == step).to_string()
                on:click=move |_| editor.update(|editor| editor.tools.step = step)
            >
                <b>{format!("{} {}", step as usize + 1, step.keyword())}</b>
                " "
                <span>{move || words::step_count(&editor.shown.get().trace, step)}</span>
            </button>
        }
    };
    view! {
        <div class="intro">
            <div class="steps" role="group" aria-label="Steps">
                {Step::VARIANTS.iter().map(button).collect_view()}
            </div>
            <div class="title">
                <p class="quiet">{move || words::step_summary(&editor.shown.get(), shown.get())}</p>
                <PlayButton
                    step=shown
                    on_frame=move |step, to_come| {
                        editor
                            .update(|editor| {
                                (editor.tools.step, editor.tools.to_come) = (step, to_come);
                            })
                    }
                />
            </div>
        </div>
    }
}

#[component]
fn Certainty() -> impl IntoView {
    let editor = Sandbox::get();
    let agreement = move || {
        words::certainty_summary(&editor.shown.get())
            .unwrap_or("The sources agree on every verdict here.".into())
    };
    let overlay = editor.tool(
        |editor| editor.tools.shows_other_rules,
        |editor, is_on| editor.tools.shows_other_rules = is_on,
    );
    let doubts = move || {
        let doubts = words::skill_doubts(&editor.settled.get()).into_iter();
        doubts.map(|text| view! { <Paragraph class="doubt" text /> }).collect_view()
    };
    let rules = editor.setting(|scenario| Some(scenario.rules), Edit::Rules);
    view! {
        <div class="intro">
            <h2>{agreement}</h2>
            <p class="quiet">
                "This project has tried none of their rules in the game. "
                <a href=dom::href("settle/")>"Settle it yourself"</a>
            </p>
            <RuleSettings control=rules />
            <Checkbox label="Overlay the other source's shape" control=overlay />
            {doubts}
        </div>
    }
}
