//! The list of skills.

use leptos::prelude::*;
use strum::VariantArray;

use super::attack_card::AttackCard;
use super::filters::{FilterFields, Filters};
use crate::common::text::counted;
use crate::maple::catalog::{LONGEST_QUERY, Query, Skill, SkillShape, catalog};
use crate::maple::reach_table::SkillFilter;
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::words;
use crate::web::ui::*;

/// Whether a skill is one of those in the release that carry their own box.
pub fn is_featured(skill: &Skill) -> bool {
    skill.shape == SkillShape::OwnBox && !skill.is_cot2()
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Character,
    Featured,
    Shape(SkillShape),
}

impl Section {
    fn of(skill: &Skill, character: &Character) -> Self {
        if character.has(skill) {
            Self::Character
        } else if is_featured(skill) {
            Self::Featured
        } else {
            Self::Shape(skill.shape)
        }
    }
}

fn search_text(skill: &Skill) -> String {
    format!("{} {}", skill.name, words::classes(skill))
}

/// Every skill by its shape, with a search and filters.
#[component]
pub fn SkillList() -> impl IntoView {
    let search = address::text_signal("q");
    let filters = Filters::new();
    let found = move |filter: SkillFilter| {
        let query = Query::among(&search.read(), catalog().distinct_skills().map(search_text));
        let skills = catalog()
            .distinct_skills()
            .filter(|skill| filter.allows(skill) && query.finds(&search_text(skill)));
        skills.map(|skill| skill.id).collect::<Vec<_>>()
    };
    let shown = Memo::new(move |_| found(filters.get()));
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
    let by_shape = SkillShape::VARIANTS.iter().copied().map(Section::Shape);
    let sections = [Section::Character, Section::Featured].into_iter().chain(by_shape);
    let sections = sections.map(|section| view! { <SkillSection section shown /> }).collect_view();
    view! {
        <div class="filters">
            <TextField label="Find a skill" kind="search" most=LONGEST_QUERY control=search />
            <FilterFields filters />
        </div>
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <WhoseFigures />
        <div class="skill-list">{sections}</div>
    }
}

/// The cards under one heading, if there are any.
#[component]
fn SkillSection(
    /// Which heading.
    section: Section,
    /// The ids of the skills that the search and the filters allow.
    shown: Memo<Vec<u32>>,
) -> impl IntoView {
    let viewer = Viewer::get();
    let is_shown = move |skill: &Skill| shown.read().contains(&skill.id);
    move || {
        let settings = viewer.settings.get();
        let (title, about) = match section {
            Section::Character => (
                settings.character.job?.name,
                "This character's skills, with those of its earlier jobs.",
            ),
            Section::Featured => {
                ("With their own box", "Each has a box of its own, the same with any weapon.")
            }
            Section::Shape(shape) => words::shape(shape),
        };
        let mut skills: Vec<_> = catalog().distinct_skills().collect();
        skills.retain(|skill| Section::of(skill, &settings.character) == section);
        if skills.is_empty() {
            return None;
        }
        // The latest job's skills are the ones in use.
        if section == Section::Character {
            skills.reverse();
        }
        let card = |&skill: &&'static Skill| {
            let summary = settings.summary(AttackChoice::skill(skill.id));
            view! {
                <li hidden=move || !is_shown(skill)>
                    <AttackCard summary />
                </li>
            }
        };
        let cards = skills.iter().map(card).collect_view();
        Some(view! {
            <section hidden=move || !skills.iter().any(|skill| is_shown(skill))>
                <h2>{title}</h2>
                <p class="quiet">{about}</p>
                <ul class="cards">{cards}</ul>
            </section>
        })
    }
}
