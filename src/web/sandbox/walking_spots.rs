//! Where to stand in a scene whose monsters walk. The map's own page has more.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use super::spots::{FoundSpots, PlaceList, Searching};
use crate::editor::Editor;
use crate::jobs::{Job, Reply};
use crate::maple::patrol::{Patrols, StillSurvey, Survey};
use crate::maple::{Scenario, link, words};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// The "Where to stand" panel for a scene with patrols.
#[component]
pub fn WalkingSpots() -> impl IntoView {
    let editor = Sandbox::get();
    let worker = Background::default();
    let found = RwSignal::new(None::<Result<Survey, String>>);
    let on_canvas = FoundSpots::get().spots;
    let question = editor.watch_scene(Scenario::for_search);
    let dim = move |reply| {
        if let Reply::Colouring(mut closed) = reply {
            closed.retain(|strip| !strip.reachable);
            let marks = StillSurvey { closed, ..StillSurvey::default() };
            on_canvas.set((!marks.closed.is_empty()).then(|| Arc::new(marks)));
        }
    };
    Effect::new(move || {
        worker.cancel();
        found.set(None);
        on_canvas.set(None);
        let question = question.get();
        spawn_local(async move {
            match worker.run(&Job::SurveyMap(question.into()), None, dim).await {
                Some(Reply::Survey(survey)) => found.set(Some(Ok(*survey))),
                Some(Reply::Failed(problem)) => found.set(Some(Err(problem))),
                _ => {}
            }
        });
    });
    on_cleanup(move || {
        worker.stop();
        on_canvas.set(None);
    });
    let basis =
        move || Patrols::new(&question.read()).map(|patrols| words::patrol_basis(&patrols)).ok();
    let whole_map = move || {
        editor.settled.track();
        link::payload(&editor.peek(Editor::shared))
            .ok()
            .map(|payload| dom::href(&format!("maps/view/#{payload}")))
    };
    let answer = move || match found.get() {
        None => view! { <Searching /> }.into_any(),
        Some(Err(problem)) => {
            view! { <p class="intro doubt">{format!("The search was not made: {problem}.")}</p> }
                .into_any()
        }
        Some(Ok(survey)) => view! {
            <div class="intro">
                <h2 aria-live="polite">{words::cost_of_safety(&question.read(), &survey)}</h2>
                <Paragraph
                    class="doubt"
                    text=words::assumed_bodies(&editor.settled.get_untracked()).unwrap_or_default()
                />
                <Paragraph class="quiet" text=words::close_doubt(&question.read()) />
                <a class="button" href=whole_map>
                    "See the whole map, coloured"
                </a>
            </div>
            <div class="rows">
                <PlaceList survey figure=|place| words::hit_rate(place.expected_hits) />
                <details class="basis">
                    <summary>"Details"</summary>
                    <p class="quiet">{basis}</p>
                </details>
            </div>
        }
        .into_any(),
    };
    view! { <div class="spots">{answer}</div> }
}
