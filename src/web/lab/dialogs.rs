//! The lab's own dialogs for bringing text in, and its list of assumptions.

use leptos::prelude::*;

use super::settings::Lab;
use crate::web::ui::*;

/// Text that was typed in the Scene file dialog. Closing the dialog by mistake must not lose it, so
/// it waits until it is applied or discarded.
#[derive(Clone)]
pub struct FileDraft {
    /// The file that it started as.
    original: String,
    typed: String,
}

/// The body of the Scene file dialog.
#[component]
pub fn FileDialog(
    /// Where unapplied text is kept.
    draft: StoredValue<Option<FileDraft>>,
) -> impl IntoView {
    let editor = Lab::get();
    let current = StoredValue::new(editor.peek(|editor| editor.scene().to_file()));
    let waiting = draft.get_value().filter(|draft| draft.typed != draft.original);
    let is_stale = waiting.as_ref().is_some_and(|draft| draft.original != current.get_value());
    let text = RwSignal::new(waiting.map_or(current.get_value(), |draft| draft.typed));
    let problem = RwSignal::new(String::new());
    let write = move |typed: String| {
        draft.set_value(Some(FileDraft { original: current.get_value(), typed: typed.clone() }));
        text.set(typed);
    };
    let apply = move || match editor.update(|editor| editor.replace_with_file(&text.read())) {
        Ok(()) => {
            draft.set_value(None);
            editor.close();
        }
        Err(error) => problem.set(format!("Not applied. {error}.")),
    };
    let is_unchanged = move || *text.read() == *current.read_value();
    let bones = editor
        .peek(|editor| editor.scene().fighters[editor.tools.fighter].body.bone_names().join(", "));
    let control = Control::new(move || text.get(), write);
    let discard = move || write(current.get_value());
    view! {
        <TextArea label="The scene, as its file" is_code=true rows=18 control />
        <Paragraph class="doubt" is_alert=true text=problem />
        <Show when=move || is_stale && !is_unchanged()>
            <p class="doubt">
                "This is your unapplied text, from before the scene last changed. Applying it \
                 replaces the scene."
            </p>
        </Show>
        <div class="choices">
            <Button label="Apply" class="primary" on_click=apply />
            <Button label="Discard changes" disabled=is_unchanged on_click=discard />
        </div>
        <p class="quiet">
            "Lengths are whole thousandths of a unit, with y up. A pose's keyframe gives a bone's \
             change of x, y, angle (degrees, anticlockwise) and size (percent). Bones: " {bones}"."
        </p>
    }
}

/// The body of the Paste rows dialog.
#[component]
pub fn PasteRowsDialog() -> impl IntoView {
    let editor = Lab::get();
    let pasted = RwSignal::new(String::new());
    let problem = RwSignal::new(String::new());
    let paste = move |replace| {
        editor.finish(|editor| {
            let outcome = editor.paste_rows(&pasted.read(), replace);
            outcome.map_err(|error| problem.set(format!("Not pasted. {error}."))).is_ok()
        })
    };
    let is_empty = move || pasted.read().trim().is_empty();
    let label = "Rows from the Ono! editor's grid, a spreadsheet or sf4tools' JSON";
    view! {
        <TextArea label is_code=true rows=6 control=pasted />
        <Paragraph class="doubt" is_alert=true text=problem />
        <div class="choices">
            <Button
                label="Replace this move's rows"
                class="primary"
                disabled=is_empty
                on_click=move || paste(true)
            />
            <Button label="Add to this move" disabled=is_empty on_click=move || paste(false) />
        </div>
        <p class="quiet">
            "The rest of the scene stays as it is. To start a new scene from rows, use Open."
        </p>
    }
}

/// The body of the dialog of assumptions. The list is the manual's own, so that the two cannot
/// differ.
#[component]
pub fn AssumedDialog() -> impl IntoView {
    let manual = include_str!("../../../docs/lab-assumptions.md");
    let lines = manual.lines().filter_map(|line| line.strip_prefix("- "));
    let caveats = Lab::get().peek(|editor| editor.settled.caveats());
    let caveats = caveats.into_iter().map(|one| view! { <p class="doubt">{one.sentence()}</p> });
    view! {
        {caveats.collect_view()}
        <h3>"In every scene"</h3>
        <p class="quiet">
            "No source settles these rules, so Hitlens chose them. Your game may differ."
        </p>
        <ul class="assumptions" tabindex="0" aria-label="Assumptions">
            {lines.map(|line| view! { <li>{line.replace('`', "")}</li> }).collect_view()}
        </ul>
    }
}
