//! Getting things out of an editor, with a notice of what became of them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::EditorHandle;
use crate::editor::{Document, NoticeKind};
use crate::web::ui::dom::{self, property};
use crate::web::ui::export::{Exporter, copy_text};

impl<D: Document> Exporter for EditorHandle<D> {
    fn report(self, outcome: Result<String, String>) {
        match outcome {
            Ok(done) => self.notify(NoticeKind::Done, done),
            Err(problem) => self.notify(NoticeKind::Refusal, problem),
        }
    }

    fn file_name(self, ending: &str) -> String {
        self.peek(|editor| editor.file_name(ending))
    }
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
