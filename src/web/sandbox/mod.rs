//! The sandbox's page: a scene, its controls and its explanation.

mod attacks;
mod backdrop;
mod import_figures;
mod imports;
mod inspector;
mod keys;
mod monster_form;
mod panel;
mod picker;
mod picture;
mod rows;
mod screenshot;
mod share;
mod spots;
mod stage;
mod story;
mod toolbar;
mod walking_note;
mod walking_spots;

use leptos::prelude::*;

use self::attacks::AttackBar;
use self::imports::{ExportReader, ImportsDialog};
use self::inspector::Inspector;
use self::panel::{Explanation, Summary};
use self::picker::Picker;
use self::screenshot::{Decoding, ScreenshotFlow};
use self::share::ShareDialog;
use self::spots::FoundSpots;
use self::stage::Stage;
use self::toolbar::Toolbar;
use super::editing::*;
use super::ui::{address, player};
use crate::common::Keyword;
use crate::editor::Editor;
use crate::editor::sandbox::rows::FEW;
use crate::editor::sandbox::{Panel, examples};
use crate::interaction::params::read_word;
use crate::maple::{Answer, Scenario};

type Sandbox = EditorHandle<Answer>;

/// The whole sandbox.
#[component]
pub fn App() -> impl IntoView {
    let editor = Sandbox::provide();
    let reader = ExportReader::default();
    keep_tools_in_address(editor);
    provide_context(FoundSpots::default());
    provide_context(reader);
    let decoding = Decoding::default();
    provide_context(decoding);
    let read_exports = async move |files: Vec<_>| {
        if !files.is_empty() {
            reader.read(editor, files).await;
        }
    };
    intake::listen(editor, read_exports, async move |file| decoding.read(editor, file).await);
    let is_in_flow = editor.watch(|editor| editor.question().is_some());
    let page = view! {
        <Shell editor on_key=keys::handle dialogs=Dialogs>
            <Show when=move || is_in_flow.get() fallback=Workspace>
                <ScreenshotFlow />
            </Show>
        </Shell>
    };
    screenshot::follow_address(editor);
    page
}

#[component]
fn Workspace() -> impl IntoView {
    let editor = Sandbox::get();
    let is_read_only = editor.watch(Editor::is_read_only);
    let is_editing = move || !is_read_only.get();
    view! {
        <Actions editor />
        <Show when=is_editing>
            <AttackBar />
        </Show>
        <Stage />
        <Show when=is_editing>
            <Toolbar />
        </Show>
        <Summary />
        <Show when=is_editing>
            <Inspector />
        </Show>
        <Explanation />
    }
}

#[component]
fn Dialogs() -> impl IntoView {
    let editor = Sandbox::get();
    let picking = Memo::new(move |_| {
        if let Some(Dialog::Picker(purpose)) = editor.dialog.get() { Some(purpose) } else { None }
    });
    view! {
        <DialogBody of=Dialog::Examples>
            <Examples editor examples=own_examples() />
        </DialogBody>
        <DialogBody of=Dialog::Open>
            <OpenDialog
                editor
                label="Paste a link, a scenario or a game export"
                about="You can also drop or paste files on any page: screenshots, scenarios, or XML and \
                JSON exports of maps, monsters, skills and weapons from HaRepacker."
            />
            <imports::KeptExports />
        </DialogBody>
        <DialogBody of=Dialog::Share>
            <ShareDialog />
        </DialogBody>
        <DialogBody of=Dialog::SideBySide>
            <story::SideBySide />
        </DialogBody>
        <DialogBody of=Dialog::Imports>
            <ImportsDialog />
        </DialogBody>
        <DialogBody of=Dialog::Keys>
            <KeyList
                note="Single keys work while the canvas, a tool or a row has the focus."
                keys=keys::list()
            />
        </DialogBody>
        <ShowLet some=picking let:purpose>
            <DialogBody of=Dialog::Picker(purpose)>
                <Picker purpose />
            </DialogBody>
        </ShowLet>
    }
}

/// The examples, of which the empty one starts from the player's character and rules.
fn own_examples() -> Vec<(String, String, Scenario)> {
    let settings = player::settings();
    examples(&settings.character, settings.rules)
}

/// The names of these parameters are permanent.
fn keep_tools_in_address(editor: Sandbox) {
    // A reader gets the simple picture and an editor the full one, unless the address says which.
    let is_read_only = editor.watch(Editor::is_read_only);
    let mut detail = address::read("detail", |text| read_word(text, &["simple", "full"]));
    Effect::new(move || {
        let is_read_only = is_read_only.get();
        let asked = detail.take();
        editor.update(|editor| {
            editor.tools.is_simple = asked.map_or(is_read_only, |detail| detail == "simple");
            editor.tools.lists_only_in_reach |= is_read_only && editor.scene().monsters.len() > FEW;
        });
    });
    editor.keep_param("detail", "", |editor| {
        match (editor.tools.is_simple, editor.is_read_only()) {
            (true, false) => "simple".into(),
            (false, true) => "full".into(),
            _ => String::new(),
        }
    });
    editor.keep_param("step", "4", |editor| (editor.tools.step as usize + 1).to_string());
    // Why is the default, except in a scene that compares attacks.
    editor.keep_param("panel", "", |editor| match editor.tools.panel {
        Panel::Why if editor.scene().compare.is_empty() => String::new(),
        panel => panel.keyword().into(),
    });
    editor.keep_param("overlay", "", |editor| address::switch_text(editor.tools.shows_other_rules));
    editor.keep_param("zone", "", |editor| address::switch_text(editor.tools.shows_zone));
    editor.keep_param("near", "", |editor| address::switch_text(editor.tools.lists_only_in_reach));
}
