//! Every way of passing a lab scene on.

use leptos::prelude::*;

use super::frames::FramesExport;
use super::sent_view;
use super::settings::Lab;
use crate::common::text::thousands;
use crate::lab::diagram::{DrawOptions, poster};
use crate::lab::{Headline, Rows, link};
use crate::web::editing::{Copyable, LinkField, SaveButton, frame_code, site};
use crate::web::ui::export::copy_text;
use crate::web::ui::*;

/// The body of the Share dialog.
#[component]
pub fn ShareDialog() -> impl IntoView {
    let editor = Lab::get();
    let scene = &editor.settled.get_untracked().scene;
    let cropped = Some(scene.cropped()).filter(|cropped| cropped.moves.len() < scene.moves.len());
    let link_to =
        |scene| link::write(scene, &site()).map(|link| sent_view::added_to(&link, editor));
    let cropped = cropped.as_ref().and_then(|cropped| link_to(cropped).ok());
    let embed = link_to(scene)
        .ok()
        .map(|link| frame_code(&link.replacen("/lab/?", "/lab/embed/?", 1), &scene.title));
    let picture = move || {
        editor.peek(|editor| {
            let options =
                DrawOptions { selected: None, posed: None, shaped: None, ..editor.draw_options() };
            let Headline { outcome, cause, .. } = editor.settled.headline();
            (
                poster(&editor.settled, &options, editor.picture_camera(), &site()),
                format!("{outcome} {cause}"),
            )
        })
    };
    let has_moves = !scene.moves.is_empty();
    let file = move || editor.settled.get().scene.to_file();
    let log = move || editor.settled.get().log.to_json();
    view! {
        <LinkField editor link=link_to(scene) />
        {cropped
            .map(|text| {
                view! {
                    <p class="quiet">
                        "A cropped link leaves out the moves that nobody performs. It has "
                        {thousands(text.len())}" characters."
                    </p>
                    <Copyable editor label="Cropped link" text=text.clone() />
                }
            })}
        {embed.map(|text| view! { <Copyable editor label="Embed code" text /> })}
        <h3>"Picture"</h3>
        <p class="quiet">"This tick, with the headline and legend."</p>
        <PictureButtons exporter=editor picture />
        <h3>"File and log"</h3>
        <div class="choices">
            <SaveButton editor label="Save lab file" ending="json" text=file />
            <SaveButton editor label="Save log as JSON" ending="log.json" text=log />
            <Button
                label="Copy log as text"
                on_click=move || copy_text(editor, &editor.settled.get().shared_text(), "Log")
            />
        </div>
        {has_moves.then(FramesExport)}
    }
}

/// The hit box table, in the forms that it is imported in.
#[component]
pub fn ExportRowsDialog() -> impl IntoView {
    let editor = Lab::get();
    let (all, name) = editor.peek(|editor| {
        let chosen = editor.scene().moves.get(editor.tools.action);
        (Rows::of(editor.scene()), chosen.map(|one| one.name.clone()))
    });
    let grid =
        StoredValue::new(all.only(name.as_deref()).map(|one| one.to_grid()).unwrap_or_default());
    let copy = move || copy_text(editor, &grid.get_value(), "Rows");
    let rows = move || grid.get_value();
    let warnings = all.warnings().join(" ");
    let dump = move || all.to_json();
    view! {
        <p class="quiet">
            "Imported values and unknown columns come out unchanged. The tab-separated form is \
            for a spreadsheet: the Ono! editor pastes only what it copied itself."
        </p>
        <Paragraph class="doubt" text=warnings />
        <label class="field code">
            <span>"Rows of "{name.unwrap_or("no move".into())}</span>
            <textarea rows="6" readonly wrap="off" prop:value=grid.get_value()></textarea>
        </label>
        <div class="choices">
            <Button label="Copy rows" class="primary" on_click=copy />
            <SaveButton editor label="Save as tab-separated text" ending="tsv" text=rows />
            <SaveButton editor label="Save every move as JSON" ending="rows.json" text=dump />
        </div>
    }
}
