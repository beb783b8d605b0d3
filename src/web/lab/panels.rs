//! The controls: three tabs, which show one panel at a time.

use leptos::prelude::*;
use strum::VariantArray;

use super::body::BodyPanel;
use super::check::CheckPanel;
use super::fighter::FighterPanel;
use super::hit_boxes::HitBoxPanel;
use super::move_table::MoveTablePanel;
use super::moves::MovePanel;
use super::settings::Lab;
use super::tables::{AttackPanel, LayerPanel, WallPanel};
use super::window::WindowPanel;
use crate::editor::Editor;
use crate::editor::lab::{Edit, Field, Panel, Setting, Tab};
use crate::lab::scene::Judge;
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// The panels and their tabs.
#[component]
pub fn Controls() -> impl IntoView {
    let editor = Lab::get();
    let open = editor.watch(|editor| editor.tools.panel);
    let tab = Memo::new(move |_| open.get().tab());
    let has_many_moves = editor.watch_scene(|scene| scene.moves.len() > 1);
    let show = move |panel| editor.update(|editor| editor.open_panel(panel));
    let scene = editor.watch(|editor| editor.scene_number());
    Effect::new(move || {
        scene.track();
        if matches!(open.get(), Panel::Window | Panel::Check | Panel::Moves) {
            dom::raise_soon(".controls .tabs");
        }
    });
    let button = move |&panel: &Panel| {
        let pressed = move || open.get() == panel;
        view! { <Button label=panel.name() class="small" pressed on_click=move || show(panel) /> }
    };
    view! {
        <section
            class="controls"
            class:charting=move || matches!(open.get(), Panel::Window | Panel::Check)
            class:listing=move || open.get() == Panel::Moves
            aria-label="Controls"
        >
            <div class="tabs" role="group" aria-label="What to do">
                <Tabs open=tab name=Tab::name on_open=move |tab: Tab| show(tab.panels()[0]) />
                <Button
                    label=Panel::Check.name()
                    class="small"
                    pressed=move || open.get() == Panel::Check
                    on_click=move || show(Panel::Check)
                />
            </div>
            <div class="panels" role="group" aria-label="Panels">
                {move || tab.get().panels().iter().map(button).collect_view()}
                <div class="aside">
                    <Show when=move || tab.get() == Tab::SetUp>{button(&Panel::Body)}</Show>
                    <Show when=move || {
                        tab.get() == Tab::Build && has_many_moves.get()
                    }>{button(&Panel::Moves)}</Show>
                    <Button
                        label="Scene file…"
                        class="small"
                        on_click=editor.opens(Dialog::SceneFile)
                    />
                </div>
            </div>
            <div class="form">
                <OpenPanel />
            </div>
        </section>
    }
}

#[component]
fn OpenPanel() -> impl IntoView {
    let open = Lab::get().watch(|editor| editor.tools.panel);
    move || match open.get() {
        Panel::Defender => view! { <FighterPanel /> }.into_any(),
        Panel::Body => view! { <BodyPanel /> }.into_any(),
        Panel::Moves => view! { <MoveTablePanel /> }.into_any(),
        Panel::Move => view! { <MovePanel /> }.into_any(),
        Panel::Window => view! { <WindowPanel /> }.into_any(),
        Panel::Boxes => view! { <HitBoxPanel /> }.into_any(),
        Panel::Attacks => view! { <AttackPanel /> }.into_any(),
        Panel::Layers => view! { <LayerPanel /> }.into_any(),
        Panel::Walls => view! { <WallPanel /> }.into_any(),
        Panel::Check => view! { <CheckPanel /> }.into_any(),
        Panel::Latency => view! { <LatencyPanel /> }.into_any(),
    }
}

/// The move that the panels edit, if there are several.
#[component]
pub fn MoveChoice() -> impl IntoView {
    let editor = Lab::get();
    let choices =
        editor.watch_scene(|scene| Choice::numbered(scene.moves.iter().map(|one| &one.name)));
    let control = editor.tool(|editor| editor.tools.action, Editor::choose_move);
    let plays = editor.tool(|editor| editor.tools.plays_chosen_move, Editor::set_plays_chosen_move);
    let has_idle_moves = editor.watch_scene(|scene| scene.performed().len() < scene.moves.len());
    view! {
        <Show when=move || { choices.read().len() > 1 }>
            <div class="move-choice">
                <SelectField label="Move" control choices />
                <Show when=move || has_idle_moves.get()>
                    <Checkbox label="Play the chosen move" control=plays />
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn LatencyPanel() -> impl IntoView {
    let editor = Lab::get();
    let chosen = editor.watch_scene(|scene| scene.network.judge);
    let button = move |&judge: &Judge| {
        let outcome = move || {
            let log = editor.settled.get().judged_by(judge);
            log.map_or("Too much to work out.".into(), |log| log.outcome())
        };
        let choose = move |_| {
            editor.edit(Edit::Choose(Setting::Judge(judge)));
            editor.update(Editor::go_to_headline);
        };
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == judge).to_string()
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
