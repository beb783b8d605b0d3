//! Getting things out of the page: the clipboard, the share sheet and downloads.

use crate::web::ui::dom;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, Clipboard, ClipboardItem, HtmlAnchorElement, HtmlCanvasElement,
    ShareData, Url,
};

use super::EditorHandle;
use crate::common::picture::Picture;
use crate::editor::{Document, NoticeKind};
use crate::web::ui::canvas::paint;
use crate::web::ui::dom::property;

/// Milliseconds that a download gets to start before its data is let go.
const DOWNLOAD_GRACE: u32 = 60_000;

/// Browsers leave this out on plain HTTP.
fn clipboard() -> Result<Clipboard, JsValue> {
    property(&window().navigator(), "clipboard").dyn_into()
}

pub fn text_blob(text: &str, kind: &str) -> Promise {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    match Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options) {
        Ok(blob) => Promise::resolve(&JsValue::from(blob)),
        Err(error) => Promise::reject(&error),
    }
}

/// At two device pixels to one, so that it is sharp wherever it is posted.
pub fn png_blob(picture: &Picture) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let started = document().create_element("canvas").and_then(|canvas| {
            let canvas: HtmlCanvasElement = canvas.unchecked_into();
            paint(&canvas, picture, 2.0);
            canvas.to_blob(&resolve)
        });
        if let Err(error) = started {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    })
}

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
    let writing = clipboard().map(|clipboard| clipboard.write_text(text));
    let failed = "The browser would not let the page copy. Select the text and copy it yourself, \
        or save a file.";
    report(editor, async { JsFuture::from(writing?).await }, format!("{what} copied."), failed);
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
    let work = async move {
        let address =
            Url::create_object_url_with_blob(JsFuture::from(blob).await?.unchecked_ref())?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(&name);
        link.click();
        Timeout::new(DOWNLOAD_GRACE, move || _ = Url::revoke_object_url(&address)).forget();
        Ok(JsValue::NULL)
    };
    report(editor, work, done, "The browser would not make the file.");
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
