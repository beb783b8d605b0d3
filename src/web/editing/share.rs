//! The parts of a Share dialog.

use leptos::prelude::*;

use super::Desk;
use super::export::{navigator_has, png_blob, text_blob};
use crate::diagram::Picture;
use crate::link::{CHAT_CHARS, LinkError};
use crate::text::thousands;
use crate::web::ui::*;

/// The site's top folder, wherever it is being served from.
pub fn site() -> String {
    let here = location().href().unwrap_or_default();
    web_sys::Url::new_with_base(&dom::href(""), &here).map_or(here, |url| url.href())
}

pub fn file_name(title: &str, ending: &str) -> String {
    let title = title.to_ascii_lowercase();
    let words: Vec<_> =
        title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    format!("{}.{ending}", if words.is_empty() { "hitlens-scene".into() } else { words.join("-") })
}

/// Text to copy, which can also be selected by hand if the clipboard is refused.
pub fn copyable(desk: Desk, what: &'static str, text: String, class: &'static str) -> AnyView {
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let field = view! { <label class="field text"><span>{what}</span><input type="text" readonly prop:value=text.clone() on:focus=select /></label> };
    let is_phone =
        navigator_has("share") && window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());
    let shared = text.clone();
    let sheet = (is_phone && text.starts_with("http"))
        .then(|| Button::new("Send…", move || desk.share_natively(shared.clone())).icon(Icon::SHARE).class(class).view());
    let copy = Button::new(format!("Copy {}", what.to_ascii_lowercase()), move || desk.copy_text(&text, what))
        .class(if sheet.is_some() { "" } else { class });
    group("fields", vec![field.into_any(), sheet.into_any(), copy.view()])
}

/// Why a link will not do for chat, if it will not. `kind` is what its file is called.
pub fn length_warning(link: &Result<String, LinkError>, kind: &str) -> Option<String> {
    match link {
        Ok(link) if link.len() > CHAT_CHARS => Some(format!(
            "This link has {} characters, and Discord takes {}. Send a {kind} file, or a cropped link.",
            thousands(link.len()),
            thousands(CHAT_CHARS)
        )),
        Ok(_) => None,
        Err(error) => Some(error.to_string()),
    }
}

/// Buttons that save or copy a picture, which comes with its description.
pub fn pictures(desk: Desk, title: String, picture: Getter<(Picture, String)>) -> AnyView {
    let (picture, title) = (StoredValue::new(picture), StoredValue::new(title));
    let png = move || png_blob(&picture.read_value()().0);
    let svg = move || {
        let (picture, description) = picture.read_value()();
        picture.svg(&description)
    };
    let name = move |ending| file_name(&title.read_value(), ending);
    let buttons = vec![
        Button::new("Save PNG", move || desk.download(png(), name("png"))).view(),
        Button::new("Copy PNG", move || desk.copy_png(&png())).view(),
        Button::new("Save SVG", move || desk.download(text_blob(&svg(), "image/svg+xml"), name("svg"))).view(),
        Button::new("Copy SVG", move || desk.copy_text(&svg(), "SVG")).view(),
    ];
    group("choices", buttons)
}
