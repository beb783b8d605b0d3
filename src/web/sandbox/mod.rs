//! The sandbox: a scene, its controls and its explanation.

mod attacks;
mod commands;
mod dialog;
mod export;
mod gesture;
mod import_figures;
mod imports;
mod inspector;
mod intake;
mod keys;
mod monster_form;
mod notices;
mod open;
mod overview;
mod panel;
mod picker;
mod row;
mod rows;
mod session;
mod share;
mod shelf;
mod spots;
mod stage;
mod state;
mod toolbar;
mod view;

use dialog::Dialog;
use leptos::prelude::*;
use state::Sandbox;

use super::ui::*;

/// Replaces the page's placeholder with the sandbox.
pub fn start() {
    dom::report_panics();
    if let Some(host) = dom::find("[data-island]") {
        dom::take_over(host, app);
    }
}

fn app() -> AnyView {
    let sandbox = Sandbox::new();
    session::start(sandbox);
    intake::listen(sandbox);
    keys::listen(sandbox);
    spots::keep_searching(sandbox);
    vec![
        when(move || sandbox.has_scene.get(), move || workspace(sandbox)),
        when(move || !sandbox.has_scene.get(), move || no_scene(sandbox)),
        dialog::view(sandbox),
    ]
    .into_any()
}

fn workspace(sandbox: Sandbox) -> AnyView {
    group(
        "workspace",
        vec![
            actions(sandbox),
            attacks::bar(sandbox),
            stage::view(sandbox),
            toolbar::view(sandbox),
            panel::summary(sandbox),
            inspector::view(sandbox),
            panel::view(sandbox),
        ],
    )
}

fn actions(sandbox: Sandbox) -> AnyView {
    let opener = move |label, dialog| Button::new(label, move || sandbox.dialog.set(Some(dialog)));
    group(
        "actions",
        vec![
            opener("Examples", Dialog::Examples).view(),
            opener("Open", Dialog::Open).view(),
            Button::new("Undo", move || sandbox.undo())
                .icon(Icon::UNDO)
                .class("bare")
                .enabled(move || sandbox.history.read().can_undo())
                .view(),
            Button::new("Redo", move || sandbox.redo())
                .icon(Icon::REDO)
                .class("bare")
                .enabled(move || sandbox.history.read().can_redo())
                .view(),
            opener("Share", Dialog::Share).icon(Icon::SHARE).class("primary").view(),
        ],
    )
}

/// Shown when the page's own link cannot be read, so that no other scene is taken for it.
fn no_scene(sandbox: Sandbox) -> AnyView {
    let choices = vec![
        Button::new("Open a link, a file or a saved scene", move || sandbox.dialog.set(Some(Dialog::Open)))
            .class("primary")
            .view(),
        Button::new("Start from an example", move || sandbox.dialog.set(Some(Dialog::Examples))).view(),
    ];
    group("blank", vec![when(move || sandbox.dialog.get().is_none(), move || notices::view(sandbox)), group("links", choices)])
}
