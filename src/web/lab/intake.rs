//! Files and text that come in by drop, paste or picking: links, lab scenes and rows, told apart by content.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::Lab;
use super::dialog::complaint;
use crate::lab::{Contents, Opponent, Rows, Scene};
use crate::text::{counted, one_line, shortened};
use crate::web::editing::files::{self, bytes_of};
use crate::web::editing::{Editor, Notice, Slot, session};
use crate::web::ui::*;
use crate::{InputError, limits, link};

pub fn listen(lab: Lab) {
    files::listen(move |files| {
        spawn_local(async move {
            for file in &files {
                if let Err(error) = receive(lab, file).await {
                    lab.desk.notify(Notice::refusal(format!("{} was not opened. {error}.", one_line(&file.name()))));
                }
            }
        });
    });
}

async fn receive(lab: Lab, file: &File) -> Result<(), InputError> {
    let bytes = bytes_of(file).await?;
    match (Contents::of(&bytes), link::in_file(&bytes)) {
        (Contents::Scene, _) => open(lab, Scene::from_file(&bytes)?),
        (Contents::Other, Some(link)) => {
            if session::open_link(lab, &link) {
                session::show_in_address(lab);
                lab.close_dialog();
            }
            Ok(())
        }
        (Contents::Other, _) if Contents::is_for_sandbox(&bytes) => {
            files::hand_over(file);
            Ok(())
        }
        (Contents::Other, _) if crate::import::is_scenario(&bytes) => open(lab, Scene::from_file(&bytes)?),
        _ => open_rows(lab, &file.name(), &Rows::from_file(&bytes)?),
    }
}

fn open(lab: Lab, scene: Scene) -> Result<(), InputError> {
    scene.run()?;
    lab.load(scene, Slot::default());
    session::save(lab);
    lab.close_dialog();
    Ok(())
}

fn open_rows(lab: Lab, name: &str, rows: &Rows) -> Result<(), InputError> {
    let title = if name == files::PASTED { "Pasted rows".into() } else { shortened(&one_line(name), limits::NAME_CHARS) };
    let scene = Scene { title, ..rows.scene(Opponent::StandIn, false)? };
    let count = scene.moves.iter().map(|action| action.boxes.len()).sum();
    let found = format!("Opened {} in {}.", counted(count, "row"), counted(scene.moves.len(), "move"));
    open(lab, scene)?;
    lab.panel.set("boxes".into());
    tell(lab, found, rows);
    Ok(())
}

fn tell(lab: Lab, done: String, rows: &Rows) {
    lab.desk.notify(if rows.warnings().is_empty() {
        Notice::done(done)
    } else {
        Notice::news(format!("{done} {}", rows.warnings().join(" ")))
    });
}

/// Rows for the move that is being edited, which leaves the rest of the scene alone.
pub fn paste_rows(lab: Lab) -> AnyView {
    let (pasted, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let take = move |replace: bool| {
        let (mut scene, action) = (lab.scene(), lab.action.get_untracked());
        let all = Rows::from_file(pasted.get_untracked().as_bytes())?;
        let rows = all.only(scene.moves.get(action).map(|own| own.name.as_str()).filter(|_| all.scripts.len() > 1));
        let rows = rows.map_err(|_| {
            InputError::Unreadable("these are several moves, and none has this one's name. Use Open to bring them all".into())
        })?;
        let boxes = scene.boxes_of(action);
        boxes.splice(if replace { 0 } else { boxes.len() }.., rows.scripts[0].boxes.iter().cloned());
        lab.apply(scene.checked(), None)?;
        lab.follow_scene();
        lab.close_dialog();
        // Closing a dialog clears its notices.
        request_animation_frame(move || tell(lab, format!("Pasted {}.", counted(rows.scripts[0].boxes.len(), "row")), &rows));
        Ok::<(), InputError>(())
    };
    let button = move |label, replace| {
        Button::new(label, move || _ = take(replace).map_err(|error| problem.set(format!("Not pasted. {error}."))))
            .enabled(move || !pasted.read().trim().is_empty())
    };
    view! {
        <label class="field code">
            <span>"Rows from the Ono! editor's grid, or a JSON dump"</span>
            <textarea rows="6" spellcheck="false" wrap="off" on:input=move |event| pasted.set(event_target_value(&event))></textarea>
        </label>
        {complaint(problem)}
        {group("choices", vec![button("Replace this move's rows", true).class("primary").view(), button("Add to this move", false).view()])}
        {paragraph("quiet", "The rest of the scene stays as it is. To start a new scene from rows, use Open.")}
    }
    .into_any()
}
