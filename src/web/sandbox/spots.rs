//! Where to stand. The search runs in the worker, and is dropped when the scene changes.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use crate::editor::Editor;
use crate::editor::sandbox::{Edit, Panel};
use crate::jobs::{Job, Reply};
use crate::maple::patrol::{Place, StillSurvey, Survey};
use crate::maple::{Scenario, words};
use crate::web::ui::worker::Background;
use crate::web::ui::{Button, Paragraph, dom};

#[derive(Clone, PartialEq)]
enum Search {
    /// In percent.
    Running(u32),
    Found(Arc<StillSurvey>),
    Failed(String),
}

/// What the canvas shows of a search, while the panel is open and the scene is the one searched.
#[derive(Clone, Copy, Default)]
pub struct FoundSpots {
    pub spots: RwSignal<Option<Arc<StillSurvey>>>,
    /// It is kept between searches.
    worker: Background,
}

impl FoundSpots {
    pub fn get() -> Self {
        expect_context()
    }
}

/// Searches again after each change, for as long as the caller is shown.
fn keep_searching(editor: Sandbox) -> RwSignal<Search> {
    let state = RwSignal::new(Search::Running(0));
    let FoundSpots { spots, worker } = FoundSpots::get();
    let question = Memo::new(move |_| editor.settled.get().scenario.for_search());
    // A drag that is still going on is not searched, and the last answer no longer fits it.
    let is_stale = Memo::new(move |_| editor.shown.get().scenario.for_search() != *question.read());
    Effect::new(move || {
        worker.cancel();
        state.set(Search::Running(0));
        spawn_local(search(worker, question.get(), state));
    });
    let found = Memo::new(move |_| match state.get() {
        Search::Found(spots) if !is_stale.get() => Some(spots),
        _ => None,
    });
    Effect::new(move || spots.set(found.get()));
    on_cleanup(move || {
        worker.cancel();
        spots.set(None);
    });
    state
}

async fn search(worker: Background, question: Scenario, state: RwSignal<Search>) {
    let progress = |reply| {
        if let Reply::Progress(percent) = reply {
            state.set(Search::Running(percent))
        }
    };
    match worker.run(&Job::FindSpots(question.into()), None, progress).await {
        Some(Reply::Spots(found)) => state.set(Search::Found(found.into())),
        Some(Reply::Failed(problem)) => state.set(Search::Failed(problem)),
        _ => {}
    }
}

/// The "Where to stand" panel.
#[component]
pub fn SpotList() -> impl IntoView {
    let state = keep_searching(Sandbox::get());
    let found = FoundSpots::get().spots;
    let problem = move || match state.get() {
        Search::Failed(problem) => format!("The search was not made: {problem}."),
        _ => String::new(),
    };
    let percent =
        move || if let Search::Running(percent) = state.get() { Some(percent) } else { None };
    view! {
        <div class="spots">
            <ShowLet some=found let:spots>
                <Stretches spots />
            </ShowLet>
            <Paragraph class="intro doubt" text=problem />
            <Show when=move || found.read().is_none() && problem().is_empty()>
                <Searching percent=Signal::derive(percent) />
            </Show>
        </div>
    }
}

/// A search that is running.
#[component]
pub fn Searching(
    /// How far it has got, if that is known.
    #[prop(optional)]
    percent: Signal<Option<u32>>,
) -> impl IntoView {
    let editor = Sandbox::get();
    let stop = move || editor.update(|editor| editor.tools.panel = Panel::Why);
    view! {
        <div class="intro progress">
            <label>
                "Trying every place to stand…" <progress max="100" value=percent></progress>
            </label>
            <Button label="Cancel" class="small" on_click=stop />
        </div>
    }
}

/// A survey's places, each of which takes the player there.
#[component]
pub fn PlaceList(
    /// What the search found.
    survey: Survey,
    /// Says what a place hits.
    figure: fn(&Place) -> String,
) -> impl IntoView {
    let editor = Sandbox::get();
    let row = move |place: Place| {
        let player = place.stance();
        let go = move |_| {
            editor.edit(Edit::Stand(player));
            editor.update(Editor::fit);
            dom::bring_into_view(".stage");
        };
        let detail = format!("{}. {}.", place.directions, words::place_detail(&place));
        view! {
            <li>
                <button type="button" on:click=go>
                    <b>{figure(&place)}</b>
                    <span class="chance">"Stand here"</span>
                    <span class="evidence">{detail}</span>
                    <span class="evidence" class:threatened=!place.safe>
                        {words::safety(&place.dangers)}
                        "."
                    </span>
                </button>
            </li>
        }
    };
    view! {
        <ol aria-label="Best places to stand">
            {survey.pins().into_iter().map(row).collect_view()}
        </ol>
    }
}

#[component]
fn Stretches(
    /// What the search found.
    spots: Arc<StillSurvey>,
) -> impl IntoView {
    let answer = Sandbox::get().settled.get_untracked();
    let advice = if spots.positions == 0 { " Draw a platform first." } else { "" };
    let warning = words::assumed_bodies(&answer).unwrap_or_default();
    view! {
        <div class="intro">
            <h2 aria-live="polite">{format!("{}.{advice}", words::still_summary(&spots))}</h2>
            <Paragraph class="doubt" text=warning />
        </div>
        <div class="rows">
            <PlaceList survey=spots.survey.clone() figure=words::hit_count />
            <details class="basis">
                <summary>"Details"</summary>
                <p class="quiet">
                    "Every place was tried, facing each way, with this animation and arrival order. \
                    Under each floor, the upper stripe faces right and the lower left. Brighter hits \
                    more, and a floor that you cannot get to is dimmed. " {words::PLACE_MODEL}
                </p>
            </details>
        </div>
    }
}
