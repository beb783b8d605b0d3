//! The read-only view that a guide puts in a frame.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use super::live_scene::VerdictList;
use crate::common::picture::ViewArea;
use crate::maple::diagram::framing;
use crate::maple::targeting::Step;
use crate::maple::{Answer, link, words};
use crate::web::ui::*;

/// The scene in the page's address, or why there is none.
#[component]
pub fn Embed() -> impl IntoView {
    let payload = RwSignal::new(address::fragment());
    dom::listen(&window(), "hashchange", move |_| payload.set(address::fragment()));
    let open = move || {
        let none = "This frame has no scene. Share, in the sandbox, gives the code for one.";
        let payload = payload.get().filter(|payload| !payload.is_empty()).ok_or(none)?;
        let opened = link::read(&payload).map_err(|error| error.to_string())?;
        let answer = Answer::new(opened.scenario).map_err(|error| error.to_string())?;
        Ok::<_, String>((answer, opened.notice))
    };
    move || match open() {
        Ok((answer, notice)) => Either::Left(view! { <EmbeddedScene answer notice /> }),
        Err(problem) => Either::Right(view! {
            <div class="blank">
                <p role="alert">{problem}</p>
                <a class="button" target="_blank" href=dom::href("sandbox/")>
                    "Open the sandbox"
                </a>
            </div>
        }),
    }
}

#[component]
fn EmbeddedScene(
    /// What it shows.
    answer: Answer,
    /// What has changed in the catalogue since the link was made.
    notice: Option<String>,
) -> impl IntoView {
    let scenario = &answer.scenario;
    let view = scenario.view.map_or_else(|| framing(&answer), ViewArea::exactly);
    let link = dom::href(&format!("sandbox/#{}", address::fragment().unwrap_or_default()));
    let own = [scenario.title.clone(), scenario.note.clone()].into_iter();
    let notes = own.chain(words::footnotes(&answer)).chain(notice);
    let notes = notes.map(|text| view! { <Paragraph class="quiet" text /> }).collect_view();
    let answer = Signal::stored(Arc::new(answer));
    view! {
        <div class="plate scene">
            <Figure answer view />
            <Legend />
            <div class="caption">
                <div>
                    <Headline answer />
                    {notes}
                </div>
                <a class="button" target="_blank" href=link>
                    "Open in Hitlens"
                </a>
            </div>
            <VerdictList answer step=Step::Terrain />
        </div>
    }
}
