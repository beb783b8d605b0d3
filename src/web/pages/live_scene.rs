//! A preset that runs in the page, on the home page and in the rules.

use std::sync::Arc;

use leptos::prelude::*;

use crate::common::Keyword;
use crate::maple::diagram::{DrawOptions, framing};
use crate::maple::scenario::presets::Preset;
use crate::maple::targeting::{Reading, Step};
use crate::maple::{Answer, Scenario, link, words};
use crate::web::ui::*;

pub fn sandbox_link(scenario: &Scenario) -> String {
    dom::href(&format!("sandbox/#{}", link::frozen_payload(scenario).unwrap_or_default()))
}

/// Everything that a figure shows, as text.
#[component]
pub fn VerdictList(
    /// The run that the figure shows.
    answer: Signal<Arc<Answer>>,
    /// The last step that it shows.
    step: Step,
) -> impl IntoView {
    let row = move |answer: &Answer, monster: usize| {
        let doubt = words::disagreement(answer, monster).unwrap_or_default();
        view! {
            <li data-monster=monster data-verdict=answer.trace.monsters[monster].verdict.keyword()>
                <b>{answer.monster_title(monster)}</b>
                " "
                <VerdictBadge status=answer.trace.status(monster, step).0 />
                {format!(" {}. {doubt}", words::evidence(answer, monster, step))}
            </li>
        }
    };
    let rows = move || {
        let answer = answer.get();
        (0..answer.trace.monsters.len()).map(|monster| row(&answer, monster)).collect_view()
    };
    view! {
        <details class="as-text">
            <summary>"Why, monster by monster"</summary>
            <ol>{rows}</ol>
        </details>
    }
}

/// A preset whose parts can be dragged. One that shows a dispute can switch between the readings.
#[component]
pub fn LiveScene(
    /// The scene that it starts from.
    preset: &'static Preset,
    /// The last step that it shows.
    step: Step,
) -> impl IntoView {
    let placed = RwSignal::new(preset.scenario.clone());
    let rules = address::param_signal(&preset.key, Reading::Release.keyword());
    let start = Arc::new(Answer::new(preset.scenario.clone()).expect("every preset is tested"));
    let (view, attack) = (framing(&start), words::attack_title(&start.loadout()));
    let run = move |_: Option<&_>| {
        let reading = Reading::from_keyword(&rules.read()).unwrap_or_default();
        // The note describes the scene as it was, so it goes once anything has changed.
        let mut scenario = Scenario { reading, ..placed.get() };
        if scenario != preset.scenario {
            scenario.note.clear();
        }
        Answer::new(scenario).map_or_else(|_| start.clone(), Arc::new)
    };
    let answer: Signal<Arc<Answer>> = Memo::new_with_compare(run, |_, _| true).into();
    let step_summary = move || {
        view! {
            <p class="headline" role="status">
                {move || words::step_summary(&answer.get(), step)}
            </p>
        }
    };
    let options = DrawOptions { step, ..DrawOptions::default() };
    let on_move = move |moved| placed.set(moved);
    view! {
        <div class="plate scene">
            <Figure answer view options on_move all_move=true />
            <Legend />
            <div class="caption">
                <div>
                    <Show when=move || step == Step::Terrain fallback=step_summary>
                        <Headline answer />
                    </Show>
                    <p class="quiet">{attack}". Drag anyone."</p>
                </div>
                <Show when=move || preset.dispute.is_some()>
                    <Segmented label="Reading" control=rules choices=Reading::choices() />
                </Show>
                <a class="button" href=move || sandbox_link(&answer.get().scenario)>
                    "Open in sandbox"
                </a>
            </div>
            <VerdictList answer step />
        </div>
    }
}
