//! Getting things out of the page: the clipboard, the share sheet and downloads.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, ClipboardItem, HtmlAnchorElement, HtmlCanvasElement, ShareData, Url};

use super::Desk;
use super::notices::Notice;
use crate::diagram::Picture;
use crate::web::ui::canvas::paint;

/// Milliseconds that a download gets to start before its data is let go.
const DOWNLOAD_GRACE: u32 = 60_000;

/// Browsers leave these out on plain HTTP, and some everywhere.
pub fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|member| member.is_truthy())
}

pub fn text_blob(text: &str, kind: &str) -> Promise {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    blob.map_or_else(|error| Promise::reject(&error), |blob| Promise::resolve(&JsValue::from(blob)))
}

/// At two device pixels to one, so that it is sharp wherever it is posted.
pub fn png_blob(picture: &Picture) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let started = document().create_element("canvas").map(JsCast::unchecked_into::<HtmlCanvasElement>).and_then(|canvas| {
            paint(&canvas, picture, 2.0);
            canvas.to_blob(&resolve)
        });
        if let Err(error) = started {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    })
}

impl Desk {
    fn report(self, work: Result<Promise, JsValue>, done: String, failed: &'static str) {
        spawn_local(async move {
            let succeeded = match work {
                Ok(promise) => JsFuture::from(promise).await.is_ok(),
                Err(_) => false,
            };
            self.notify(if succeeded { Notice::done(done) } else { Notice::refusal(failed) });
        });
    }

    pub fn copy_text(self, text: &str, what: &str) {
        let work = navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(text)).ok_or(JsValue::NULL);
        self.report(
            work,
            format!("{what} copied."),
            "The browser would not let the page copy. Select the text and copy it yourself, or save a file.",
        );
    }

    /// The clipboard is given the promise itself, because Safari allows the write only during the click.
    pub fn copy_png(self, png: &Promise) {
        let parts = Object::new();
        let item = Reflect::set(&parts, &"image/png".into(), png)
            .and_then(|_| ClipboardItem::new_with_record_from_str_to_blob_promise(&parts));
        let work = item.and_then(|item| {
            navigator_has("clipboard").then(|| window().navigator().clipboard().write(&Array::of1(&item))).ok_or(JsValue::NULL)
        });
        self.report(work, "Picture copied.".into(), "The browser would not let the page copy a picture. Save it as a file.");
    }

    pub fn download(self, blob: Promise, name: String) {
        spawn_local(async move {
            let started = JsFuture::from(blob).await.and_then(|blob| {
                let address = Url::create_object_url_with_blob(blob.unchecked_ref())?;
                let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
                link.set_href(&address);
                link.set_download(&name);
                link.click();
                Timeout::new(DOWNLOAD_GRACE, move || drop(Url::revoke_object_url(&address))).forget();
                Ok(())
            });
            self.notify(if started.is_ok() {
                Notice::done(format!("Saved as {name}."))
            } else {
                Notice::refusal("The browser would not make the file.")
            });
        });
    }

    /// Opens the device's share sheet, and copies the link if that fails for any reason but the user closing it.
    pub fn share_natively(self, link: String) {
        let data = ShareData::new();
        data.set_url(&link);
        let sharing = window().navigator().share_with_data(&data);
        spawn_local(async move {
            let failure =
                JsFuture::from(sharing).await.err().map(|error| Reflect::get(&error, &"name".into()).unwrap_or_default());
            if failure.is_some_and(|name| name != "AbortError") {
                self.copy_text(&link, "Link");
            }
        });
    }
}
