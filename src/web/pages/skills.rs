//! The list of skills, and the cards that the home page also shows.

use leptos::prelude::*;
use strum::VariantArray;

use crate::common::picture::ViewArea;
use crate::common::text::{counted, distinct, mentions};
use crate::maple::catalog::{Skill, SkillShape, catalog};
use crate::maple::geometry::Rect;
use crate::maple::scenario::AttackChoice;
use crate::maple::{Answer, words};
use crate::web::ui::*;

/// Whether it is one of the release's skills that carry their own box.
pub fn is_featured(skill: &Skill) -> bool {
    skill.shape == SkillShape::OwnBox && !skill.is_cot2()
}

/// A link to a skill's page.
#[component]
pub fn SkillCard(
    /// The first skill of the page.
    skill: &'static Skill,
) -> impl IntoView {
    let picture = || {
        let answer = Answer::bare_demo(AttackChoice::skill(skill.id));
        let area = answer.scene.player.rect_on_map(answer.trace.search.shape.bounds()?);
        let view = ViewArea::framing(area.union(Rect::new(-25, -62, 130, 8)));
        Some(view! { <Thumbnail answer view /> })
    };
    let targets = counted(skill.targets.at(skill.max_level).unwrap_or(1) as usize, "target");
    view! {
        <a class="card" href=dom::href(&format!("skills/{}/", skill.page))>
            {is_featured(skill).then(picture)}
            <strong>{skill.name.as_str()}</strong>
            <span>
                {format!(
                    "{} · {}",
                    words::skill_reach(skill, skill.max_level),
                    targets.replace(' ', "\u{A0}"),
                )}
            </span>
            <small>{words::classes(skill)}</small>
            {skill.is_cot2().then(Cot2Badge)}
        </a>
    }
}

fn class_choices() -> Vec<Choice> {
    let choice = |skill: &Skill| {
        let group = if skill.is_cot2() { "Third job (COT2)" } else { "" };
        Choice::new(&skill.class, &skill.class).under(group)
    };
    distinct(
        [Choice::new("", "All classes")].into_iter().chain(catalog().skills().iter().map(choice)),
    )
}

/// Every skill by its shape, with a search and filters.
#[component]
pub fn SkillList() -> impl IntoView {
    let (search, class) = (address::param_signal("q", ""), address::param_signal("class", ""));
    let shows_cot2 = address::switch_signal("cot2");
    let matches = move |skill: &Skill| {
        let is_in_class = class.read().is_empty()
            || catalog().skills_on_page(&skill.page).any(|one| one.class == *class.read());
        is_in_class
            && mentions(&format!("{} {}", skill.name, words::classes(skill)), &search.read())
    };
    // Choosing a third-job class asks for its skills as plainly as the switch does.
    let is_shown = move |skill: &Skill| {
        matches(skill) && (!skill.is_cot2() || shows_cot2.get() || !class.read().is_empty())
    };
    let tally = move || {
        let found = catalog().distinct_skills().filter(|skill| matches(skill)).count();
        let listed = catalog().distinct_skills().filter(|skill| is_shown(skill)).count();
        match (listed, found - listed) {
            (0, 0) => {
                "No skill matches. Party buffs, summons and Mortal Blow are not listed.".into()
            }
            (_, 0) => counted(listed, "skill"),
            (_, hidden) => {
                format!("{}, and {hidden} more behind the COT2 switch", counted(listed, "skill"))
            }
        }
    };
    // The featured skills have a section of their own, with no shape.
    let section = move |shape: Option<SkillShape>| {
        let (title, about) = shape.map_or(
            ("The seven with their own box", "Each has a box of its own, the same with any weapon. Figures are at the highest level."),
            words::shape,
        );
        let belongs = move |skill: &&Skill| (!is_featured(skill)).then_some(skill.shape) == shape;
        let skills = move || catalog().distinct_skills().filter(belongs);
        let card = move |skill| {
            view! {
                <li hidden=move || !is_shown(skill)>
                    <SkillCard skill />
                </li>
            }
        };
        view! {
            <section hidden=move || !skills().any(is_shown)>
                <h2>{title}</h2>
                <p class="quiet">{about}</p>
                <ul class="cards">{skills().map(card).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <div class="filters">
            <TextField label="Search" kind="search" most=60 control=search />
            <SelectField label="Class" control=class choices=class_choices() />
            <Checkbox label="Show COT2 skills (not in the release)" control=shows_cot2 />
        </div>
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <div class="skill-list">
            {section(None)}
            {SkillShape::VARIANTS.iter().map(|&shape| section(Some(shape))).collect_view()}
        </div>
    }
}
