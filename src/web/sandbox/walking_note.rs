//! In a scene with patrols, the figure for monsters that walk, beside the answer for one moment.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Sandbox;
use crate::jobs::{Job, Reply};
use crate::maple::patrol::Outlook;
use crate::maple::words;
use crate::web::ui::Paragraph;
use crate::web::ui::worker::Background;

/// It asks the worker again after each change.
#[component]
pub fn WalkingNote() -> impl IntoView {
    let editor = Sandbox::get();
    let worker = Background::default();
    let found = RwSignal::new(None::<Result<Outlook, String>>);
    Effect::new(move || {
        let scenario = editor.settled.get().scenario.clone();
        found.set(None);
        spawn_local(async move {
            match worker.run(&Job::FindOutlook(scenario.into()), None, drop).await {
                Some(Reply::Outlook(outlook)) => found.set(Some(Ok(outlook))),
                Some(Reply::Failed(problem)) => found.set(Some(Err(problem))),
                _ => {}
            }
        });
    });
    on_cleanup(move || worker.stop());
    let is_dragging = Memo::new(move |_| !Arc::ptr_eq(&editor.shown.get(), &editor.settled.get()));
    let text = move || {
        let walking = match found.get() {
            Some(Ok(outlook)) if !is_dragging.get() => words::walking_rate(&outlook),
            Some(Err(problem)) => format!("There is no figure for them as they walk: {problem}."),
            _ => "As they walk, this place gives … hits per attack.".into(),
        };
        format!("{} {walking}", words::FROZEN)
    };
    view! { <Paragraph class="note" text /> }
}
