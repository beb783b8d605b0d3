//! The state of a scene that runs in the page, and of the two buttons that change its version.

use std::sync::Arc;

use leptos::prelude::*;

use crate::common::picture::ViewArea;
use crate::interaction::settings::Settings;
use crate::maple::diagram::framing;
use crate::maple::likely_guide::Retelling;
use crate::maple::scenario::guides::Guide;
use crate::maple::targeting::Switch;
use crate::maple::{Answer, Scenario};
use crate::web::ui::*;

/// One of the site's own scenes, under the page's rules.
#[derive(Clone, Copy)]
pub struct Versions {
    pub answer: Signal<Arc<Answer>>,
    pub view: Memo<ViewArea>,
    /// The scene as the visitor has dragged it, if they have.
    pub moved: RwSignal<Option<Scenario>>,
    /// Whether the second version is shown, and what each version is called.
    pub toggle: Option<(Control<bool>, [&'static str; 2])>,
}

fn run(scenario: Scenario) -> Answer {
    Answer::new(scenario).expect("the site's own scenes are tested")
}

fn under_page_rules(scenario: &Scenario) -> Scenario {
    Scenario { rules: Viewer::get().settings.read().rules, ..scenario.clone() }
}

impl Versions {
    /// `written` is the scene as the site's data has it, and `start` is what to show before any drag.
    fn new(
        written: &'static Scenario,
        start: impl Fn() -> Scenario + Send + Sync + 'static,
        view: Memo<ViewArea>,
    ) -> Self {
        let moved = RwSignal::new(None::<Scenario>);
        let answer = move |_: Option<&_>| {
            let start = start();
            let mut now = match moved.get() {
                Some(moved) => {
                    Scenario { attack: start.attack.clone(), rules: start.rules, ..moved }
                }
                None => start.clone(),
            };
            // The note describes the scene as it was written, so it goes once anything has changed.
            if now != *written {
                now.note.clear();
            }
            Arc::new(Answer::new(now).unwrap_or_else(|_| run(start)))
        };
        let answer = Memo::new_with_compare(answer, |_, _| true).into();
        Self { answer, view, moved, toggle: None }
    }

    /// A scene with one version, which keeps its own attack because a text describes that.
    pub fn of_example(scenario: &'static Scenario) -> Self {
        let start = move || under_page_rules(scenario);
        Self::new(scenario, start, Memo::new(move |_| framing(&run(start()))))
    }

    /// A scene with one version, whose attack has the level and the range passive of the page's
    /// character.
    pub fn with_character(scenario: &'static Scenario) -> Self {
        let start = move || {
            let Settings { character, rules } = Viewer::get().settings.get();
            Scenario {
                attack: character.fitted(scenario.attack.clone()),
                rules,
                ..scenario.clone()
            }
        };
        Self::new(scenario, start, Memo::new(move |_| framing(&run(start()))))
    }

    /// A guide's miss and its fix, or else their retelling with another attack.
    pub fn of_guide(guide: &'static Guide, retold: Memo<Option<Retelling>>) -> Self {
        let is_fixed = address::switch_signal("fixed");
        let version = move |is_fixed: bool| match (retold.get(), is_fixed) {
            (Some(retold), true) => retold.fixed,
            (Some(retold), false) => retold.miss,
            (None, true) => under_page_rules(&guide.fixed()),
            (None, false) => under_page_rules(&guide.scenario),
        };
        let view = Memo::new(move |_| {
            let [miss, fix] = [false, true].map(|is_fixed| framing(&run(version(is_fixed))).rect());
            ViewArea::exactly(miss.union(fix))
        });
        let versions = Self::new(&guide.scenario, move || version(is_fixed.get()), view);
        let choose = move |wants_fix| {
            is_fixed.set(wants_fix);
            versions.moved.set(None);
        };
        let control = Control::new(move || is_fixed.get(), choose);
        Self { toggle: Some((control, ["Miss", "Fix"])), ..versions }
    }

    /// A scene under each position of a switch. It starts in the page's position, and the address
    /// holds any other under `key`.
    pub fn of_switch(scenario: &'static Scenario, switch: Switch, key: &'static str) -> Self {
        let settings = Viewer::get().settings;
        let chosen = address::checked_signal(key, "", |text| {
            Settings::default().scene_rules(text).map(|_| text.into())
        });
        let page_position = Memo::new(move |_| settings.read().rules.has(switch));
        Effect::watch(move || page_position.get(), move |_, _, _| chosen.set(String::new()), false);
        let rules = move || {
            let settings = settings.get();
            settings.scene_rules(&chosen.read()).unwrap_or(settings.rules)
        };
        let choose = move |is_second| {
            let is_the_pages = is_second == page_position.get_untracked();
            chosen.set(if is_the_pages { String::new() } else { switch.setting(is_second) });
        };
        let control = Control::new(move || rules().has(switch), choose);
        let start = move || Scenario { rules: rules(), ..scenario.clone() };
        let view = Memo::new(move |_| framing(&run(scenario.clone())));
        Self { toggle: Some((control, switch.positions())), ..Self::new(scenario, start, view) }
    }
}
