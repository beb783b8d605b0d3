use leptos::prelude::*;

use super::hit_boxes::Row;
use super::{Lab, intake, keys, share};
use crate::lab::{Scene, presets};
use crate::web::editing::frame::Dialogs;
use crate::web::editing::{Editor, entries};
use crate::web::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Examples,
    Open,
    Share,
    Rows,
    PasteRows,
    File,
    Flags(Row),
    Assumed,
    Keys,
}

impl Dialogs for Dialog {
    const EXAMPLES: Self = Self::Examples;
    const OPEN: Self = Self::Open;
    const SHARE: Self = Self::Share;

    fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::Open => "Open",
            Self::Share => "Share",
            Self::Rows => "Export rows",
            Self::PasteRows => "Paste rows",
            Self::File => "Scene file",
            Self::Flags(_) => "Flags",
            Self::Assumed => "What is assumed",
            Self::Keys => "Keys",
        }
    }
}

impl Dialog {
    pub fn body(self, lab: Lab) -> AnyView {
        match self {
            Self::Examples => entries::examples(lab, presets().iter().map(|preset| (preset.scene.title.clone(), preset.scene.note.clone(), preset.before())).collect()),
            Self::Open => vec![
                entries::intake("Paste a link, a lab file or hit box rows"),
                paragraph("quiet", "Street Fighter IV rows can be copied from the Ono! editor's grid, or be a JSON dump. You can also drop or paste them on any page. Nothing is uploaded."),
                entries::saved(lab),
            ]
            .into_any(),
            Self::Share => share::view(lab),
            Self::Rows => share::rows(lab),
            Self::PasteRows => intake::paste_rows(lab),
            Self::File => file(lab),
            Self::Flags(row) => row.flags(lab),
            Self::Assumed => assumed(lab),
            Self::Keys => keys::help(),
        }
    }
}

/// Why what was typed in a dialog was refused, if it was.
pub fn complaint(problem: RwSignal<String>) -> AnyView {
    when(
        move || !problem.read().is_empty(),
        move || view! { <p class="doubt" role="alert">{live_text(move || problem.get())}</p> }.into_any(),
    )
}

fn file(lab: Lab) -> AnyView {
    let (current, problem) = (lab.scene().to_file(), RwSignal::new(String::new()));
    // Closing the dialog by mistake must not lose what was typed, so a draft waits until it is applied or discarded.
    let (over, draft) = lab.draft.get_value().filter(|(over, typed)| over != typed).unzip();
    let is_stale = over.is_some_and(|over| over != current);
    let (text, current) = (RwSignal::new(draft.unwrap_or(current.clone())), StoredValue::new(current));
    let write = move |typed: String| {
        lab.draft.set_value(Some((current.get_value(), typed.clone())));
        text.set(typed);
    };
    let apply = move || match lab.apply(Scene::from_file(text.get_untracked().as_bytes()), None) {
        Ok(()) => {
            lab.draft.set_value(None);
            lab.follow_scene();
            lab.close_dialog();
        }
        Err(error) => problem.set(format!("Not applied. {error}.")),
    };
    let bones = lab.scene().fighters[lab.fighter.get_untracked()].body.bone_names().join(", ");
    let buttons = vec![
        Button::new("Apply", apply).class("primary").view(),
        Button::new("Discard changes", move || write(current.get_value()))
            .enabled(move || *text.read() != *current.read_value())
            .view(),
    ];
    view! {
        <label class="field code">
            <span>"The scene, as its file"</span>
            <textarea rows="18" spellcheck="false" wrap="off" prop:value=move || text.get() on:input=move |event| write(event_target_value(&event))></textarea>
        </label>
        {complaint(problem)}
        {when(move || is_stale && *text.read() != *current.read_value(), || paragraph("doubt", "This is your unapplied text, from before the scene last changed. Applying it replaces the scene."))}
        {group("choices", buttons)}
        {paragraph("quiet", format!("Lengths are whole thousandths of a unit, with y up. A pose's keyframe gives a bone's change of x, y, angle (degrees, anticlockwise) and size (percent). Bones: {bones}."))}
    }
    .into_any()
}

/// The list is the manual's own, so that the two cannot differ.
fn assumed(lab: Lab) -> AnyView {
    let section = include_str!("../../../docs/lab-assumptions.md").lines().filter_map(|line| line.strip_prefix("- "));
    let items: Vec<_> = section.map(|line| view! { <li>{line.replace('`', "")}</li> }.into_any()).collect();
    let caveats: Vec<_> = lab.settled.get_untracked().caveats().into_iter().map(|(_, text)| paragraph("doubt", text)).collect();
    view! {
        {caveats}
        <h3>"In every scene"</h3>
        {paragraph("quiet", "No source settles these, so Hitlens chose. None has been checked against a game.")}
        <ul class="assumptions" tabindex="0" aria-label="Assumptions">{items}</ul>
    }
    .into_any()
}
