//! Every way of passing a scene on.

use leptos::prelude::*;

use super::Sandbox;
use super::export::{navigator_has, png_blob, text_blob};
use crate::diagram::poster::poster;
use crate::diagram::{Picture, escape};
use crate::link::{self, CHAT_CHARS};
use crate::text::{counted, thousands};
use crate::web::ui::*;
use crate::{Scenario, words};

/// The site's top folder, wherever it is being served from.
fn site() -> String {
    let here = location().href().unwrap_or_default();
    web_sys::Url::new_with_base(&dom::href(""), &here).map_or(here, |url| url.href())
}

fn file_name(sandbox: Sandbox, ending: &str) -> String {
    let title = sandbox.scenario().title.to_ascii_lowercase();
    let words: Vec<_> =
        title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    format!("{}.{ending}", if words.is_empty() { "hitlens-scene".into() } else { words.join("-") })
}

fn picture(sandbox: Sandbox) -> Picture {
    poster(&sandbox.settled.get_untracked(), &sandbox.look(), sandbox.window.get_untracked())
}

fn svg(sandbox: Sandbox) -> String {
    let (outcome, cause) = words::headline(&sandbox.settled.get_untracked());
    picture(sandbox).svg(&format!("{outcome} {cause}"))
}

/// Text to copy, which can also be selected by hand if the clipboard is refused.
fn copyable(sandbox: Sandbox, what: &'static str, text: String, class: &'static str) -> AnyView {
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let field = view! { <label class="field text"><span>{what}</span><input type="text" readonly prop:value=text.clone() on:focus=select /></label> };
    let is_phone =
        navigator_has("share") && window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());
    let shared = text.clone();
    let sheet = (is_phone && text.starts_with("http"))
        .then(|| Button::new("Send…", move || sandbox.share_natively(shared.clone())).icon(Icon::SHARE).class(class).view());
    let copy = Button::new(format!("Copy {}", what.to_ascii_lowercase()), move || sandbox.copy_text(&text, what))
        .class(if sheet.is_some() { "" } else { class });
    group("fields", vec![field.into_any(), sheet.into_any(), copy.view()])
}

fn cropped_offer(sandbox: Sandbox, scenario: &Scenario) -> Option<AnyView> {
    let cropped = scenario
        .cropped()
        .ok()
        .filter(|cropped| cropped.monsters.len() + cropped.terrain.len() < scenario.monsters.len() + scenario.terrain.len())?;
    let link = link::write(&cropped, &site()).ok()?;
    let fits = if link.len() > CHAT_CHARS { ", which is still too long for Discord" } else { "" };
    let about = format!(
        "A cropped link keeps only what can affect this attack, under either reading: {} and {} of terrain, with the same verdicts. It has {} characters{fits}.",
        counted(cropped.monsters.len(), "monster"),
        counted(cropped.terrain.len(), "piece"),
        thousands(link.len()),
    );
    Some(vec![paragraph("quiet", about), copyable(sandbox, "Cropped link", link, "")].into_any())
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let scenario = sandbox.shared();
    let link = link::write(&scenario, &site());
    let save_file = move || {
        Button::new("Save scenario file", move || {
            sandbox.download(text_blob(&sandbox.shared().to_file(), "application/json"), file_name(sandbox, "json"))
        })
        .view()
    };
    let warning = match &link {
        Ok(link) if link.len() > CHAT_CHARS => Some(format!(
            "This link has {} characters, and Discord takes {}. Send a scenario file, or a cropped link.",
            thousands(link.len()),
            thousands(CHAT_CHARS)
        )),
        Ok(_) => None,
        Err(error) => Some(error.to_string()),
    };
    let is_map = scenario.monsters.iter().any(|monster| monster.spawn.is_some()) || scenario.terrain.len() > 20;
    let crop = (warning.is_some() || is_map).then(|| cropped_offer(sandbox, &scenario)).flatten();
    let embed = link::write_embed(&scenario, &site()).ok().map(|address| {
        let title = escape(if scenario.title.is_empty() { "Hitlens scene" } else { &scenario.title });
        copyable(
            sandbox,
            "Embed code",
            format!(r#"<iframe src="{}" title="{title}" width="720" height="560" loading="lazy"></iframe>"#, escape(&address)),
            "",
        )
    });
    let for_chat = link.clone().ok();
    let pictures = vec![
        Button::new("Save PNG", move || sandbox.download(png_blob(&picture(sandbox)), file_name(sandbox, "png"))).view(),
        Button::new("Copy PNG", move || sandbox.copy_png(&png_blob(&picture(sandbox)))).view(),
        Button::new("Save SVG", move || sandbox.download(text_blob(&svg(sandbox), "image/svg+xml"), file_name(sandbox, "svg")))
            .view(),
        Button::new("Copy SVG", move || sandbox.copy_text(&svg(sandbox), "SVG")).view(),
    ];
    let texts = vec![
        Button::new("Copy text for Discord", move || {
            sandbox.copy_text(&words::chat_text(&sandbox.settled.get_untracked(), for_chat.as_deref()), "Explanation")
        })
        .view(),
        save_file(),
    ];
    view! {
        {link.ok().map(|link| copyable(sandbox, "Link", link, "primary"))}
        {warning.map(|warning| paragraph("doubt", warning))}
        {crop}
        <h3>"Picture"</h3>
        {paragraph("quiet", "The current view, with its headline and legend.")}
        {group("choices", pictures)}
        <h3>"Text and file"</h3>
        {group("choices", texts)}
        {embed.map(|embed| view! { <h3>"In a guide"</h3>{paragraph("quiet", "A read-only view, with a link back to the sandbox.")}{embed} })}
    }
    .into_any()
}
