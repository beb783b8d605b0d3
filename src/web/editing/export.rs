//! Getting things out of an editor, with a notice of what became of them.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardItem, ShareData};

use super::EditorHandle;
use crate::editor::{Document, NoticeKind};
use crate::web::ui::dom::{self, property};
use crate::web::ui::export::{clipboard, save, write_text};
pub use crate::web::ui::export::{png_blob, text_blob};

fn report<D: Document>(
    editor: EditorHandle<D>,
    work: impl Future<Output = Result<JsValue, JsValue>> + 'static,
    done: String,
    failed: &'static str,
) {
    spawn_local(async move {
        match work.await {
            Ok(_) => editor.notify(NoticeKind::Done, done),
            Err(_) => editor.notify(NoticeKind::Refusal, failed),
        }
    });
}

pub fn copy_text<D: Document>(editor: EditorHandle<D>, text: &str, what: &str) {
    let failed = "The browser would not let the page copy. Select the text and copy it yourself, \
        or save a file.";
    report(editor, write_text(text), format!("{what} copied."), failed);
}

/// The clipboard is given the promise itself, because Safari allows the write only during the
/// click.
pub fn copy_png<D: Document>(editor: EditorHandle<D>, png: &Promise) {
    let writing = clipboard().and_then(|clipboard| {
        let parts = Object::new();
        Reflect::set(&parts, &"image/png".into(), png)?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&parts)?;
        Ok(clipboard.write(&Array::of1(&item)))
    });
    let failed = "The browser would not let the page copy a picture. Save it as a file.";
    report(editor, async { JsFuture::from(writing?).await }, "Picture copied.".into(), failed);
}

pub fn download<D: Document>(editor: EditorHandle<D>, blob: Promise, name: String) {
    let done = format!("Saved as {name}.");
    report(editor, save(blob, name), done, "The browser would not make the file.");
}

pub fn has_share_sheet() -> bool {
    dom::is_touch_screen() && property(&window().navigator(), "share").is_truthy()
}

/// Opens the device's share sheet, and copies the link if that fails for any reason but the user
/// closing it.
pub fn send_link<D: Document>(editor: EditorHandle<D>, link: String) {
    let data = ShareData::new();
    data.set_url(&link);
    let sharing = window().navigator().share_with_data(&data);
    spawn_local(async move {
        if JsFuture::from(sharing)
            .await
            .is_err_and(|error| property(&error, "name") != "AbortError")
        {
            copy_text(editor, &link, "Link");
        }
    });
}
