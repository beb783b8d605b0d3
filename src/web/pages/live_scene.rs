//! A preset that runs in the page, on the home page and in the rules.

use std::sync::Arc;

use leptos::prelude::*;

use crate::diagram::{Look, Window, action_bounds};
use crate::scenario::presets::Preset;
use crate::targeting::{Reading, Step};
use crate::web::ui::*;
use crate::{Answer, Scenario, link, words};

pub fn sandbox_link(scenario: &Scenario) -> String {
    dom::href(&format!("sandbox/#{}", link::payload(scenario).unwrap_or_default()))
}

/// Everything that the canvas shows, as text.
pub fn verdict_list(answer: Signal<Arc<Answer>>, step: Step) -> AnyView {
    let list = move || {
        let answer = answer.get();
        let row = |monster: usize| {
            let reason = format!(
                "{}. {}",
                words::evidence(&answer, monster, step),
                words::disagreement(&answer, monster).unwrap_or_default()
            );
            view! {
                <li data-monster=monster.to_string() data-verdict=answer.trace.monsters[monster].verdict.keyword()>
                    <b>{words::monster(&answer, monster)}</b>" "{verdict_badge(answer.trace.status(monster, step).0)}" "{reason}
                </li>
            }
        };
        (0..answer.trace.monsters.len()).map(row).collect::<Vec<_>>().into_any()
    };
    view! { <details class="as-text"><summary>"Why, monster by monster"</summary><ol>{dynamic(list)}</ol></details> }.into_any()
}

/// The scene as it stands after `step`. One that shows a dispute gets a switch between the readings.
pub fn live_scene(preset: &'static Preset, step: Step) -> AnyView {
    let (placed, rules) =
        (RwSignal::new(preset.scenario.clone()), address::param_signal(&preset.key, Reading::Release.keyword()));
    let start = Arc::new(Answer::new(preset.scenario.clone()).expect("presets are checked as they are read"));
    let window = Signal::stored(Window::framing(action_bounds(&start)));
    let run = move |_: Option<&Arc<Answer>>| {
        let reading = Reading::named(&rules.read()).unwrap_or_default();
        Answer::new(Scenario { reading, ..placed.get() }).map_or_else(|_| start.clone(), Arc::new)
    };
    let answer: Signal<Arc<Answer>> = Memo::new_with_compare(run, |_, _| true).into();
    // The note describes the scene as it was, so it goes once anything has moved.
    let moved = set(move |scenario| placed.set(Scenario { note: String::new(), ..scenario }));
    let summary = match step {
        Step::Terrain => headline(answer),
        _ => view! { <p class="headline" role="status">{live_text(move || words::step_summary(&answer.get(), step))}</p> }
            .into_any(),
    };
    view! {
        <div class="plate scene">
            {figure(FigureProps { answer, look: get(move || Look { step, ..Look::default() }), window, moved: Some(moved), all_move: true })}
            {legend()}
            <div class="caption">
                <div>
                    {summary}
                    {paragraph("quiet", format!("{}. Drag anyone.", words::attack_title(&answer.get_untracked().loadout())))}
                </div>
                {preset.dispute.is_some().then(|| reading_switch(bound(rules)))}
                <a class="button" href=move || sandbox_link(&answer.get().scenario)>"Open in sandbox"</a>
            </div>
            {verdict_list(answer, step)}
        </div>
    }
    .into_any()
}
