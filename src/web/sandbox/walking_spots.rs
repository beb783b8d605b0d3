//! Where to stand in a scene whose monsters walk. The map's own page has more.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use super::spots::{Searching, SpotRow};
use crate::editor::Editor;
use crate::jobs::{Job, Reply};
use crate::maple::patrol::{Place, Survey};
use crate::maple::{Scenario, link, words};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// The "Where to stand" panel for a scene with patrols.
#[component]
pub fn WalkingSpots() -> impl IntoView {
    let editor = Sandbox::get();
    let worker = Background::default();
    let found = RwSignal::new(None::<Result<Survey, String>>);
    let question =
        editor.watch_scene(|scenario| Scenario { player: Default::default(), ..scenario.clone() });
    Effect::new(move || {
        worker.cancel();
        found.set(None);
        let question = question.get();
        spawn_local(async move {
            match worker.run(&Job::SurveyMap(question.into()), None, drop).await {
                Some(Reply::Survey(survey)) => found.set(Some(Ok(*survey))),
                Some(Reply::Failed(problem)) => found.set(Some(Err(problem))),
                _ => {}
            }
        });
    });
    on_cleanup(move || worker.stop());
    let row = move |place: Place| {
        let outlook = words::outlook_detail(&question.read(), place.reaches, place.safe);
        let title =
            format!("{} ({})", words::hit_rate(place.expected_hits), words::margin(place.error));
        let detail = format!("{} · {} · {outlook}", place.directions, words::place_detail(&place));
        view! { <SpotRow player=place.stance() title detail /> }
    };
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
                <h2 aria-live="polite">{words::cost_of_safety(&survey)}</h2>
                <Paragraph
                    class="doubt"
                    text=words::assumed_bodies(&editor.settled.get_untracked()).unwrap_or_default()
                />
                <p class="quiet">
                    "These figures are averages as the monsters walk. "{words::PATROL_MODEL}" "
                    {words::dangers(&question.read())}" " {words::close_doubt(&question.read())}
                </p>
                <a class="button" href=whole_map>
                    "See the whole map, coloured"
                </a>
            </div>
            <div class="rows">
                <ol aria-label="Best places to stand">
                    {survey.pins().into_iter().map(row).collect_view()}
                </ol>
            </div>
        }
        .into_any(),
    };
    view! { <div class="spots">{answer}</div> }
}
