//! Which skills a list shows.

use leptos::prelude::*;

use crate::interaction::params::read_word;
use crate::maple::catalog::Job;
use crate::maple::reach_table::SkillFilter;
use crate::web::ui::*;

/// The choice of skills that a list keeps in its address.
#[derive(Clone, Copy)]
pub struct Filters {
    pub class: RwSignal<String>,
    pub with_cot2: RwSignal<bool>,
}

impl Filters {
    pub fn new() -> Self {
        let names: Vec<_> = Job::all().iter().map(|job| job.name).collect();
        Self {
            class: address::checked_signal("class", "", |text| read_word(text, &names)),
            with_cot2: address::switch_signal("cot2"),
        }
    }

    pub fn get(self) -> SkillFilter {
        SkillFilter { job: Job::named(&self.class.read()), with_cot2: self.with_cot2.get() }
    }
}

/// The fields that set a list's filters.
#[component]
pub fn FilterFields(
    /// The list's filters.
    filters: Filters,
) -> impl IntoView {
    let choice = |job: &Job| {
        Choice::new(job.name.to_owned(), job.name).under(if job.is_cot2 {
            "Third job, beta only"
        } else {
            ""
        })
    };
    let choices: Vec<_> = [Choice::new(String::new(), "All classes")]
        .into_iter()
        .chain(Job::all().iter().map(choice))
        .collect();
    view! {
        <SelectField label="Class" control=filters.class choices />
        <Checkbox label="Show third-job skills (beta only)" control=filters.with_cot2 />
    }
}
