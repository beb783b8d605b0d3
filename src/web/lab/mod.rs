//! The move lab's page: a scene over time, its controls and its log.

mod dialogs;
mod fighter;
mod hit_boxes;
mod keys;
mod log;
mod panels;
mod share;
mod stage;
mod tables;
mod timeline;

use leptos::prelude::*;

use self::dialogs::{AssumedDialog, FileDialog, FileDraft, PasteRowsDialog};
use self::hit_boxes::FlagsDialog;
use self::log::{LogPanel, Summary};
use self::panels::{Controls, MoveChoice};
use self::share::{ExportRowsDialog, ShareDialog};
use self::stage::Stage;
use self::timeline::Timeline;
use super::editing::*;
use super::ui::*;
use crate::common::Keyword;
use crate::editor::Editor;
use crate::editor::lab::{Panel, examples};
use crate::lab::{Preset, Replay};

type Lab = EditorHandle<Replay>;

/// Replaces the page's placeholder with the lab.
pub fn start() {
    dom::take_over(|_| App());
}

#[component]
fn App() -> impl IntoView {
    let (editor, draft) = (Lab::provide(), StoredValue::new(None::<FileDraft>));
    let panel = address::param("panel").and_then(|panel| Panel::from_keyword(&panel).ok());
    editor.update(|editor| editor.tools.panel = panel.unwrap_or_default());
    editor.keep_param("panel", "defender", |tools| tools.panel.keyword().into());
    intake::listen(editor, async |_| {});
    let flags_of = Memo::new(move |_| match editor.dialog.get() {
        Some(Dialog::Flags(id)) => Some(id),
        _ => None,
    });
    let dialogs = move || {
        view! {
            <DialogBody of=Dialog::Examples>
                <Examples editor examples=examples() />
            </DialogBody>
            <DialogBody of=Dialog::Open>
                <OpenDialog
                    editor
                    label="Paste a link, a lab file or hit box rows"
                    about="Street Fighter IV rows can be copied from the Ono! editor's grid, or \
                    come from sf4tools' JSON or a spreadsheet. You can also drop or paste them on any page."
                />
            </DialogBody>
            <DialogBody of=Dialog::Share>
                <ShareDialog />
            </DialogBody>
            <DialogBody of=Dialog::ExportRows>
                <ExportRowsDialog />
            </DialogBody>
            <DialogBody of=Dialog::PasteRows>
                <PasteRowsDialog />
            </DialogBody>
            <DialogBody of=Dialog::SceneFile>
                <FileDialog draft />
            </DialogBody>
            <DialogBody of=Dialog::Assumed>
                <AssumedDialog />
            </DialogBody>
            <DialogBody of=Dialog::Keys>
                <KeyList
                    note="Single keys work unless the focus is in the controls under the timeline."
                    keys=keys::list()
                />
            </DialogBody>
            <ShowLet some=flags_of let:id>
                <FlagsDialog id />
            </ShowLet>
        }
    };
    let preset = Memo::new_with_compare(
        move |_| {
            editor.settled.track();
            editor.peek(Editor::preset)
        },
        |a, b| a.copied().flatten().map(Preset::title) != b.copied().flatten().map(Preset::title),
    );
    view! {
        <Shell editor on_key=keys::handle dialogs>
            <Actions editor />
            <div class="lesson">
                <ShowLet some=preset let:preset>
                    <Sides preset />
                </ShowLet>
                <MoveChoice />
            </div>
            <div class="bench">
                <Stage />
                <Timeline />
                <Controls />
            </div>
            <div class="side">
                <Summary />
                <LogPanel />
            </div>
        </Shell>
    }
}

/// An example's Before and After.
#[component]
fn Sides(
    /// The example that the scene came from.
    preset: &'static Preset,
) -> impl IntoView {
    let editor = Lab::get();
    let buttons = ["Before", "After"].into_iter().zip(preset.sides()).map(|(when, side)| {
        view! {
            <Button
                label=format!("{when}: {}", side.label)
                pressed=move || side.holds_in(&editor.settled.get().scene)
                on_click=move || editor.update(|editor| editor.choose_side(preset, side))
            />
        }
    });
    view! {
        <div class="segmented" role="group" aria-label="Before and after">
            {buttons.collect_view()}
        </div>
    }
}
