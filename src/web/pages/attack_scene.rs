//! The state that the parts of a skill's or a weapon's page share.

use std::sync::Arc;

use leptos::prelude::*;
use strum::VariantArray;

use crate::common::Keyword;
use crate::interaction::attack_page::{
    AttackPage, Param, at_distance, distance, without_first_place,
};
use crate::maple::scenario::AttackChoice;
use crate::maple::{Answer, Scenario};
use crate::web::ui::*;

/// The page's scene, which starts from the address and keeps it up to date.
#[derive(Clone, Copy)]
pub struct AttackScene {
    pub page: RwSignal<AttackPage>,
    pub answer: Signal<Arc<Answer>>,
    /// The answer without the first monster's place, so that dragging it builds no table again.
    pub placeless: Signal<Arc<Answer>>,
}

impl AttackScene {
    pub fn new(attack: AttackChoice) -> Self {
        let viewer = Viewer::get();
        let (page, problems) =
            AttackPage::open(attack, &viewer.settings.get_untracked(), address::param);
        problems.into_iter().for_each(address::report);
        let page = RwSignal::new(page);

        let has_params = Memo::new(move |_| page.read().has_params());
        Effect::new(move || viewer.is_depended_on.set(has_params.get()));
        Effect::new(move || {
            for &param in Param::VARIANTS {
                address::set_param(param.keyword(), page.read().param(param));
            }
        });
        Effect::watch(
            move || viewer.shows_mine.track(),
            move |_, _, _| page.update(AttackPage::follow_character),
            false,
        );

        let run = move |_: Option<&_>| Arc::new(page.read().answer(&viewer.settings.get()));
        let answer = Memo::new_with_compare(run, |_, _| true);
        let placeless = Memo::new(move |_| without_first_place(&answer.read().scenario));
        let run =
            move |_: Option<&_>| Answer::new(placeless.get()).expect("its parts were valid").into();
        let placeless = Memo::new_with_compare(run, |_, _| true);
        Self { page, answer: answer.into(), placeless: placeless.into() }
    }

    pub fn show(self, scenario: Scenario) {
        let settings = Viewer::get().settings.get_untracked();
        self.page.update(|page| page.show(&settings, &scenario));
    }

    pub fn change(self, change: impl FnOnce(&mut Scenario)) {
        let mut scenario = self.answer.get_untracked().scenario.clone();
        change(&mut scenario);
        self.show(scenario);
    }

    /// A control for one value of the scene.
    pub fn control<T: FormValue>(
        self,
        read: fn(&Scenario) -> Option<T>,
        write: fn(&mut Scenario, T),
    ) -> Control<T> {
        Control::optional(
            move || read(&self.answer.read().scenario),
            move |value, _| self.change(|scenario| write(scenario, value)),
        )
    }

    pub fn distance_control(self) -> Control<String> {
        let write = move |text: String| {
            at_distance(&self.answer.get_untracked().scenario, &text).map(|moved| self.show(moved))
        };
        let read = Signal::derive(move || distance(&self.answer.read().scenario).to_string());
        Control::checked(read, Callback::new(write))
    }
}
