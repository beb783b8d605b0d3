//! The list of skills, and the cards that the home page also shows.

use leptos::prelude::*;

use super::demo;
use crate::catalog::{Skill, SkillShape, catalog};
use crate::diagram::{Look, Window};
use crate::geometry::Rect;
use crate::scenario::AttackChoice;
use crate::text::{counted, mentions};
use crate::web::ui::*;
use crate::{Answer, Scenario, words};

/// The first skill of each page.
pub fn skill_pages() -> Vec<&'static Skill> {
    let skills = &catalog().figures.skills;
    skills
        .iter()
        .filter(|skill| skills.iter().find(|first| first.page == skill.page).is_some_and(|first| first.id == skill.id))
        .collect()
}

fn is_featured(skill: &Skill) -> bool {
    skill.shape == SkillShape::OwnBox && !skill.cot2
}

fn entry(skill: &'static Skill, shown: Getter<bool>) -> AnyView {
    let level = skill.max_level;
    let picture = is_featured(skill).then(|| {
        let answer = Answer::new(Scenario { monsters: Vec::new(), ..demo(AttackChoice::skill(skill.id)) }).ok()?;
        let area = answer.scene.player.place(answer.trace.search.shape.bounds()?);
        Some(thumbnail(&answer, Look::default(), Window::framing(area.union(Rect::new(-25, -62, 130, 8)))))
    });
    let facts = format!(
        "{} · {}",
        words::skill_reach(skill, level),
        counted(skill.targets.at(level).unwrap_or(1) as usize, "target").replace(' ', "\u{A0}")
    );
    view! {
        <li hidden=move || !shown()>
            <a class="card" href=dom::href(&format!("skills/{}/", skill.page))>
                {picture.flatten()}
                <strong>{skill.name.as_str()}</strong>
                <span>{facts}</span>
                <small>{words::classes(skill)}</small>
                {skill.cot2.then(cot2_badge)}
            </a>
        </li>
    }
    .into_any()
}

/// The release skills that carry their own box.
pub fn skill_cards() -> Vec<AnyView> {
    skill_pages().into_iter().filter(|skill| is_featured(skill)).map(|skill| entry(skill, get(|| true))).collect()
}

fn class_choices() -> Vec<Choice> {
    let mut choices = vec![Choice::new("", "All classes")];
    for skill in &catalog().figures.skills {
        if !choices.iter().any(|choice| choice.value == skill.class) {
            choices.push(Choice {
                group: if skill.cot2 { "Third job (COT2)".into() } else { String::new() },
                ..Choice::new(&skill.class, &skill.class)
            });
        }
    }
    choices
}

pub fn skills() -> AnyView {
    let [search, class, cot2] = ["q", "class", "cot2"].map(|key| address::param_signal(key, ""));
    let matches = move |skill: &Skill| {
        let in_class = catalog()
            .figures
            .skills
            .iter()
            .any(|other| other.page == skill.page && (class.read().is_empty() || other.class == *class.read()));
        in_class && mentions(&format!("{} {}", skill.name, words::classes(skill)), &search.read())
    };
    // Choosing a third-job class asks for its skills as plainly as the switch does.
    let shown = move |skill: &Skill| matches(skill) && (!skill.cot2 || !cot2.read().is_empty() || !class.read().is_empty());
    let section = move |(title, about): (&'static str, &'static str), skills: Vec<&'static Skill>| {
        let entries: Vec<_> = skills.iter().map(|&skill| entry(skill, get(move || shown(skill)))).collect();
        view! {
            <section hidden=move || !skills.iter().any(|skill| shown(skill))><h2>{title}</h2>{paragraph("quiet", about)}<ul class="cards">{entries}</ul></section>
        }
        .into_any()
    };
    let (featured, rest): (Vec<_>, Vec<_>) = skill_pages().into_iter().partition(|skill| is_featured(skill));
    let mut sections = vec![section(
        (
            "The seven with their own box",
            "Each has a box of its own, the same with any weapon. Figures are at the highest level.",
        ),
        featured,
    )];
    sections.extend(
        SkillShape::ALL
            .map(|shape| section(words::shape(shape), rest.iter().copied().filter(|skill| skill.shape == shape).collect())),
    );
    let tally = move || {
        let (found, listed) = skill_pages()
            .into_iter()
            .fold((0, 0), |(found, listed), skill| (found + usize::from(matches(skill)), listed + usize::from(shown(skill))));
        match (listed, found - listed) {
            (0, 0) => "No skill matches. Party buffs, summons and Mortal Blow are not listed.".into(),
            (_, 0) => counted(listed, "skill"),
            (_, hidden) => format!("{}, and {hidden} more behind the COT2 switch", counted(listed, "skill")),
        }
    };
    let filters = vec![
        text_field("Search", "search", 60, bound(search)),
        select("Class", get(class_choices), bound(class)),
        checkbox("Show COT2 skills (not in the release)", bound_flag(cot2)),
    ];
    view! { {group("filters", filters)}<p class="quiet tally" role="status">{live_text(tally)}</p><div class="skill-list">{sections}</div> }.into_any()
}
