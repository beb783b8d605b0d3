//! The read-only view that a guide puts in a frame.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use super::live_scene::DetailsButton;
use super::verdict_list::VerdictList;
use crate::maple::diagram::{DrawOptions, story_view};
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

/// A scene or a story, with its caption and a link to the sandbox.
#[component]
fn EmbeddedScene(
    /// What it shows.
    answer: Answer,
    /// What has changed in the catalogue since the link was made.
    notice: Option<String>,
) -> impl IntoView {
    let story = Arc::new(answer);
    let view = story_view(&story);
    let count = story.scenario.slides.len();
    let first_slide = story.scenario.slide();
    let answer = RwSignal::new(story);
    let simple = RwSignal::new(true);
    let link = move || {
        let answer = answer.get();
        // The frame's own payload knows which edition of the figures it was made with.
        let payload = if answer.scenario.slide() == first_slide {
            address::fragment()
        } else {
            link::payload(&answer.scenario).ok()
        };
        dom::href(&format!("sandbox/#{}", payload.unwrap_or_default()))
    };
    let number = move |slide: usize| {
        let show = move || {
            if let Ok(other) = Answer::new(answer.get().scenario.at_slide(slide)) {
                answer.set(other.into());
            }
        };
        view! {
            <Button
                label=(slide + 1).to_string()
                class="small"
                pressed=move || answer.get().scenario.slide() == slide
                on_click=show
            />
        }
    };
    let notes = move || {
        let answer = answer.get();
        let own = [answer.scenario.caption(), &answer.scenario.title, &answer.scenario.note]
            .map(String::from);
        let notes = own.into_iter().chain(words::footnotes(&answer, true)).chain(notice.clone());
        notes.map(|text| view! { <Paragraph class="quiet" text /> }).collect_view()
    };
    let answer = answer.into();
    let options = move || DrawOptions { simple: simple.get(), ..DrawOptions::default() };
    view! {
        <div class="plate scene">
            <Figure answer view options />
            <div class="under-figure">
                <Legend simple />
                <div class="slides" role="group" aria-label="Slides" hidden=count == 0>
                    {(0..count).map(number).collect_view()}
                </div>
                <DetailsButton simple />
            </div>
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
