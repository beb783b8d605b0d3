//! Every way of passing a scenario on.

use leptos::prelude::*;

use super::Sandbox;
use super::spots::FoundSpots;
use crate::common::link::{CHAT_CHARS, join};
use crate::common::picture::escape;
use crate::common::text::{counted, thousands};
use crate::editor::Editor;
use crate::maple::diagram::{DrawOptions, poster};
use crate::maple::{Scenario, link, words};
use crate::web::editing::export::copy_text;
use crate::web::editing::{Copyable, LinkField, PictureButtons, SaveButton, site};
use crate::web::ui::*;

/// A cropped link and what it keeps, if it would leave anything out.
fn cropped_link(scenario: &Scenario) -> Option<(String, String)> {
    let size = |scenario: &Scenario| scenario.all_monsters().count() + scenario.terrain.len();
    let cropped = scenario.cropped().ok().filter(|cropped| size(cropped) < size(scenario))?;
    let link = link::write(&cropped, &site()).ok()?;
    let fits = if link.len() > CHAT_CHARS { ", which is still too long for Discord" } else { "" };
    let about = format!(
        "A cropped link keeps only what can affect this attack: {} and {} \
         of terrain, with the same verdicts. It has {} characters{fits}.",
        counted(cropped.monsters.len(), "monster"),
        counted(cropped.terrain.len(), "piece"),
        thousands(link.len()),
    );
    Some((link, about))
}

fn embed_code(scenario: &Scenario) -> Option<String> {
    let address = escape(&join(&site(), "embed", &link::payload(scenario).ok()?).ok()?);
    let title = escape(if scenario.title.is_empty() { "Hitlens scene" } else { &scenario.title });
    Some(format!(
        r#"<iframe src="{address}" title="{title}" width="720" height="560" style="max-width:100%" loading="lazy"></iframe>"#
    ))
}

/// The body of the Share dialog.
#[component]
pub fn ShareDialog() -> impl IntoView {
    let (editor, spots) = (Sandbox::get(), FoundSpots::get().spots);
    let scenario = editor.peek(Editor::shared);
    let link = link::write(&scenario, &site());
    let is_map =
        scenario.monsters.iter().any(|one| one.spawn.is_some()) || scenario.terrain.len() > 20;
    let fits_chat = link.as_ref().is_ok_and(|link| link.len() <= CHAT_CHARS);
    let cropped = if is_map || !fits_chat { cropped_link(&scenario) } else { None };
    let picture = move || {
        editor.peek(|editor| {
            let options = DrawOptions { spots: spots.get(), ..editor.export_options() };
            let (outcome, cause) = words::headline(&editor.settled);
            (
                poster(&editor.settled, &options, editor.picture_camera()),
                format!("{outcome} {cause}"),
            )
        })
    };
    let for_chat = link.clone().ok();
    let copy_for_chat = move || {
        let text = words::chat_text(&editor.settled.get(), for_chat.as_deref());
        copy_text(editor, &text, "Explanation")
    };
    let text = move || editor.peek(Editor::shared).to_file();
    view! {
        <LinkField editor link />
        {cropped
            .map(|(text, about)| {
                view! {
                    <p class="quiet">{about}</p>
                    <Copyable editor label="Cropped link" text />
                }
            })}
        <h3>"Picture"</h3>
        <p class="quiet">"The current view, with its headline and legend."</p>
        <PictureButtons editor picture />
        <h3>"Text and file"</h3>
        <div class="choices">
            <Button label="Copy text for Discord" on_click=copy_for_chat />
            <SaveButton editor label="Save scenario file" ending="json" text />
        </div>
        {embed_code(&scenario)
            .map(|text| {
                view! {
                    <h3>"In a guide"</h3>
                    <p class="quiet">"A read-only view, with a link back to the sandbox."</p>
                    <Copyable editor label="Embed code" text />
                }
            })}
    }
}
