//! The read-only view that a guide puts in a frame.

use std::sync::Arc;

use leptos::prelude::*;

use super::live_scene::{sandbox_link, verdict_list};
use crate::diagram::{Look, Window, action_bounds};
use crate::targeting::Step;
use crate::web::ui::*;
use crate::{Answer, link, words};

pub fn embed() -> AnyView {
    let payload = RwSignal::new(address::fragment());
    dom::listen(&window(), "hashchange", move |_| payload.set(address::fragment()));
    dynamic(move || match link::read(&payload.get()).and_then(|opened| Ok((Answer::new(opened.scenario)?, opened.notice))) {
        Ok((answer, notice)) => untrack(|| scene(answer, notice)),
        Err(error) => {
            let message = if payload.read().is_empty() {
                "This frame has no scene. Share, in the sandbox, gives the code for one.".into()
            } else {
                error.to_string()
            };
            view! { <div class="blank"><p role="alert">{message}</p><a class="button" target="_blank" href=dom::href("sandbox/")>"Open the sandbox"</a></div> }.into_any()
        }
    })
}

fn scene(answer: Answer, notice: Option<String>) -> AnyView {
    let scenario = answer.scenario.clone();
    let window = Signal::stored(scenario.view.map_or_else(|| Window::framing(action_bounds(&answer)), Window::exactly));
    let notes = [scenario.title.clone(), scenario.note.clone()].into_iter().chain(words::footnotes(&answer)).chain(notice);
    let notes: Vec<_> = notes.filter(|note| !note.is_empty()).map(|note| paragraph("quiet", note)).collect();
    let answer = Signal::stored(Arc::new(answer));
    view! {
        <div class="plate scene">
            {figure(FigureProps { answer, look: get(Look::default), window, moved: None, all_move: false })}
            {legend()}
            <div class="caption">
                <div>{headline(answer)}{notes}</div>
                <a class="button" target="_blank" href=sandbox_link(&scenario)>"Open in Hitlens"</a>
            </div>
            {verdict_list(answer, Step::Terrain)}
        </div>
    }
    .into_any()
}
