//! Files and text that come in by drop, paste or picking. `files.js` gathers them from the whole
//! site.

use futures::StreamExt;

use leptos::prelude::*;
use leptos::task::spawn_local;

use web_sys::File;

use super::EditorHandle;
use crate::common::{InputError, limits};
use crate::editor::{Document, NoticeKind, Received};
use crate::open::{EXPORT_SNIFFED_BYTES, Kind, identify};
use crate::web::ui::dom;
use crate::web::ui::files::{batches_of_files, deliver_text, first_bytes};

/// Opens what arrives, one batch after another. The game exports of each go to `read_exports`.
pub fn listen<D: Document>(
    editor: EditorHandle<D>,
    read_exports: impl AsyncFn(Vec<File>) + 'static,
) {
    let mut batches = batches_of_files();
    dom::on_pasted_text(deliver_text);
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
