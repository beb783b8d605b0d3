//! The Window panel: what a defence does at every start tick and distance.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chart::Chart;
use super::check::ReactionField;
use super::settings::Lab;
use crate::common::Keyword;
use crate::editor::lab::{Edit, Field, FighterField, FighterSetting, Setting};
use crate::jobs::{Charts, Job, Reply};

use crate::lab::scene::Side;
use crate::lab::window::{Defence, HeldDefence};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// Ticks for which a dodge or a parry lasts when this panel adds it.
const USUAL_LENGTH: &str = "10";

/// The chart of the scene, and of its other version if it has one.
#[component]
pub fn WindowPanel() -> impl IntoView {
    let editor = Lab::get();
    let worker = Background::default();
    let defence = editor.watch(|editor| editor.tools.defence);
    let job = Memo::new(move |_| Job::ChartWindow {
        scene: editor.settled.get().scene.draft().into(),
        defence: defence.get(),
    });
    let side = editor.watch_scene(|scene| Some(scene.comparison.as_ref()?.shown));
    let is_held = editor.watch_scene(move |scene| HeldDefence::of(scene, defence.get()).is_some());
    // The last charts stay, dimmed, until the next come.
    let charts = RwSignal::new(None::<(Charts, Option<Side>)>);
    let is_busy = RwSignal::new(true);
    Effect::new(move || {
        let job = job.get();
        let side = side.get_untracked();
        is_busy.set(true);
        spawn_local(async move {
            let made = match worker.run(&job, None, drop).await {
                Some(Reply::Charts(made)) => *made,
                Some(Reply::Failed(problem)) => Charts { shown: Err(problem), other: None },
                _ => return,
            };
            charts.try_set(Some((made, side)));
            is_busy.try_set(false);
        });
    });
    on_cleanup(move || worker.stop());
    let control = editor
        .tool(|editor| editor.tools.defence, |editor, defence| editor.tools.defence = defence);
    let give = move || {
        let defender = editor.peek(|editor| editor.scene().usual_defender());
        let status = defence.get().status();
        editor.edit(match defence.get() {
            Defence::Guard => {
                Edit::Choose(Setting::Fighter(defender, FighterSetting::Holds(status, true)))
            }
            _ => Edit::Set(
                Field::Fighter(defender, FighterField::Until(status)),
                USUAL_LENGTH.into(),
            ),
        })
    };
    let chart = move |side: Option<Side>| {
        let window = Memo::new(move |_| {
            let (charts, shown) = charts.get()?;
            if shown == side || shown.is_none() && side == Some(Side::After) {
                Some(charts.shown)
            } else {
                charts.other
            }
        });
        view! { <Chart window side /> }
    };
    let sides = move || {
        if side.get().is_some() { vec![Some(Side::Before), Some(Side::After)] } else { vec![None] }
    };
    view! {
        <div class="fields">
            <SelectField label="Defence" control choices=Defence::choices() />
            <ReactionField />
            <Show when=move || !is_held.get()>
                <Button label="Give the defender one" class="primary" on_click=give />
            </Show>
            <p class="quiet chart-key">
                <span>
                    <i class="hit"></i>
                    "is hit"
                </span>
                <span>
                    <i class="safe"></i>
                    "is saved"
                </span>
                <span>
                    <i class="clear"></i>
                    "is not hit either way"
                </span>
                <span>
                    <i class="reaction"></i>
                    "can react from here"
                </span>
                <span>"Choose a cell to play it."</span>
            </p>
        </div>
        <div class="charts" aria-busy=move || is_busy.get().to_string()>
            <For each=sides key=|side| side.map(|side| side.keyword()) children=chart />
        </div>
    }
}
