//! The sandbox: a scene, its controls and its explanation.

mod attacks;
mod commands;
mod dialog;
mod document;
mod gesture;
mod import_figures;
mod imports;
mod inspector;
mod intake;
mod keys;
mod monster_form;
mod open;
mod overview;
mod panel;
mod picker;
mod row;
mod rows;
mod share;
mod spots;
mod stage;
mod state;
mod toolbar;
mod view;

use dialog::Dialog;
use leptos::prelude::*;
use state::Sandbox;

use super::editing::{frame, session};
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
    sandbox.keep_view();
    intake::listen(sandbox);
    keys::listen(sandbox);
    spots::keep_searching(sandbox);
    vec![
        when(move || sandbox.desk.has_scene.get(), move || workspace(sandbox)),
        when(move || !sandbox.desk.has_scene.get(), move || frame::no_scene(sandbox.desk, sandbox.dialog)),
        frame::dialog(sandbox.desk, sandbox.dialog, move |dialog| dialog.body(sandbox)),
    ]
    .into_any()
}

fn workspace(sandbox: Sandbox) -> AnyView {
    group(
        "workspace",
        vec![
            frame::actions(sandbox.dialog, sandbox.history, move |back| if back { sandbox.undo() } else { sandbox.redo() }),
            attacks::bar(sandbox),
            stage::view(sandbox),
            toolbar::view(sandbox),
            panel::summary(sandbox),
            inspector::view(sandbox),
            panel::view(sandbox),
        ],
    )
}
