//! The lab's page as a whole, and its dialogs.

use leptos::prelude::*;

use super::dialogs::{AssumedDialog, FileDialog, FileDraft, PasteRowsDialog};
use super::hit_boxes::FlagsDialog;
use super::log::{LogPanel, Summary};
use super::move_table::{CompareDialog, TableState};
use super::moves::NewMoveDialog;
use super::panels::{Controls, MoveChoice};
use super::settings::Lab;
use super::share::{ExportRowsDialog, ShareDialog};
use super::stage::Stage;
use super::timeline::Timeline;
use super::versions::Versions;
use super::ways_in::{self, WaysIn};
use super::{keys, sent_view};
use crate::editor::Editor;
use crate::editor::lab::examples;
use crate::web::editing::*;
use crate::web::ui::*;

/// The whole lab.
#[component]
pub fn App(
    /// It is in a frame on another site, where it is only read.
    is_framed: bool,
) -> impl IntoView {
    if is_framed && address::fragment().is_none_or(|payload| payload.is_empty()) {
        let none = "This frame has no scene. Share, in the move lab, gives the code for one.";
        return view! {
            <div class="blank">
                <p role="alert">{none}</p>
            </div>
        }
        .into_any();
    }
    let editor = Lab::provide();
    provide_context(StoredValue::new(None::<FileDraft>));
    TableState::provide(editor);
    sent_view::follow(editor);
    if !is_framed {
        intake::listen(editor, async |_| {}, async |_| {});
        ways_in::follow_address(editor);
    }
    let in_full = move || {
        dom::href(&format!(
            "lab/{}#{}",
            location().search().unwrap_or_default(),
            address::fragment().unwrap_or_default()
        ))
    };
    view! {
        <Shell editor on_key=keys::handle dialogs=Dialogs>
            <Show when=move || is_framed fallback=move || view! { <Actions editor /> }>
                <div class="actions">
                    <a class="button" target="_blank" href=in_full>
                        "Open in Hitlens"
                    </a>
                </div>
            </Show>
            <div class="lesson">
                <Versions />
            </div>
            <div class="bench">
                <Stage />
                <Timeline />
            </div>
            <div class="side">
                <WaysIn />
                <MoveChoice />
                <Summary />
                <Controls />
                <LogPanel />
            </div>
        </Shell>
    }
    .into_any()
}

#[component]
fn Dialogs() -> impl IntoView {
    let editor = Lab::get();
    let draft = expect_context::<StoredValue<Option<FileDraft>>>();
    let flags_of = Memo::new(move |_| match editor.dialog.get() {
        Some(Dialog::Flags(id)) => Some(id),
        _ => None,
    });
    view! {
        <DialogBody of=Dialog::Examples>
            <div class="choices">
                <Button
                    label="New scene"
                    class="primary"
                    on_click=move || editor.finish(Editor::new_scene)
                />
            </div>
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
        <DialogBody of=Dialog::NewMove>
            <NewMoveDialog />
        </DialogBody>
        <DialogBody of=Dialog::ExportRows>
            <ExportRowsDialog />
        </DialogBody>
        <DialogBody of=Dialog::PasteRows>
            <PasteRowsDialog />
        </DialogBody>
        <DialogBody of=Dialog::CompareRows>
            <CompareDialog />
        </DialogBody>
        <DialogBody of=Dialog::SceneFile>
            <FileDialog draft />
        </DialogBody>
        <DialogBody of=Dialog::Assumed>
            <AssumedDialog />
        </DialogBody>
        <DialogBody of=Dialog::Keys>
            <KeyList note="Single keys work unless the focus is in a panel." keys=keys::list() />
        </DialogBody>
        <ShowLet some=flags_of let:id>
            <FlagsDialog id />
        </ShowLet>
    }
}
