//! The files that `files.js` gathers by drop, paste or picking.

use futures::channel::mpsc::{self, UnboundedReceiver};
use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use super::{address, dom};

const ARRIVED: &str = "hitlens:files";

pub fn batches_of_files() -> UnboundedReceiver<Vec<File>> {
    address::set_param("files", None);
    let (sender, batches) = mpsc::unbounded();
    dom::listen(&window(), ARRIVED, move |event| {
        let files: Array = dom::property(event, "detail").unchecked_into();
        let _ = sender.unbounded_send(files.iter().map(JsCast::unchecked_into).collect());
    });
    batches
}

/// Makes a file a batch of its own.
pub fn deliver(file: &File) {
    dom::announce(ARRIVED, &Array::of1(file));
}

pub fn deliver_text(text: &str) {
    dom::file_of_text(text).iter().for_each(deliver);
}

pub fn start_of(file: &Blob, count: usize) -> Option<Blob> {
    file.slice_with_f64_and_f64(0.0, count as f64).ok()
}

pub async fn first_bytes(file: &Blob, count: usize) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(start_of(file, count)?.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
