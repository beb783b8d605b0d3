//! Every way of passing a scene on.

use leptos::prelude::*;

use super::Sandbox;
use crate::diagram::poster::poster;
use crate::diagram::{Picture, escape};
use crate::link::{self, CHAT_CHARS};
use crate::text::{counted, thousands};
use crate::web::editing::Editor;
use crate::web::editing::export::text_blob;
use crate::web::editing::share::{copyable, file_name, length_warning, pictures, site};
use crate::web::ui::*;
use crate::{Scenario, words};

fn picture(sandbox: Sandbox) -> (Picture, String) {
    let answer = sandbox.settled.get_untracked();
    let (outcome, cause) = words::headline(&answer);
    (poster(&answer, &sandbox.look(), sandbox.lens.window.get_untracked()), format!("{outcome} {cause}"))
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
    Some(vec![paragraph("quiet", about), copyable(sandbox.desk, "Cropped link", link, "")].into_any())
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let scenario = sandbox.shared();
    let link = link::write(&scenario, &site());
    let save_file = move || {
        Button::new("Save scenario file", move || {
            sandbox.desk.download(
                text_blob(&sandbox.shared().to_file(), "application/json"),
                file_name(&sandbox.scenario().title, "json"),
            )
        })
        .view()
    };
    let warning = length_warning(&link, "scenario");
    let is_map = scenario.monsters.iter().any(|monster| monster.spawn.is_some()) || scenario.terrain.len() > 20;
    let crop = (warning.is_some() || is_map).then(|| cropped_offer(sandbox, &scenario)).flatten();
    let embed = link::write_embed(&scenario, &site()).ok().map(|address| {
        let title = escape(if scenario.title.is_empty() { "Hitlens scene" } else { &scenario.title });
        copyable(
            sandbox.desk,
            "Embed code",
            format!(r#"<iframe src="{}" title="{title}" width="720" height="560" loading="lazy"></iframe>"#, escape(&address)),
            "",
        )
    });
    let for_chat = link.clone().ok();
    let pictures = pictures(sandbox.desk, scenario.title.clone(), get(move || picture(sandbox)));
    let texts = vec![
        Button::new("Copy text for Discord", move || {
            sandbox.desk.copy_text(&words::chat_text(&sandbox.settled.get_untracked(), for_chat.as_deref()), "Explanation")
        })
        .view(),
        save_file(),
    ];
    view! {
        {link.ok().map(|link| copyable(sandbox.desk, "Link", link, "primary"))}
        {warning.map(|warning| paragraph("doubt", warning))}
        {crop}
        <h3>"Picture"</h3>
        {paragraph("quiet", "The current view, with its headline and legend.")}
        {pictures}
        <h3>"Text and file"</h3>
        {group("choices", texts)}
        {embed.map(|embed| view! { <h3>"In a guide"</h3>{paragraph("quiet", "A read-only view, with a link back to the sandbox.")}{embed} })}
    }
    .into_any()
}
