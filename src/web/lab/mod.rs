//! The move lab: a scene over time, its controls and its log.

mod binding;
mod dialog;
mod fighter;
mod gesture;
mod hit_boxes;
mod intake;
mod keys;
mod log;
mod panels;
mod share;
mod stage;
mod state;
mod tables;
mod timeline;

use dialog::Dialog;
use leptos::prelude::*;
use state::Lab;

use super::editing::{frame, session};
use super::ui::*;
use crate::lab::presets;

/// Replaces the page's placeholder with the lab.
pub fn start() {
    dom::report_panics();
    if let Some(host) = dom::find("[data-island]") {
        dom::take_over(host, app);
    }
}

fn app() -> AnyView {
    let lab = Lab::new();
    session::start(lab);
    intake::listen(lab);
    keys::listen(lab);
    timeline::keep_playing(lab);
    vec![
        when(move || lab.desk.has_scene.get(), move || workspace(lab)),
        when(move || !lab.desk.has_scene.get(), move || frame::no_scene(lab.desk, lab.dialog)),
        frame::dialog(lab.desk, lab.dialog, move |dialog| dialog.body(lab)),
    ]
    .into_any()
}

fn workspace(lab: Lab) -> AnyView {
    let parts = vec![
        frame::actions(lab.dialog, lab.history, move |back| lab.travel(back)),
        group("lesson", vec![sides(lab), panels::move_choice(lab)]),
        group("bench", vec![stage::view(lab), timeline::view(lab), panels::view(lab)]),
        group("side", vec![log::summary(lab), log::view(lab)]),
    ];
    group("workspace", parts)
}

/// An example's before and after. It goes by the title, so that it outlasts edits and travels in links.
fn sides(lab: Lab) -> AnyView {
    let preset = Memo::new(move |_| presets().iter().position(|preset| preset.scene.title == lab.settled.read().scene.title));
    dynamic(move || {
        let Some(preset) = preset.get().map(|index| &presets()[index]) else { return ().into_any() };
        let buttons = ["Before", "After"].into_iter().zip(&preset.sides).map(|(when, side)| {
            let choose = move || {
                if lab.report(lab.apply(side.applied_to(&lab.scene()), None)) {
                    lab.go_to(lab.headline.get_untracked().tick);
                }
            };
            let is_chosen =
                move || lab.settled.with(|replay| side.applied_to(&replay.scene).is_ok_and(|scene| scene == replay.scene));
            Button::new(format!("{when}: {}", side.label), choose).pressed(is_chosen).view()
        });
        view! { <div class="segmented" role="group" aria-label="Before and after">{buttons.collect::<Vec<_>>()}</div> }.into_any()
    })
}
