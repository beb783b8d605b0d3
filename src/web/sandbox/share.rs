//! Every way of passing a scenario on.

use crate::web::editing::frame_code;
use leptos::either::Either;
use leptos::prelude::*;

use super::Sandbox;
use super::picture::PictureExport;
use crate::common::link::{CHAT_CHARS, join};
use crate::common::text::{counted, thousands};
use crate::editor::Editor;

use crate::maple::{Scenario, link, words};
use crate::web::editing::{Copyable, LinkField, SaveButton, site};
use crate::web::ui::export::copy_text;
use crate::web::ui::*;

/// A cropped link and what it keeps, if it would leave anything out.
fn cropped_link(scenario: &Scenario) -> Option<(String, String)> {
    let size = |scenario: &Scenario| scenario.all_monsters().count() + scenario.terrain.len();
    let cropped = scenario.cropped().ok().filter(|cropped| size(cropped) < size(scenario))?;
    let link = link::write(&cropped, &site()).ok()?;
    let fits = if link.len() > CHAT_CHARS { ", which is still too long for Discord" } else { "" };
    let about = format!(
        "A cropped link keeps only what can affect this attack{}: {} and {} \
         of terrain, with the same verdicts. It has {} characters{fits}.",
        if scenario.slides.is_empty() { "" } else { " on this slide" },
        counted(cropped.monsters.len(), "monster"),
        counted(cropped.terrain.len(), "piece"),
        thousands(link.len()),
    );
    Some((link, about))
}

fn embed_code(scenario: &Scenario) -> Option<String> {
    let address = join(&site(), "embed", &link::payload(scenario).ok()?).ok()?;
    Some(frame_code(&address, &scenario.title))
}

/// The body of the Share dialog.
#[component]
pub fn ShareDialog() -> impl IntoView {
    let editor = Sandbox::get();
    let scenario = editor.peek(Editor::shared);
    // A story is sent from its start.
    let whole = scenario.at_slide(0);
    let link_to = |scenario: &Scenario| {
        let link = link::write(scenario, &site());
        link.map(|link| address::with_params(&link, &["panel", "step", "overlay", "near", "zone"]))
    };
    let link = link_to(&whole);
    let is_map =
        scenario.monsters.iter().any(|one| one.spawn.is_some()) || scenario.terrain.len() > 20;
    let fits_chat = link.as_ref().is_ok_and(|link| link.len() <= CHAT_CHARS);
    let cropped = if is_map || !fits_chat { cropped_link(&scenario) } else { None };

    let copy_for_chat = move || {
        // The text explains the slide that is shown, so its link opens there.
        let link = link_to(&scenario).ok();
        let text = words::chat_text(&editor.settled.get(), link.as_deref());
        copy_text(editor, &text, "Explanation")
    };
    let embed = embed_code(&whole);
    let has_picture = editor.peek(Editor::shows_bitmap);
    let about_picture =
        move |text: &'static str| has_picture.then(|| view! { <p class="quiet">{text}</p> });
    let text = move || editor.peek(|editor| editor.with_bitmap(whole.clone())).to_file();
    let links = view! {
        <LinkField editor link />
        {about_picture("A link holds the scene without your screenshot.")}
        {cropped
            .map(|(text, about)| {
                view! {
                    <p class="quiet">{about}</p>
                    <Copyable editor label="Cropped link" text />
                }
            })}
    };
    // With a screenshot, the picture is what there is to post.
    let links_and_picture = if has_picture {
        Either::Left(view! {
            {about_picture("Only this crop is shared. Check it for other people's names and chat.")}
            <PictureExport />
            {links}
        })
    } else {
        Either::Right(view! {
            {links}
            <h3>"Picture"</h3>
            <PictureExport />
        })
    };
    view! {
        {links_and_picture}
        <h3>"Text and file"</h3>
        {about_picture("The scenario file holds the whole screenshot, uncropped.")}
        <div class="choices">
            <Button label="Copy text for Discord" on_click=copy_for_chat />
            <SaveButton editor label="Save scenario file" ending="json" text />
        </div>
        {embed
            .map(|text| {
                view! {
                    <h3>"In a guide"</h3>
                    <p class="quiet">"A read-only view, with a link back to the sandbox."</p>
                    <Copyable editor label="Embed code" text />
                }
            })}
    }
}
