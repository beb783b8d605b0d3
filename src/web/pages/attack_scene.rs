//! The state that the parts of a skill's or a weapon's page share.

use std::sync::Arc;

use leptos::prelude::*;
use strum::VariantArray;

use crate::common::{Keyword, Result};
use crate::interaction::attack_page::{
    AttackPage, Param, at_distance, at_height, distance, height, without_first_place,
};
use crate::maple::analysis::Zone;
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
    /// Where the first monster's feet can be for it to be hit.
    pub zone: Memo<Arc<Zone>>,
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
        let run = move |_: Option<&_>| {
            Arc::new(Answer::new(placeless.get()).expect("its parts were valid"))
        };
        let placeless = Memo::new_with_compare(run, |_, _| true);
        let zone = Memo::new(move |_| Arc::new(Answer::zone_of_first(&placeless.get())));
        Self { page, answer: answer.into(), placeless: placeless.into(), zone }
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
        self.typed_control(distance, at_distance)
    }

    pub fn height_control(self) -> Control<String> {
        self.typed_control(height, at_height)
    }

    fn typed_control(
        self,
        read: fn(&Scenario) -> i32,
        write: fn(&Scenario, &str) -> Result<Scenario>,
    ) -> Control<String> {
        let write = move |text: String| {
            write(&self.answer.get_untracked().scenario, &text).map(|moved| self.show(moved))
        };
        let read = Signal::derive(move || read(&self.answer.read().scenario).to_string());
        Control::checked(read, Callback::new(write))
    }
}
