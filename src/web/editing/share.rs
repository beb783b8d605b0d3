//! The parts of a Share dialog.

use crate::common::file::check_written;
use crate::editor::{Document, NoticeKind};
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::EditorHandle;
use super::export::{has_share_sheet, send_link};
use crate::common::link::{CHAT_CHARS, LinkError};
use crate::common::picture::escape;
use crate::common::text::thousands;
use crate::web::ui::export::{copy_text, download, text_blob};
use crate::web::ui::*;

/// Text to copy, which can also be selected by hand if the clipboard is refused.
#[component]
pub fn Copyable<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// What it is called.
    label: &'static str,
    /// What is copied.
    text: String,
    /// The class of its first button.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let can_send = text.starts_with("http") && has_share_sheet();
    let text = StoredValue::new(text);
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="fields">
            <label class="field text">
                <span>{label}</span>
                <input type="text" readonly prop:value=text.get_value() on:focus=select />
            </label>
            <Show when=move || can_send>
                <Button
                    label="Send…"
                    icon=Glyph::SHARE
                    class
                    on_click=move || send_link(editor, text.get_value())
                />
            </Show>
            <Button
                label=format!("Copy {}", label.to_ascii_lowercase())
                class=if can_send { "" } else { class }
                on_click=move || copy_text(editor, &text.get_value(), label)
            />
        </div>
    }
}

/// The scene's link, and why it will not do for chat, if it will not.
#[component]
pub fn LinkField<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// The link, or why there is none.
    link: Result<String, LinkError>,
) -> impl IntoView {
    let warning = match &link {
        Ok(link) if link.len() <= CHAT_CHARS => String::new(),
        Ok(link) => format!(
            "This link has {} characters, and Discord takes {}. Send a file, or a cropped link.",
            thousands(link.len()),
            thousands(CHAT_CHARS)
        ),
        Err(error) => error.to_string(),
    };
    view! {
        {link.ok().map(|text| view! { <Copyable editor label="Link" text class="primary" /> })}
        <Paragraph class="doubt" text=warning />
    }
}

/// A button that saves text as a file, named after the scene.
#[component]
pub fn SaveButton<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// What it says.
    label: &'static str,
    /// What follows the dot in the file's name.
    ending: &'static str,
    /// Makes the file's contents.
    #[prop(into)]
    text: Callback<(), String>,
) -> impl IntoView {
    let kind = match ending {
        "tsv" => "text/tab-separated-values",
        _ => "application/json",
    };
    let limit = if ending == "json" { D::FILE_BYTES } else { usize::MAX };
    let save = move || match check_written(text.run(()), limit) {
        Ok(text) => {
            download(editor, text_blob(&text, kind), editor.peek(|editor| editor.file_name(ending)))
        }
        Err(error) => editor.notify(NoticeKind::Refusal, format!("Not saved: {error}.")),
    };
    view! { <Button label on_click=save /> }
}

/// The HTML that puts a scene in a frame on another site.
pub fn frame_code(address: &str, title: &str) -> String {
    let (address, title) =
        (escape(address), escape(if title.is_empty() { "Hitlens scene" } else { title }));
    format!(
        r#"<iframe src="{address}" title="{title}" width="720" height="560" style="max-width:100%" loading="lazy"></iframe>"#
    )
}
