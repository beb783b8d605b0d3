//! Where to stand. The search runs in the worker, and is dropped when the scene changes.

use crate::web::ui::{Button, Paragraph, dom};
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use crate::common::text::{counted, thousands};
use crate::editor::Editor;
use crate::editor::jobs::{Job, Reply, SpotQuestion};
use crate::editor::sandbox::{Edit, Panel};
use crate::maple::analysis::{Spots, Stretch};
use crate::maple::words;
use crate::web::editing::worker::Background;

const MOST_LISTED: usize = 30;

#[derive(Clone, PartialEq)]
enum Search {
    /// In percent.
    Running(u32),
    Found(Arc<Spots>),
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct SpotSearch {
    state: RwSignal<Search>,
    /// Apart from `state`, so that progress does not draw the canvas again.
    pub found: Memo<Option<Arc<Spots>>>,
}

impl SpotSearch {
    /// Keeps searching while the panel is open.
    pub fn provide(editor: Sandbox) {
        let (state, worker) = (RwSignal::new(Search::Running(0)), Background::default());
        let is_open = editor.watch(|editor| editor.tools.panel == Panel::Spots);
        let question =
            Memo::new(move |_| is_open.get().then(|| SpotQuestion::of(&editor.settled.get())));
        // A drag that is still going on is not searched, and the last answer no longer fits it.
        let is_stale = Memo::new(move |_| {
            is_open.get() && Some(SpotQuestion::of(&editor.shown.get())) != *question.read()
        });
        Effect::new(move || {
            worker.cancel();
            state.set(Search::Running(0));
            if let Some(question) = question.get() {
                spawn_local(search(worker, question, state));
            }
        });
        let found = Memo::new(move |_| match state.get() {
            Search::Found(spots) if !is_stale.get() => Some(spots),
            _ => None,
        });
        provide_context(Self { state, found });
    }

    pub fn get() -> Self {
        expect_context()
    }
}

async fn search(worker: Background, question: SpotQuestion, state: RwSignal<Search>) {
    let progress = |reply| {
        if let Reply::Progress(percent) = reply {
            state.set(Search::Running(percent))
        }
    };
    match worker.run(&Job::FindSpots(question), None, progress).await {
        Some(Reply::Spots(positions, found)) => {
            state.set(Search::Found(Spots::new(positions, found).into()))
        }
        Some(Reply::Failed(problem)) => state.set(Search::Failed(problem)),
        _ => {}
    }
}

/// The "Where to stand" panel.
#[component]
pub fn SpotList() -> impl IntoView {
    let (editor, SpotSearch { state, found }) = (Sandbox::get(), SpotSearch::get());
    let problem = move || match state.get() {
        Search::Failed(problem) => format!("The search was not made: {problem}."),
        _ => String::new(),
    };
    let percent = move || if let Search::Running(percent) = state.get() { percent } else { 0 };
    let stop = move || editor.update(|editor| editor.tools.panel = Panel::Why);
    view! {
        <div class="spots">
            <ShowLet some=found let:spots>
                <FoundSpots spots />
            </ShowLet>
            <Paragraph class="intro doubt" text=problem />
            <Show when=move || found.read().is_none() && problem().is_empty()>
                <div class="intro progress">
                    <label>
                        "Trying every place to stand…"
                        <progress max="100" value=percent></progress>
                    </label>
                    <Button label="Cancel" class="small" on_click=stop />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn FoundSpots(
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
    let warning = editor.peek(|editor| words::assumed_bodies(&editor.settled)).unwrap_or_default();
    let row = |stretch: &Stretch| {
        let player = stretch.middle();
        let hits = format!("{}, facing {}", counted(stretch.hits, "hit"), stretch.facing.keyword());
        let go = move |_| {
            editor.edit(Edit::Stand(player));
            editor.update(Editor::fit);
            dom::bring_into_view(".stage");
        };
        view! {
            <li>
                <button type="button" on:click=go>
                    <b>{hits}</b>
                    <span class="chance">"Stand here"</span>
                    <span class="evidence">
                        {format!("{} · {} px wide", words::stretch(stretch), stretch.width())}
                    </span>
                </button>
            </li>
        }
    };
    view! {
        <div class="intro">
            <h2 aria-live="polite">{title}</h2>
            <Paragraph class="doubt" text=warning />
            {(spots.best > 0).then(|| view! { <p class="quiet">{method}</p> })}
        </div>
        <div class="rows">
            <ol aria-label="Best places to stand">
                {spots.stretches.iter().take(MOST_LISTED).map(row).collect_view()}
            </ol>
        </div>
    }
}
