//! Files and text that come in by drop, paste or picking. `files.js` gathers them from the whole
//! site.

use futures::StreamExt;

use leptos::prelude::*;
use leptos::task::spawn_local;

use web_sys::File;

use super::EditorHandle;
use crate::common::{InputError, limits};
use crate::editor::{Document, NoticeKind, Received};
use crate::open::{EXPORT_SNIFFED_BYTES, Kind, Product, identify};
use crate::web::ui::dom;
use crate::web::ui::files::{batches_of_files, deliver_text, first_bytes};

/// Opens what arrives, one batch after another. The game exports of each go to `read_exports`, and
/// the first of a batch of pictures to `read_picture`.
pub fn listen<D: Document>(
    editor: EditorHandle<D>,
    read_exports: impl AsyncFn(Vec<File>) + 'static,
    read_picture: impl AsyncFn(File) + 'static,
) {
    let mut batches = batches_of_files();
    dom::on_pasted_text(deliver_text);
    spawn_local(async move {
        while let Some(files) = batches.next().await {
            let mut exports = Vec::new();
            let mut pictures = Vec::new();
            for file in &files {
                match receive(editor, file).await {
                    Received::Opened => editor.dialog.set(None),
                    Received::Refused | Received::Restored => {}
                    Received::Picture => pictures.push(file.clone()),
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
            if pictures.len() < files.len() {
                // Pictures among other files are an export's art, which the importer reports.
                exports.append(&mut pictures);
            }
            read_exports(exports).await;
            if let Some(first) = pictures.first() {
                read_picture(first.clone()).await;
            }
            if pictures.len() > 1 {
                let remark = "A scene has one screenshot, so only the first picture was read.";
                editor.notify(NoticeKind::Remark, remark);
            }
        }
    });
}

async fn receive<D: Document>(editor: EditorHandle<D>, file: &File) -> Received {
    // An SVG is text, so only its type tells it from an export.
    if D::PRODUCT == Product::Maple && file.type_() == "image/svg+xml" {
        return Received::Picture;
    }
    // Only the worker needs the whole of an export, and only the decoder the whole of a picture. One
    // byte past the limit is enough for a reader to refuse anything else.
    let is_read_elsewhere = |start: &[u8]| matches!(identify(start), Kind::Export | Kind::Picture);
    let mut bytes = first_bytes(file, EXPORT_SNIFFED_BYTES + 1).await;
    if bytes
        .as_ref()
        .is_some_and(|start| start.len() > EXPORT_SNIFFED_BYTES && !is_read_elsewhere(start))
    {
        bytes = first_bytes(file, limits::FILE_BYTES + 1).await;
    }
    let problem = "it could not be read. If it is a folder, bring the files inside it";
    editor.update(|editor| match bytes {
        Some(bytes) => editor.receive(&file.name(), &bytes),
        None => editor.refuse_file(&file.name(), &InputError::Unreadable(problem.into())),
    })
}
