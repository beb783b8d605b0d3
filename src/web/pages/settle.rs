//! The tests that a player can do in the game, with what they saw.

use leptos::prelude::*;
use strum::VariantArray;

use super::live_scene::{LiveScene, Toggle};
use crate::common::Keyword;
use crate::maple::scenario::trials::{Findings, trial};
use crate::maple::targeting::Switch;
use crate::maple::words;
use crate::web::ui::export::News;
use crate::web::ui::player::{RULES_KEY, Remembered};
use crate::web::ui::*;

/// Every test, and the report.
#[component]
pub fn Trials() -> impl IntoView {
    let (stored, news) = (Remembered::new(RULES_KEY), News::default());
    let findings = move || Findings::read(&stored.text.read());
    let section = move |&switch: &Switch| {
        let trial = trial(switch);
        let tick = move |(is_second, label): (bool, &'static String)| {
            let set = move |is_ticked: bool| {
                let mut findings = findings();
                findings.set(switch, is_ticked.then_some(is_second));
                stored.set(findings.to_string());
            };
            view! {
                <Checkbox
                    label=label.as_str()
                    control=Control::new(move || findings().get(switch) == Some(is_second), set)
                />
            }
        };
        let outcome = move || {
            findings()
                .get(switch)
                .map(|is_second| format!("So {}.", words::switch_claim(switch, is_second)))
        };
        view! {
            <section class="lesson" id=switch.keyword()>
                <div>
                    <h2>{trial.title.as_str()}</h2>
                    <p>{trial.steps.as_str()}</p>
                    <fieldset class="needs-script">
                        <legend>"What did you see?"</legend>
                        {[(false, &trial.saw[0]), (true, &trial.saw[1])].map(tick)}
                        <p class="quiet" role="status">
                            {outcome}
                        </p>
                    </fieldset>
                </div>
                <LiveScene
                    scenario=&trial.scenario
                    toggle=Toggle::Switch {
                        key: switch.keyword(),
                        switch,
                    }
                />
            </section>
        }
    };
    let report = move || match findings() {
        none if none == Findings::default() => String::new(),
        findings => findings.report(&address::with_query("")),
    };
    let copy = move || news.copy(report(), "Report");
    view! {
        {Switch::VARIANTS.iter().map(section).collect_view()}
        <section class="needs-script">
            <h2>"Your report"</h2>
            <p>
                {move || {
                    format!(
                        "Skill pages, weapon pages, lists and new scenes in this browser use {}.",
                        words::rules_name(findings().rules()),
                    )
                }}
            </p>
            <Paragraph class="try" text=stored.problem is_alert=true />
            <Paragraph class="report" text=report />
            <Button
                label="Copy the report"
                class="primary"
                disabled=move || report().is_empty()
                on_click=copy
            />
            <p class="news" role="status">
                {news.0}
            </p>
        </section>
    }
}
