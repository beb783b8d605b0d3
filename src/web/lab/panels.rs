//! The controls under the timeline, one panel at a time.

use leptos::prelude::*;
use strum::VariantArray;

use super::Lab;
use super::fighter::FighterPanel;
use super::hit_boxes::HitBoxPanel;
use super::tables::{AttackPanel, LayerPanel, WallPanel};
use crate::common::Keyword;
use crate::editor::lab::{Field, MoveField, Panel};
use crate::editor::{Editor, Entry};
use crate::lab::scene::{Judge, Search};
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// The panels and their tabs.
#[component]
pub fn Controls() -> impl IntoView {
    let editor = Lab::get();
    let open = editor.watch(|editor| editor.tools.panel);
    let on_open = move |panel| editor.update(|editor| editor.tools.panel = panel);
    view! {
        <section class="controls" aria-label="Controls">
            <div class="tabs" role="group" aria-label="What to edit">
                <Tabs open name=Panel::name on_open />
                <Button label="Scene file…" on_click=editor.opens(Dialog::SceneFile) />
            </div>
            <div class="form">
                <Show when=move || open.get() == Panel::Defender>
                    <FighterPanel />
                </Show>
                <Show when=move || open.get() == Panel::Move>
                    <MovePanel />
                </Show>
                <Show when=move || open.get() == Panel::Boxes>
                    <HitBoxPanel />
                </Show>
                <Show when=move || open.get() == Panel::Attacks>
                    <AttackPanel />
                </Show>
                <Show when=move || open.get() == Panel::Layers>
                    <LayerPanel />
                </Show>
                <Show when=move || open.get() == Panel::Walls>
                    <WallPanel />
                </Show>
                <Show when=move || open.get() == Panel::Latency>
                    <LatencyPanel />
                </Show>
            </div>
        </section>
    }
}

/// The move that the panels edit, if there are several.
#[component]
pub fn MoveChoice() -> impl IntoView {
    let editor = Lab::get();
    let choices =
        editor.watch_scene(|scene| Choice::numbered(scene.moves.iter().map(|one| &one.name)));
    let chosen = editor.watch(|editor| editor.tools.action.to_string());
    let choose =
        move |index: String| editor.update(|editor| editor.choose_move(index.parse().unwrap_or(0)));
    view! {
        <Show when=move || { choices.read().len() > 1 }>
            <SelectField label="Move" control=Control::new(move || chosen.get(), choose) choices />
        </Show>
    }
}

#[component]
fn MovePanel() -> impl IntoView {
    let editor = Lab::get();
    let action = editor
        .watch(|editor| Some(editor.tools.action).filter(|_| !editor.scene().moves.is_empty()));
    let fields = move |action: usize| {
        let control = move |field| editor.control(Field::Move(action, field));
        let search = control(MoveField::Search);
        view! {
            <div class="fields">
                <SelectField label="Search" control=search choices=Search::choices() />
                <Show when=move || search.text() == Search::Hitscan.keyword()>
                    <InputField label="Range" control=control(MoveField::Range) />
                </Show>
                <InputField label="Speed, %" control=control(MoveField::Speed) />
                <InputField label="Frames" hint="auto" control=control(MoveField::Frames) />
                <InputField label="Targets" hint="any" control=control(MoveField::Targets) />
                <Checkbox label="Wall check" control=control(MoveField::WallCheck) />
                <Checkbox label="Hit once" control=control(MoveField::HitOnce) />
            </div>
        }
    };
    view! {
        <For each=move || action.get() key=|action| *action children=fields />
        <Show when=move || action.get().is_none()>
            <p class="quiet">"The scene has no move yet. Add a hit box to make one."</p>
        </Show>
        <div class="fields">
            <InputField label="Scene title" class="text" control=editor.control(Field::Title) />
            <InputField label="Scene ticks" hint="auto" control=editor.control(Field::Ticks) />
        </div>
        <p class="quiet">"Poses, paths, hurt boxes and the note are edited in the scene file."</p>
    }
}

#[component]
fn LatencyPanel() -> impl IntoView {
    let editor = Lab::get();
    let chosen = editor.control(Field::Judge);
    let button = move |&judge: &Judge| {
        let outcome = move || {
            let log = editor.settled.get().judged_by(judge);
            log.map_or("Too much to work out.".into(), |log| log.outcome())
        };
        let choose = move |_| {
            chosen.set(judge.keyword().into(), Entry::Chosen);
            editor.update(Editor::go_to_headline);
        };
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.text() == judge.keyword()).to_string()
                on:click=choose
            >
                <b>{judge.name()}</b>
                " "
                <span>{outcome}</span>
            </button>
        }
    };
    let latency = editor.control(Field::Latency);
    let limit = editor.control(Field::RewindLimit);
    view! {
        <div class="fields">
            <InputField label="Latency, ticks" class="number wider" control=latency />
            <InputField label="Rewind limit" class="number wider" hint="none" control=limit />
            <p class="quiet">
                "Latency is how much older the attacker's picture of the defender is than the \
                 server's. A tick is 16.7 ms."
            </p>
        </div>
        <div class="steps">{Judge::VARIANTS.iter().map(button).collect_view()}</div>
    }
}
