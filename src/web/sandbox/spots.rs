//! Where to stand. The search runs in slices, so that the page stays responsive, and is dropped when the scene changes.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use crate::analysis::{SpotSearch, Spots, Stretch};
use crate::text::{counted, thousands};
use crate::web::ui::*;
use crate::{Answer, words};

/// Milliseconds of searching between chances for the page to respond.
const SLICE: f64 = 8.0;
const MOST_LISTED: usize = 30;

#[derive(Clone, PartialEq)]
pub enum SpotState {
    Idle,
    /// In percent.
    Searching(u32),
    Found(Arc<Spots>),
    Refused(String),
}

impl SpotState {
    pub fn found(&self) -> Option<Arc<Spots>> {
        if let Self::Found(spots) = self { Some(spots.clone()) } else { None }
    }
}

/// Whether two scenes can differ in where to stand. Where the player is now plays no part.
fn differs(a: &Answer, b: &Answer) -> bool {
    let (x, y) = (&a.scenario, &b.scenario);
    (&a.scene.attack, x.reading, &x.monsters, &x.terrain, &x.drops, &x.imported)
        != (&b.scene.attack, y.reading, &y.monsters, &y.terrain, &y.drops, &y.imported)
}

pub fn keep_searching(sandbox: Sandbox) {
    let question = Memo::new_with_compare(
        move |_| (*sandbox.panel.read() == "spots").then(|| sandbox.answer.get()),
        |before, now| match (before, now) {
            (Some(Some(before)), Some(Some(now))) => differs(before, now),
            (Some(None), Some(None)) => false,
            _ => true,
        },
    );
    let latest = StoredValue::new(0u32);
    Effect::new(move || {
        let run = latest.get_value() + 1;
        latest.set_value(run);
        let Some(answer) = question.get() else { return sandbox.spots.set(SpotState::Idle) };
        sandbox.spots.set(SpotState::Searching(0));
        spawn_local(search(answer, sandbox.spots, move || latest.get_value() == run));
    });
}

async fn search(answer: Arc<Answer>, state: RwSignal<SpotState>, is_wanted: impl Fn() -> bool) {
    let mut search = match SpotSearch::new(&answer.scene) {
        Ok(search) => search,
        Err(error) => {
            return state
                .set(SpotState::Refused(format!("There is too much to search: {error}. Shorten or delete some floors.")));
        }
    };
    loop {
        TimeoutFuture::new(0).await;
        if !is_wanted() {
            return;
        }
        let end = js_sys::Date::now() + SLICE;
        while js_sys::Date::now() < end {
            if !search.advance(&answer.scene) {
                return state.set(SpotState::Found(Arc::new(search.finish())));
            }
        }
        state.set(SpotState::Searching((search.progress() * 100.0) as u32));
    }
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let body = move || {
        match sandbox.spots.get() {
        SpotState::Idle => ().into_any(),
        SpotState::Searching(percent) => view! { <label class="intro">"Trying every place to stand…"<progress max="100" value=percent.to_string()></progress></label> }.into_any(),
        SpotState::Refused(reason) => group("intro", vec![paragraph("doubt", reason)]),
        SpotState::Found(spots) => found(sandbox, &spots),
    }
    };
    group("spots", vec![dynamic(body)])
}

fn found(sandbox: Sandbox, spots: &Spots) -> AnyView {
    let title = match (spots.positions, spots.best) {
        (0, _) => "There is no floor to stand on. Draw a platform first.".into(),
        (_, 0) => "No place on any floor hits anyone.".into(),
        (_, best) => format!("The best places hit {best}."),
    };
    let method = format!(
        "{} places tried, facing each way, with this animation and arrival order. Under each floor, the upper stripe faces right and the lower left. Brighter hits more.",
        thousands(spots.positions)
    );
    let row = |stretch: &Stretch| {
        let player = stretch.middle();
        let go = move |_| {
            sandbox.edit(|scenario| scenario.player = player);
            sandbox.fit();
            // On a phone the canvas is above the list.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        view! {
            <li>
                <button type="button" on:click=go>
                    <b>{format!("{}, facing {}", counted(stretch.hits, "hit"), stretch.facing.keyword())}</b>
                    <span class="chance">"Stand here"</span>
                    <span class="evidence">{format!("{} · {} px wide", words::stretch(stretch), stretch.width())}</span>
                </button>
            </li>
        }
    };
    view! {
        <div class="intro"><h2 aria-live="polite">{title}</h2>{(spots.best > 0).then(|| paragraph("quiet", method))}</div>
        <div class="rows"><ol aria-label="Best places to stand">{spots.stretches.iter().take(MOST_LISTED).map(row).collect::<Vec<_>>()}</ol></div>
    }
    .into_any()
}
