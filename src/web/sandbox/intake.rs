//! Files and text that come in by drop, paste or picking: links, scenarios and game exports, told apart by content.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, File};

use super::notices::Notice;
use super::session::{self, Slot};
use super::{Dialog, Sandbox};
use crate::import::{Report, is_scenario};
use crate::text::{check_file_size, one_line};
use crate::web::ui::{address, dom};
use crate::{InputError, Scenario, link};

/// Milliseconds for the progress bar to be drawn before a file is read in one go.
const BREATH: u32 = 30;

/// `files.js` gathers files from the whole site and sends them here.
pub fn listen(sandbox: Sandbox) {
    address::set_param("files", None);
    dom::listen(&window(), "hitlens:files", move |event| {
        let files: Array = event.unchecked_ref::<CustomEvent>().detail().unchecked_into();
        spawn_local(receive(sandbox, files.iter().map(JsCast::unchecked_into).collect()));
    });
}

pub fn receive_text(sandbox: Sandbox, text: String) {
    if let Ok(file) = File::new_with_str_sequence(&Array::of1(&text.into()), "Pasted text") {
        spawn_local(receive(sandbox, vec![file]));
    }
}

async fn bytes_of(file: &File) -> Result<Vec<u8>, InputError> {
    check_file_size(file.size() as usize)?;
    let unreadable = |_| InputError::Unreadable("it could not be read. If it is a folder, bring the files inside it".into());
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(unreadable)?).to_vec())
}

async fn receive(sandbox: Sandbox, files: Vec<File>) {
    let before = sandbox.imports.with_untracked(|imports| (imports.library.map_titles().len(), imports.library.monsters()));
    let mut reports = Vec::new();
    for (done, file) in files.iter().enumerate() {
        let name = one_line(&file.name());
        match bytes_of(file).await {
            Ok(bytes) if is_scenario(&bytes) => open_scenario(sandbox, &name, &bytes),
            Ok(bytes) if let Some(text) = link::in_file(&bytes) => {
                if sandbox.open_link(&text) {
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
        Err(error) => sandbox.notify(Notice::refusal(format!("{name} was not opened. {error}."))),
    }
}
