//! The tests that a player can do in the game, with what they saw.

use leptos::prelude::*;
use strum::VariantArray;

use super::live_scene::LiveScene;
use super::versions::Versions;
use crate::common::Keyword;
use crate::maple::scenario::trials::{Findings, trial};
use crate::maple::targeting::Switch;
use crate::maple::words;
use crate::web::ui::export::ExportStatus;
use crate::web::ui::*;

fn findings() -> Findings {
    Viewer::get().read(|page| page.player().findings.clone())
}

/// Every test, and the report.
#[component]
pub fn Trials() -> impl IntoView {
    view! {
        {Switch::VARIANTS.iter().map(|&switch| view! { <Trial switch /> }).collect_view()}
        <Report />
    }
}

/// One test's steps and ticks, beside its scene.
#[component]
fn Trial(
    /// The switch that it settles.
    switch: Switch,
) -> impl IntoView {
    let trial = trial(switch);
    let tick = move |is_second: bool| {
        let control = Control::new(
            move || findings().get(switch) == Some(is_second),
            move |is_ticked: bool| {
                Viewer::get().change(|page| page.settle(switch, is_ticked.then_some(is_second)))
            },
        );
        view! { <Checkbox label=trial.saw[usize::from(is_second)].as_str() control /> }
    };
    let outcome = move || {
        let is_second = findings().get(switch)?;
        Some(format!("So {}.", words::switch_claim(switch, is_second)))
    };
    view! {
        <section class="lesson" id=switch.keyword()>
            <div>
                <h2>{trial.title.as_str()}</h2>
                <p>{trial.steps.as_str()}</p>
                <fieldset class="needs-script">
                    <legend>"What did you see?"</legend>
                    {[false, true].map(tick)}
                    <p class="quiet" role="status">
                        {outcome}
                    </p>
                </fieldset>
            </div>
            <LiveScene versions=Versions::of_switch(&trial.scenario, switch, switch.keyword()) />
        </section>
    }
}

/// What the player saw, as text to post.
#[component]
fn Report() -> impl IntoView {
    let status = ExportStatus::default();
    let report = move || match findings() {
        none if none == Findings::default() => String::new(),
        findings => findings.report(&address::with_query("")),
    };
    let effect = move || {
        let rules = words::rules_name(findings().rules());
        format!("Every page and every new scene in this browser uses {rules}.")
    };
    view! {
        <section class="needs-script">
            <h2>"Your report"</h2>
            <p>{effect}</p>
            <Paragraph class="report" text=report />
            <Button
                label="Copy the report"
                class="primary"
                disabled=move || report().is_empty()
                on_click=move || status.copy(report(), "Report")
            />
            {status.view()}
        </section>
    }
}
