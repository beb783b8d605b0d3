//! A scene that runs in the page: on the home page, in the guides and in the rules.

use std::sync::Arc;

use leptos::prelude::*;

use super::verdict_list::VerdictList;
use super::versions::Versions;
use crate::maple::diagram::DrawOptions;
use crate::maple::targeting::{Rules, Step};
use crate::maple::{Answer, Scenario, link, words};
use crate::web::ui::*;

/// The address at which the sandbox opens a scene for editing.
pub fn sandbox_link(scenario: &Scenario) -> String {
    dom::href(&format!("sandbox/?edit#{}", link::payload(scenario).unwrap_or_default()))
}

/// A scene whose parts can be dragged.
#[component]
pub fn LiveScene(
    /// The scene, and its second version if it has one.
    versions: Versions,
    /// The last step that it shows.
    #[prop(optional)]
    step: Step,
    /// It starts with the simple picture, and can play the steps.
    #[prop(optional)]
    for_reader: bool,
) -> impl IntoView {
    let Versions { answer, view, moved, .. } = versions;
    let playing = RwSignal::new((step, 0));
    let shown = Memo::new(move |_| playing.get().0);
    let simple = RwSignal::new(for_reader);
    let options = move || DrawOptions {
        step: shown.get(),
        to_come: playing.get().1,
        simple: simple.get(),
        ..DrawOptions::default()
    };
    let reader_buttons = for_reader.then(|| {
        view! {
            <PlayButton step=shown on_frame=move |step, to_come| playing.set((step, to_come)) />
            <DetailsButton simple />
        }
    });
    let version_buttons = versions.toggle.map(|(control, [first, second])| {
        let choices = vec![Choice::new(false, first), Choice::new(true, second)];
        view! { <Segmented label="Show" control choices /> }
    });
    let on_move = move |scenario| moved.set(Some(scenario));
    view! {
        <div class="plate scene">
            <Figure answer view options on_move all_move=true />
            <div class="under-figure">
                <Legend simple />
                {reader_buttons}
            </div>
            <div class="caption">
                <Caption answer step=shown />
                {version_buttons}
                <a class="button" href=move || sandbox_link(&answer.get().scenario)>
                    "Open in sandbox"
                </a>
            </div>
            <VerdictList answer step />
        </div>
    }
}

/// What has happened by a step, and with which attack and rules.
#[component]
fn Caption(
    /// The run that the figure shows.
    answer: Signal<Arc<Answer>>,
    /// The step that it shows.
    step: Memo<Step>,
) -> impl IntoView {
    let viewer = Viewer::get();
    let step_summary = move || {
        view! {
            <p class="headline" role="status">
                {move || words::step_summary(&answer.get(), step.get())}
            </p>
        }
    };
    let setting = move || {
        let answer = answer.get();
        let attack = words::attack_title(&answer.loadout());
        // With default settings, only the scene's own buttons change its rules, and they say so.
        if viewer.settings.read().rules == Rules::RELEASE {
            format!("{attack}. Drag anyone.")
        } else {
            format!("{attack}, under {}. Drag anyone.", words::rules_name(answer.scenario.rules))
        }
    };
    view! {
        <div>
            <Show when=move || step.get() == Step::Terrain fallback=step_summary>
                <Headline answer />
            </Show>
            <p class="quiet">{setting}</p>
        </div>
    }
}

/// Changes between the simple picture and the full one.
#[component]
pub fn DetailsButton(
    /// Which is shown.
    simple: RwSignal<bool>,
) -> impl IntoView {
    view! {
        <Button
            label="Details"
            class="small details"
            pressed=move || !simple.get()
            on_click=move || simple.set(!simple.get())
        />
    }
}
