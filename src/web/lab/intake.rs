//! Files and text that come in by drop, paste or picking: links, lab scenes and rows, told apart by content.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::Lab;
use crate::lab::{Contents, Opponent, Rows, Scene};
use crate::text::{counted, one_line, shortened};
use crate::web::editing::files::{self, bytes_of};
use crate::web::editing::{Editor, Notice, Slot, session};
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
    let news = format!(
        "{found} Rows carry no skeleton or animation, so positions are on a stand-in body. To count hits whatever the reach, make the defender a dummy. {}",
        rows.warnings().join(" ")
    );
    lab.desk.notify(Notice::news(news.trim_end()));
    Ok(())
}
