//! Where to stand. The search runs in the worker, and is dropped when the scene changes.

use crate::common::Keyword;
use crate::maple::geometry::Stance;
use crate::web::ui::{Button, Paragraph, dom};
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use crate::common::text::{counted, thousands};
use crate::editor::Editor;
use crate::editor::sandbox::{Edit, Panel};
use crate::jobs::{Job, Reply, SpotQuestion};
use crate::maple::analysis::{Spots, Stretch};
use crate::maple::words;
use crate::web::ui::worker::Background;

const MOST_LISTED: usize = 30;

#[derive(Clone, PartialEq)]
enum Search {
    /// In percent.
    Running(u32),
    Found(Arc<Spots>),
    Failed(String),
}

/// What the canvas shows of a search, while the panel is open and the scene is the one searched.
#[derive(Clone, Copy, Default)]
pub struct FoundSpots {
    pub spots: RwSignal<Option<Arc<Spots>>>,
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
    let question = Memo::new(move |_| SpotQuestion::of(&editor.settled.get()));
    // A drag that is still going on is not searched, and the last answer no longer fits it.
    let is_stale = Memo::new(move |_| SpotQuestion::of(&editor.shown.get()) != *question.read());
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

async fn search(worker: Background, question: SpotQuestion, state: RwSignal<Search>) {
    let progress = |reply| {
        if let Reply::Progress(percent) = reply {
            state.set(Search::Running(percent))
        }
    };
    match worker.run(&Job::FindSpots(question.into()), None, progress).await {
        Some(Reply::Spots { positions, stretches }) => {
            state.set(Search::Found(Spots::new(positions, stretches).into()))
        }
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

/// A place, which takes the player there.
#[component]
pub fn SpotRow(
    /// How to stand.
    player: Stance,
    /// What it hits.
    title: String,
    /// Where it is.
    detail: String,
    /// Why it is a bad place, if it is.
    #[prop(optional)]
    warning: String,
) -> impl IntoView {
    let editor = Sandbox::get();
    let go = move |_| {
        editor.edit(Edit::Stand(player));
        editor.update(Editor::fit);
        dom::bring_into_view(".stage");
    };
    view! {
        <li>
            <button type="button" on:click=go>
                <b>{title}</b>
                <span class="chance">"Stand here"</span>
                <span class="evidence">{detail}</span>
                {(!warning.is_empty()).then(|| view! { <span class="badge warn">{warning}</span> })}
            </button>
        </li>
    }
}

#[component]
fn Stretches(
    /// What the search found.
    spots: Arc<Spots>,
) -> impl IntoView {
    let editor = Sandbox::get();
    let title = match (spots.positions, spots.best) {
        (0, _) => "There is no floor to stand on. Draw a platform first.".into(),
        (_, 0) => "No place on any floor hits anyone.".into(),
        (_, best) => format!("The best places hit {best}."),
    };
    let cut = if spots.stretches.len() > MOST_LISTED {
        format!(" The best {MOST_LISTED} are listed.")
    } else {
        String::new()
    };
    let method = format!(
        "{} places tried, facing each way, with this animation and arrival order. Under each \
         floor, the upper stripe faces right and the lower left. Brighter hits more.{cut}",
        thousands(spots.positions)
    );
    let answer = editor.settled.get_untracked();
    let places = answer.scene.places_to_stand(&spots, MOST_LISTED);
    let warning = words::assumed_bodies(&answer).unwrap_or_default();
    let row = |(stretch, player): (&Stretch, Stance)| {
        let title =
            format!("{}, facing {}", counted(stretch.hits, "hit"), stretch.facing.keyword());
        let place = words::stretch_from(answer.scenario.player.feet, player.feet);
        let detail = format!("{place} · {} px wide", stretch.width());
        let warning = words::touch_warning(&answer, player.feet).unwrap_or_default();
        view! { <SpotRow player title detail warning /> }
    };
    view! {
        <div class="intro">
            <h2 aria-live="polite">{title}</h2>
            <Paragraph class="doubt" text=warning />
            {(spots.best > 0).then(|| view! { <p class="quiet">{method}</p> })}
        </div>
        <div class="rows">
            <ol aria-label="Best places to stand">{places.into_iter().map(row).collect_view()}</ol>
        </div>
    }
}
