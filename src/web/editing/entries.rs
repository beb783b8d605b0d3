//! Choosing another scene: an example, a saved one, a link or a file.

use leptos::prelude::*;

use super::export::text_blob;
use super::shelf::{self, Saved};
use super::{Document, Editor, Slot, files, session};
use crate::web::ui::*;

fn entry(title: String, detail: String, open: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class="entry" on:click=move |_| open()><b>{title}</b>" "<span>{detail}</span></button> }
        .into_any()
}

/// Each is a title, a description and its scene.
pub fn examples<E: Editor>(editor: E, examples: Vec<(String, String, E::Scene)>) -> AnyView {
    let item = |(title, detail, scene): (String, String, E::Scene)| {
        let open = move || {
            editor.load(scene.clone(), Slot::default());
            session::show_in_address(editor);
            editor.close_dialog();
        };
        view! { <li>{entry(title, detail, open)}</li> }.into_any()
    };
    view! { <ul class="entries">{examples.into_iter().map(item).collect::<Vec<_>>()}</ul> }.into_any()
}

/// A box to paste into, and a button to pick files.
pub fn intake(label: &'static str) -> AnyView {
    let pasted = RwSignal::new(String::new());
    let open = move || files::receive_text(&pasted.get_untracked());
    view! {
        <label class="field note">
            <span>{label}</span>
            <textarea rows="3" spellcheck="false" on:input=move |event| pasted.set(event_target_value(&event))></textarea>
        </label>
        <div class="choices">
            {Button::new("Open pasted text", open).class("primary").enabled(move || !pasted.read().trim().is_empty()).view()}
            <button type="button" data-pick="">"Choose files"</button>
        </div>
    }
    .into_any()
}

pub fn saved<E: Editor>(editor: E) -> AnyView {
    let changes = RwSignal::new(0u32);
    let list = move || {
        changes.track();
        match shelf::list() {
            Err(error) => paragraph("doubt", error.to_string()),
            Ok(saved) if saved.is_empty() => paragraph("quiet", "None yet. A scene is saved here from its first edit."),
            Ok(saved) => view! { <ul class="entries saved">{saved.into_iter().map(|one| saved_entry(editor, one, changes)).collect::<Vec<_>>()}</ul> }.into_any(),
        }
    };
    view! { <h3>"Saved in this browser"</h3>{dynamic(list)} }.into_any()
}

fn saved_entry<E: Editor>(editor: E, Saved { id, text, contents }: Saved<E::Scene>, changes: RwSignal<u32>) -> AnyView {
    let title = contents
        .as_ref()
        .map_or("An unreadable entry", |(_, scene)| if scene.title().is_empty() { "Untitled scene" } else { scene.title() })
        .to_owned();
    let opened = id.clone();
    let button = match contents {
        Some((time, scene)) => {
            let when = String::from(
                js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED),
            );
            entry(title.clone(), format!("{} · {when}", scene.summary()), move || {
                if shelf::read(&opened).is_some_and(|saved| session::resume(editor, saved)) {
                    session::show_in_address(editor);
                    editor.close_dialog();
                }
            })
        }
        None => entry(title.clone(), "It is corrupt, or from a newer Hitlens. Choose it to download it.".into(), move || {
            editor.desk().download(text_blob(&text, "text/plain"), "corrupt-scene.txt".into());
        }),
    };
    // Deleting is the one thing that Undo cannot take back, so it asks twice.
    let (armed, id) = (RwSignal::new(false), StoredValue::new(id));
    let delete = move || {
        shelf::delete::<E::Scene>(&id.read_value());
        editor
            .desk()
            .slots
            .write()
            .iter_mut()
            .filter(|slot| slot.id() == Some(&id.read_value()))
            .for_each(|slot| *slot = Slot::default());
        *changes.write() += 1;
    };
    let remover = move || match armed.get() {
        true => Button::new("Delete for good", delete).class("danger").view(),
        false => Button::new(format!("Delete {title}"), move || armed.set(true)).icon(Icon::CLOSE).class("bare").view(),
    };
    view! { <li>{button}{dynamic(remover)}</li> }.into_any()
}
