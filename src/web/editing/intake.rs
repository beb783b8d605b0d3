//! Files and text that come in by drop, paste or picking. `files.js` gathers them from the whole
//! site.

use futures::StreamExt;
use futures::channel::mpsc;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::EditorHandle;
use crate::common::{InputError, limits};
use crate::editor::{Document, NoticeKind, Received};
use crate::open::{EXPORT_SNIFFED_BYTES, Kind, identify};
use crate::web::ui::{address, dom};

const ARRIVED: &str = "hitlens:files";

/// Opens what arrives, one batch after another. The game exports of each go to `read_exports`.
pub fn listen<D: Document>(
    editor: EditorHandle<D>,
    read_exports: impl AsyncFn(Vec<File>) + 'static,
) {
    address::set_param("files", None);
    let (sender, mut batches) = mpsc::unbounded::<Vec<File>>();
    dom::listen(&window(), ARRIVED, move |event| {
        let files: Array = dom::property(event, "detail").unchecked_into();
        let _ = sender.unbounded_send(files.iter().map(JsCast::unchecked_into).collect());
    });
    dom::on_paste(|file, _| dom::announce(ARRIVED, &Array::of1(&file)));
    spawn_local(async move {
        while let Some(files) = batches.next().await {
            let mut exports = Vec::new();
            for file in &files {
                match receive(editor, file).await {
                    Received::Opened => editor.dialog.set(None),
                    Received::Refused | Received::Restored => {}
                    Received::Export => exports.push(file.clone()),
                    Received::Elsewhere(product) if files.len() == 1 => {
                        dom::hand_over(file, product)
                    }
                    Received::Elsewhere(product) => {
                        let name = file.name();
                        let page = product.page();
                        let refusal = format!("{name} is for the {page}. Bring it by itself.");
                        editor.notify(NoticeKind::Refusal, refusal);
                    }
                }
            }
            read_exports(exports).await;
        }
    });
}

pub fn receive_text(text: &str) {
    if let Some(file) = dom::file_of_text(text) {
        dom::announce(ARRIVED, &Array::of1(&file));
    }
}

async fn receive<D: Document>(editor: EditorHandle<D>, file: &File) -> Received {
    // Only the worker needs the whole of an export. One byte past the limit is enough for a reader
    // to refuse anything else.
    let mut bytes = first_bytes(file, EXPORT_SNIFFED_BYTES + 1).await;
    if bytes
        .as_ref()
        .is_some_and(|start| start.len() > EXPORT_SNIFFED_BYTES && identify(start) != Kind::Export)
    {
        bytes = first_bytes(file, limits::FILE_BYTES + 1).await;
    }
    let problem = "it could not be read. If it is a folder, bring the files inside it";
    editor.update(|editor| match bytes {
        Some(bytes) => editor.receive(&file.name(), &bytes),
        None => editor.refuse_file(&file.name(), &InputError::Unreadable(problem.into())),
    })
}

async fn first_bytes(file: &File, count: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, count as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
