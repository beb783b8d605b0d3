//! The list of skills.

use leptos::prelude::*;
use strum::VariantArray;

use super::attack_card::AttackCard;
use super::viewer::{Viewer, WhoseFigures};
use crate::common::text::counted;
use crate::maple::catalog::{Job, LONGEST_QUERY, Query, Skill, SkillShape, catalog};
use crate::maple::reach_table::{SkillFilter, summary};
use crate::maple::words;
use crate::web::ui::*;

/// Whether it is one of the release's skills that carry their own box.
pub fn is_featured(skill: &Skill) -> bool {
    skill.shape == SkillShape::OwnBox && !skill.is_cot2()
}

/// The choice of skills that a list keeps in its address.
#[derive(Clone, Copy)]
pub struct Filters {
    pub class: RwSignal<String>,
    pub with_cot2: RwSignal<bool>,
}

impl Filters {
    pub fn new() -> Self {
        Self {
            class: address::param_signal("class", ""),
            with_cot2: address::switch_signal("cot2"),
        }
    }

    pub fn get(self) -> SkillFilter {
        SkillFilter { job: Job::named(&self.class.read()), with_cot2: self.with_cot2.get() }
    }
}

/// The fields that set them.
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

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Mine,
    Featured,
    Shape(SkillShape),
}

fn search_text(skill: &Skill) -> String {
    format!("{} {}", skill.name, words::classes(skill))
}

/// Every skill by its shape, with a search and filters.
#[component]
pub fn SkillList() -> impl IntoView {
    let (search, filters, viewer) = (address::param_signal("q", ""), Filters::new(), Viewer::new());
    let found = move |filter: SkillFilter| {
        let query = Query::among(&search.read(), catalog().distinct_skills().map(search_text));
        let skills = catalog()
            .distinct_skills()
            .filter(|skill| filter.allows(skill) && query.finds(&search_text(skill)));
        skills.map(|skill| skill.id).collect::<Vec<_>>()
    };
    let shown = Memo::new(move |_| found(filters.get()));
    let is_shown = move |skill: &Skill| shown.read().contains(&skill.id);
    let tally = move || {
        let listed = shown.read().len();
        match (listed, found(SkillFilter { with_cot2: true, ..filters.get() }).len() - listed) {
            (0, 0) => {
                "No skill matches. Party buffs, summons and Mortal Blow are not listed.".into()
            }
            (_, 0) => counted(listed, "skill"),
            (_, hidden) => {
                format!("{}, and {hidden} more of the third job", counted(listed, "skill"))
            }
        }
    };
    let section = move |section: Section| {
        let character = viewer.character();
        let (title, about) = match section {
            Section::Mine => (
                character.job.map_or("", |job| job.name),
                "This character's skills, with those of its earlier jobs.",
            ),
            Section::Featured => {
                ("With their own box", "Each has a box of its own, the same with any weapon.")
            }
            Section::Shape(shape) => words::shape(shape),
        };
        let belongs = |skill: &&Skill| {
            section
                == match skill {
                    _ if character.has(skill) => Section::Mine,
                    _ if is_featured(skill) => Section::Featured,
                    _ => Section::Shape(skill.shape),
                }
        };
        let mut skills: Vec<_> = catalog().distinct_skills().filter(belongs).collect();
        // The latest job's skills are the ones in use.
        if section == Section::Mine {
            skills.reverse();
        }
        let card = |&skill: &&'static Skill| {
            view! {
                <li hidden=move || !is_shown(skill)>
                    <AttackCard summary=summary(skill, &character, viewer.rules) />
                </li>
            }
        };
        let cards = skills.iter().map(card).collect_view();
        (!skills.is_empty()).then(|| {
            view! {
                <section hidden=move || !skills.iter().any(|skill| is_shown(skill))>
                    <h2>{title}</h2>
                    <p class="quiet">{about}</p>
                    <ul class="cards">{cards}</ul>
                </section>
            }
        })
    };
    let sections = move || {
        let by_shape = SkillShape::VARIANTS.iter().copied().map(Section::Shape);
        [Section::Mine, Section::Featured].into_iter().chain(by_shape).map(section).collect_view()
    };
    view! {
        <div class="filters">
            <TextField label="Find a skill" kind="search" most=LONGEST_QUERY control=search />
            <FilterFields filters />
        </div>
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <WhoseFigures viewer />
        <div class="skill-list">{sections}</div>
    }
}
