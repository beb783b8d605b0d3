//! Files and text that come in by drop, paste or picking: links, scenarios and game exports, told apart by content.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::{Dialog, Sandbox};
use crate::import::{Report, is_scenario};
use crate::lab::Contents;
use crate::text::one_line;
use crate::web::editing::files::{self, bytes_of};
use crate::web::editing::{Editor, Notice, Slot, session};
use crate::{Scenario, link};

/// Milliseconds for the progress bar to be drawn before a file is read in one go.
const BREATH: u32 = 30;

pub fn listen(sandbox: Sandbox) {
    files::listen(move |files| spawn_local(receive(sandbox, files)));
}

async fn receive(sandbox: Sandbox, files: Vec<File>) {
    let before = sandbox.imports.with_untracked(|imports| (imports.library.map_titles().len(), imports.library.monsters()));
    let mut reports = Vec::new();
    for (done, file) in files.iter().enumerate() {
        let name = one_line(&file.name());
        match bytes_of(file).await {
            Ok(bytes) if Contents::of(&bytes) != Contents::Other => match files.len() {
                1 => files::hand_over(file),
                _ => sandbox.desk.notify(Notice::refusal(format!("{name} is for the move lab. Bring it by itself."))),
            },
            Ok(bytes) if is_scenario(&bytes) => open_scenario(sandbox, &name, &bytes),
            Ok(bytes) if let Some(text) = link::in_file(&bytes) => {
                if session::open_link(sandbox, &text) {
                    session::show_in_address(sandbox);
                    sandbox.dialog.set(None);
                }
            }
            Ok(bytes) => {
                sandbox.imports.write().reading = Some((
                    format!("Reading {name}, file {} of {}…", done + 1, files.len()),
                    100 * (2 * done + 1) / (2 * files.len()),
                ));
                sandbox.dialog.set(Some(Dialog::Imports));
                TimeoutFuture::new(BREATH).await;
                reports.extend(sandbox.imports.write_untracked().library.add_one(&name, &bytes));
            }
            Err(error) => reports.push(Report::refused(&name, error.into())),
        }
    }
    if !reports.is_empty() {
        sandbox.finish_import(reports, before.0, &before.1);
    }
}

fn open_scenario(sandbox: Sandbox, name: &str, bytes: &[u8]) {
    match Scenario::from_file(bytes) {
        Ok(scenario) => {
            sandbox.load(scenario, Slot::default());
            session::save(sandbox);
            sandbox.dialog.set(None);
        }
        Err(error) => sandbox.desk.notify(Notice::refusal(format!("{name} was not opened. {error}."))),
    }
}
