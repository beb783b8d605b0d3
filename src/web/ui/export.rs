//! The clipboard and downloads.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, Clipboard, ClipboardItem, HtmlAnchorElement, HtmlCanvasElement, Url,
};

use super::canvas::paint;
use super::dom::property;
use crate::common::picture::Picture;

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

pub fn png_blob(picture: &Picture) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let started = document().create_element("canvas").and_then(|canvas| {
            let canvas: HtmlCanvasElement = canvas.unchecked_into();
            paint(&canvas, picture);
            canvas.to_blob(&resolve)
        });
        if let Err(error) = started {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    })
}

/// The writing starts at once, because Safari allows it only during the click.
fn write_text(text: &str) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let writing = clipboard().map(|clipboard| clipboard.write_text(text));
    async { JsFuture::from(writing?).await }
}

async fn save(blob: Promise, name: String) -> Result<JsValue, JsValue> {
    let address = Url::create_object_url_with_blob(JsFuture::from(blob).await?.unchecked_ref())?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(&name);
    link.click();
    Timeout::new(DOWNLOAD_GRACE, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(JsValue::NULL)
}

/// A part of a page that things are copied and saved from.
pub trait Exporter: Copy + Send + Sync + 'static {
    /// Tells the user what was done, or why it was not.
    fn report(self, outcome: Result<String, String>);

    /// What a saved file with this ending is called.
    fn file_name(self, ending: &str) -> String;
}

fn report_on(
    exporter: impl Exporter,
    work: impl Future<Output = Result<JsValue, JsValue>> + 'static,
    done: String,
    failed: String,
) {
    spawn_local(async move { exporter.report(work.await.map(|_| done).map_err(|_| failed)) });
}

pub fn copy_text(exporter: impl Exporter, text: &str, what: &str) {
    let failed = "The browser would not let the page copy. Select the text and copy it yourself, \
        or save a file.";
    report_on(exporter, write_text(text), format!("{what} copied."), failed.into());
}

/// The clipboard is given the promise itself, because Safari allows the write only during the
/// click.
pub fn copy_png(exporter: impl Exporter, png: &Promise) {
    let writing = clipboard().and_then(|clipboard| {
        let parts = Object::new();
        Reflect::set(&parts, &"image/png".into(), png)?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&parts)?;
        Ok(clipboard.write(&Array::of1(&item)))
    });
    let failed = "The browser would not let the page copy a picture. Save it as a file.";
    let writing = async { JsFuture::from(writing?).await };
    report_on(exporter, writing, "Picture copied.".into(), failed.into());
}

pub fn download(exporter: impl Exporter, blob: Promise, name: String) {
    let done = format!("Saved as {name}.");
    report_on(exporter, save(blob, name), done, "The browser would not make the file.".into());
}

/// What became of the last thing that was copied or saved on a content page.
#[derive(Clone, Copy, Default)]
pub struct ExportStatus(RwSignal<String>);

impl ExportStatus {
    /// The line that says it.
    pub fn view(self) -> impl IntoView {
        view! {
            <p class="export-status" role="status">
                {self.0}
            </p>
        }
    }

    /// Copies text, and shows it if the browser refuses.
    pub fn copy(self, text: String, what: &'static str) {
        let failed = format!("The browser would not let the page copy. Copy it from here:\n{text}");
        report_on(self, write_text(&text), format!("{what} copied."), failed);
    }
}

impl Exporter for ExportStatus {
    fn report(self, outcome: Result<String, String>) {
        self.0.try_set(outcome.unwrap_or_else(|problem| problem));
    }

    fn file_name(self, ending: &str) -> String {
        let path = location().pathname().unwrap_or_default();
        format!(
            "hitlens-{}.{ending}",
            path.rsplit('/').find(|part| !part.is_empty()).unwrap_or("picture")
        )
    }
}
