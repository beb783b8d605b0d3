//! A scene that runs in the page: on the home page, in the guides and in the rules.

use std::sync::Arc;

use leptos::prelude::*;

use crate::common::Keyword;
use crate::common::picture::ViewArea;
use crate::maple::diagram::{DrawOptions, framing};
use crate::maple::scenario::guides::Guide;
use crate::maple::targeting::{Rules, Step, Switch};
use crate::maple::{Answer, Scenario, link, words};
use crate::web::ui::*;

pub fn sandbox_link(scenario: &Scenario) -> String {
    dom::href(&format!("sandbox/?edit#{}", link::payload(scenario).unwrap_or_default()))
}

/// Everything that a figure shows, as text.
#[component]
pub fn VerdictList(
    /// The run that the figure shows.
    answer: Signal<Arc<Answer>>,
    /// The last step that it shows.
    step: Step,
    /// It starts open, and leaves out the monsters that are far from the attack.
    #[prop(optional)]
    only_near: bool,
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
        let near = framing(&answer).rect();
        let is_listed = |&monster: &usize| {
            !only_near || answer.scene.world.bodies[monster].bounds().meets(near)
        };
        (0..answer.trace.monsters.len())
            .filter(is_listed)
            .map(|monster| row(&answer, monster))
            .collect_view()
    };
    view! {
        <details class="as-text" open=only_near>
            <summary>"Why, monster by monster"</summary>
            <ol>{rows}</ol>
            <Paragraph class="quiet" text=move || words::terms(&answer.get()) />
        </details>
    }
}

/// A second version of a scene, which two buttons change between.
#[derive(Clone, Copy, Default)]
pub enum Toggle {
    #[default]
    None,
    /// The address keeps the rules under `key`.
    Switch {
        key: &'static str,
        switch: Switch,
    },
    Fix(&'static Guide),
}

impl Toggle {
    /// The address's parameter, and its value for the second version.
    fn param(self) -> (&'static str, String) {
        match self {
            Self::Switch { key, switch } => (key, Rules::RELEASE.with(switch, true).to_string()),
            _ => ("fixed", "1".into()),
        }
    }

    fn labels(self) -> Option<[&'static str; 2]> {
        match self {
            Self::None => None,
            Self::Switch { switch, .. } => Some(switch.positions()),
            Self::Fix(_) => Some(["Miss", "Fix"]),
        }
    }
}

/// A scene whose parts can be dragged.
#[component]
pub fn LiveScene(
    /// The scene that it starts from.
    scenario: &'static Scenario,
    /// The last step that it shows.
    #[prop(optional)]
    step: Step,
    /// Its second version, if it has one.
    toggle: Toggle,
    /// It starts with the simple picture, and can play the steps.
    #[prop(optional)]
    for_reader: bool,
) -> impl IntoView {
    let (playing, simple) = (RwSignal::new((step, 0)), RwSignal::new(for_reader));
    let shown = Memo::new(move |_| playing.get().0);
    let (key, second) = toggle.param();
    let chosen = address::param_signal(key, "");
    let rules = move || chosen.read().parse::<Rules>().unwrap_or_default();
    let is_second = move || match toggle {
        Toggle::Switch { switch, .. } => rules().has(switch),
        _ => !chosen.read().is_empty(),
    };
    let version = move |is_second| match toggle {
        Toggle::Fix(guide) if is_second => guide.fixed(),
        _ => scenario.clone(),
    };
    let placed = RwSignal::new(version(untrack(is_second)));
    let choose = move |is_second: bool| {
        chosen.set(if is_second { second.clone() } else { String::new() });
        if let Toggle::Fix(_) = toggle {
            placed.set(version(is_second));
        }
    };
    let control = Control::new(is_second, choose);
    let buttons = toggle.labels().map(|[first, second]| {
        view! {
            <Segmented
                label="Show"
                control
                choices=vec![Choice::new(false, first), Choice::new(true, second)]
            />
        }
    });
    let [start, other] = [false, true]
        .map(|is_second| Arc::new(Answer::new(version(is_second)).expect("it is tested")));
    let view = ViewArea::exactly(framing(&start).rect().union(framing(&other).rect()));
    let attack = words::attack_title(&start.loadout());
    let run = move |_: Option<&_>| {
        // The note describes the scene as it was, so it goes once anything has changed.
        let mut now = Scenario { rules: rules(), ..placed.get() };
        if now != *scenario {
            now.note.clear();
        }
        Answer::new(now).map_or_else(|_| start.clone(), Arc::new)
    };
    let answer: Signal<Arc<Answer>> = Memo::new_with_compare(run, |_, _| true).into();
    let step_summary = move || {
        view! {
            <p class="headline" role="status">
                {move || words::step_summary(&answer.get(), shown.get())}
            </p>
        }
    };
    let options = move || DrawOptions {
        step: shown.get(),
        to_come: playing.get().1,
        simple: simple.get(),
        ..DrawOptions::default()
    };
    let on_move = move |moved| placed.set(moved);
    view! {
        <div class="plate scene">
            <Figure answer view options on_move all_move=true />
            <div class="under-figure">
                <Legend simple />
                {for_reader
                    .then(|| {
                        view! {
                            <PlayButton
                                step=shown
                                on_frame=move |step, to_come| playing.set((step, to_come))
                            />
                            <DetailsButton simple />
                        }
                    })}
            </div>
            <div class="caption">
                <div>
                    <Show when=move || shown.get() == Step::Terrain fallback=step_summary>
                        <Headline answer />
                    </Show>
                    <p class="quiet">{attack}". Drag anyone."</p>
                </div>
                {buttons}
                <a class="button" href=move || sandbox_link(&answer.get().scenario)>
                    "Open in sandbox"
                </a>
            </div>
            <VerdictList answer step />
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
