//! The clipboard and downloads.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Clipboard, HtmlAnchorElement, HtmlCanvasElement, Url};

use super::canvas::paint;
use super::dom::property;
use crate::common::picture::Picture;

/// Milliseconds that a download gets to start before its data is let go.
const DOWNLOAD_GRACE: u32 = 60_000;

/// Browsers leave this out on plain HTTP.
pub fn clipboard() -> Result<Clipboard, JsValue> {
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
pub fn write_text(text: &str) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let writing = clipboard().map(|clipboard| clipboard.write_text(text));
    async { JsFuture::from(writing?).await }
}

pub async fn save(blob: Promise, name: String) -> Result<JsValue, JsValue> {
    let address = Url::create_object_url_with_blob(JsFuture::from(blob).await?.unchecked_ref())?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(&name);
    link.click();
    Timeout::new(DOWNLOAD_GRACE, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(JsValue::NULL)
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

    pub fn copy(self, text: String, what: &'static str) {
        let writing = write_text(&text);
        spawn_local(async move {
            self.0.set(match writing.await {
                Ok(_) => format!("{what} copied."),
                Err(_) => {
                    format!("The browser would not let the page copy. Copy it from here:\n{text}")
                }
            });
        });
    }

    pub fn save(self, blob: Promise, name: String) {
        spawn_local(async move {
            let done = format!("Saved as {name}.");
            self.0.set(
                save(blob, name)
                    .await
                    .map_or("The browser would not make the file.".into(), |_| done),
            );
        });
    }
}
