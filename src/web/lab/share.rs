//! Every way of passing a scene on.

use leptos::prelude::*;

use super::Lab;
use crate::diagram::lab::poster;
use crate::lab::Rows;
use crate::link;
use crate::text::thousands;
use crate::web::editing::export::text_blob;
use crate::web::editing::share::{copyable, file_name, length_warning, pictures, site};
use crate::web::ui::*;

fn saver(lab: Lab, label: &'static str, ending: &'static str, text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let kind = if ending.ends_with("json") { "application/json" } else { "text/tab-separated-values" };
    Button::new(label, move || lab.desk.download(text_blob(&text(), kind), file_name(&lab.scene().title, ending))).view()
}

pub fn view(lab: Lab) -> AnyView {
    let (scene, replay) = (lab.scene(), move || lab.settled.get_untracked());
    let (link, cropped) = (link::write_lab(&scene, &site()), scene.cropped());
    let warning = length_warning(&link, "lab");
    let crop = link::write_lab(&cropped, &site()).ok().filter(|_| cropped.moves.len() < scene.moves.len()).map(|link| {
        let about =
            format!("A cropped link leaves out the moves that nobody performs. It has {} characters.", thousands(link.len()));
        vec![paragraph("quiet", about), copyable(lab.desk, "Cropped link", link, "")]
    });
    let picture = move || {
        let headline = lab.headline.get_untracked();
        (
            poster(&replay(), &untrack(|| lab.look()), lab.lens.window.get_untracked()),
            format!("{} {}", headline.outcome, headline.cause),
        )
    };
    let texts = vec![
        saver(lab, "Save lab file", "json", move || lab.scene().to_file()),
        saver(lab, "Save log as JSON", "log.json", move || replay().log.to_json()),
        Button::new("Copy log as text", move || lab.desk.copy_text(&replay().explanation(), "Log")).view(),
    ];
    view! {
        {link.ok().map(|link| copyable(lab.desk, "Link", link, "primary"))}
        {warning.map(|warning| paragraph("doubt", warning))}
        {crop}
        <h3>"Picture"</h3>
        {paragraph("quiet", "This tick, with the headline and legend.")}
        {pictures(lab.desk, scene.title.clone(), get(picture))}
        <h3>"File and log"</h3>
        {group("choices", texts)}
    }
    .into_any()
}

/// The hit box table, in the forms that it is imported in.
pub fn rows(lab: Lab) -> AnyView {
    let scene = lab.scene();
    let name = scene.moves.get(lab.action.get_untracked()).map(|action| action.name.clone());
    let all = StoredValue::new(Rows::of(&scene));
    let grid = StoredValue::new(all.read_value().only(name.as_deref()).map(|one| one.to_grid()).unwrap_or_default());
    let buttons = vec![
        Button::new("Copy rows", move || lab.desk.copy_text(&grid.read_value(), "Rows")).class("primary").view(),
        saver(lab, "Save as tab-separated text", "tsv", move || grid.get_value()),
        saver(lab, "Save every move as JSON", "rows.json", move || all.read_value().to_json()),
    ];
    let losses = all.read_value().warnings().join(" ");
    view! {
        {paragraph("quiet", "Imported values and unknown columns come out unchanged. The tab-separated form is inferred from the Ono! editor's source, and has not been tried in it.")}
        {(!losses.is_empty()).then(|| paragraph("doubt", losses))}
        <label class="field code">
            <span>{format!("Rows of {}", name.unwrap_or("no move".into()))}</span>
            <textarea rows="6" readonly wrap="off" prop:value=grid.get_value()></textarea>
        </label>
        {group("choices", buttons)}
    }
    .into_any()
}
