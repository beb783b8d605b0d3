//! Choosing another scene: an example, a saved one, a link or a file.

use leptos::prelude::*;

use super::export::text_blob;
use super::session::{self, Slot};
use super::shelf::{self, Saved};
use super::{Sandbox, intake};
use crate::scenario::presets::presets;
use crate::text::counted;
use crate::web::ui::*;
use crate::{Scenario, words};

fn entry(title: String, detail: String, open: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class="entry" on:click=move |_| open()><b>{title}</b>" "<span>{detail}</span></button> }
        .into_any()
}

pub fn examples(sandbox: Sandbox) -> AnyView {
    let first = &presets()[0].scenario;
    let floors = first.terrain.iter().copied().filter(|piece| piece.is_floor()).collect();
    let blank = Scenario { terrain: floors, ..Scenario::new(first.attack.clone()) };
    let item = |title: &str, detail: &str, scenario: Scenario| {
        let open = move || {
            sandbox.load(scenario.clone(), Slot::default());
            session::show_in_address(sandbox);
            sandbox.dialog.set(None);
        };
        view! { <li>{entry(title.into(), detail.into(), open)}</li> }.into_any()
    };
    let mut items = vec![item("Empty scene", "A floor and the player, to build on.", blank)];
    items.extend(presets().iter().map(|preset| item(&preset.scenario.title, &preset.scenario.note, preset.scenario.clone())));
    view! { <ul class="entries">{items}</ul> }.into_any()
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let (pasted, changes) = (RwSignal::new(String::new()), RwSignal::new(0u32));
    let open = move || intake::receive_text(sandbox, pasted.get_untracked());
    let saved = move || {
        changes.track();
        match shelf::list() {
            Err(error) => paragraph("doubt", error.to_string()),
            Ok(saved) if saved.is_empty() => paragraph("quiet", "None yet. A scene is saved here from its first edit."),
            Ok(saved) => view! { <ul class="entries saved">{saved.into_iter().map(|one| saved_entry(sandbox, one, changes)).collect::<Vec<_>>()}</ul> }.into_any(),
        }
    };
    view! {
        <label class="field note">
            <span>"Paste a link, a scenario or a game export"</span>
            <textarea rows="3" spellcheck="false" on:input=move |event| pasted.set(event_target_value(&event))></textarea>
        </label>
        <div class="choices">
            {Button::new("Open pasted text", open).class("primary").enabled(move || !pasted.read().trim().is_empty()).view()}
            <button type="button" data-pick="">"Choose files"</button>
        </div>
        {paragraph("quiet", "You can also drop or paste files on any page: scenarios, or XML and JSON exports of maps, monsters, skills and weapons from HaRepacker. Nothing is uploaded.")}
        <h3>"Saved in this browser"</h3>
        {dynamic(saved)}
    }
    .into_any()
}

fn saved_entry(sandbox: Sandbox, Saved { id, text, contents }: Saved, changes: RwSignal<u32>) -> AnyView {
    let title = contents
        .as_ref()
        .map_or("An unreadable entry", |(_, scenario)| if scenario.title.is_empty() { "Untitled scene" } else { &scenario.title })
        .to_owned();
    let opened = id.clone();
    let button = match contents {
        Some((time, scenario)) => {
            let when = String::from(
                js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED),
            );
            let attack = scenario.loadout().map(|loadout| words::attack_title(&loadout)).unwrap_or_default();
            entry(title.clone(), format!("{attack} · {} · {when}", counted(scenario.monsters.len(), "monster")), move || {
                if shelf::read(&opened).is_some_and(|saved| sandbox.resume(saved)) {
                    session::show_in_address(sandbox);
                    sandbox.dialog.set(None);
                }
            })
        }
        None => entry(title.clone(), "It is corrupt, or from a newer Hitlens. Choose it to download it.".into(), move || {
            sandbox.download(text_blob(&text, "text/plain"), "corrupt-scene.txt".into());
        }),
    };
    // Deleting is the one thing that Undo cannot take back, so it asks twice.
    let (armed, id) = (RwSignal::new(false), StoredValue::new(id));
    let delete = move || {
        shelf::delete(&id.read_value());
        sandbox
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
