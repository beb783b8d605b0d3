//! Saving a scene's moves as frames for a game engine.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::Lab;
use crate::jobs::{Job, Reply};
use crate::web::ui::export::{download, text_blob};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// The part of the Share dialog that saves frames.
#[component]
pub fn FramesExport() -> impl IntoView {
    let editor = Lab::get();
    let worker = Background::default();
    on_cleanup(move || worker.stop());
    let is_busy = RwSignal::new(false);
    let problem = RwSignal::new(String::new());
    let save = move |only: Option<String>| {
        let job =
            Job::ExportFrames { scene: editor.peek(|editor| editor.scene().trial()).into(), only };
        is_busy.set(true);
        problem.set(String::new());
        spawn_local(async move {
            match worker.run(&job, None, drop).await {
                Some(Reply::Frames(json)) => {
                    let name = editor.peek(|editor| editor.file_name("frames.json"));
                    download(editor, text_blob(&json, "application/json"), name)
                }
                Some(Reply::Failed(why)) => problem.set(format!("Not saved: {why}.")),
                _ => return,
            }
            is_busy.set(false);
        });
    };
    let chosen = editor.peek(|editor| {
        let moves = &editor.scene().moves;
        let chosen = moves.get(editor.tools.action)?;
        (moves.len() > 1).then(|| chosen.name.clone())
    });
    let only = chosen.map(|name| {
        let label = format!("Save only {name}");
        view! { <Button label disabled=is_busy on_click=move || save(Some(name.clone())) /> }
    });
    let label = move || if is_busy.get() { "Writing frames…" } else { "Save frames" }.to_owned();
    view! {
        <h3>"For a game engine"</h3>
        <p class="quiet">
            "Every move as plain shapes for each tick. "
            <a href=dom::href("manual/lab-frames/") target="_blank">
                "How to load them"
            </a>
        </p>
        <div class="choices">
            <Button label=Signal::derive(label) disabled=is_busy on_click=move || save(None) />
            {only}
        </div>
        <Paragraph class="doubt" is_alert=true text=problem />
    }
}
