use leptos::prelude::*;

use super::document::{Layout, Page, Subject, island, preset_picture};
use crate::catalog::{Skill, SkillShape, catalog};
use crate::diagram::Look;
use crate::scenario::AttackChoice;
use crate::scenario::presets::presets;
use crate::targeting::{Order, Reading};
use crate::text::{capitalised, counted, listed};
use crate::web::pages::{demo, demo_window, sandbox_link};
use crate::web::ui::dom::href;
use crate::web::ui::{cot2_badge, headings, paragraph, table};
use crate::{Answer, words};

pub(super) fn index() -> Page {
    Page {
        path: "skills/".into(),
        title: "Skill ranges and hit boxes".into(),
        description: "Every monster-targeting skill of MapleStory Classic World, with its box or cone, its reach by level and how many it hits.".into(),
        layout: Layout::Content,
        body: Box::new(|| view! { <h1>"Skills"</h1><p class="lead">"Every skill that picks monsters, by the shape that it searches."</p>{island("skills")} }.into_any()),
        picture: preset_picture("first-six-to-arrive"),
    }
}

fn sharing(skill: &Skill) -> Vec<&'static Skill> {
    catalog().figures.skills.iter().filter(|other| other.page == skill.page).collect()
}

fn demo_answer(skill: &Skill) -> Answer {
    Answer::new(demo(AttackChoice::skill(skill.id))).expect("a catalogue attack's demo is valid")
}

fn summary(skill: &Skill) -> String {
    let level = skill.max_level;
    let terrain = if skill.checks_terrain { "Terrain can block it." } else { "It ignores terrain." };
    format!(
        "{} at level {level}, for {}. {terrain}",
        capitalised(&words::skill_reach(skill, level)),
        counted(skill.targets.at(level).unwrap_or(1) as usize, "target")
    )
}

pub(super) fn page(skill: &'static Skill) -> Page {
    let has_namesake = catalog().figures.skills.iter().any(|other| other.name == skill.name && other.page != skill.page);
    let name = if has_namesake { format!("{} ({})", skill.name, skill.class) } else { skill.name.clone() };
    let answer = demo_answer(skill);
    let window = demo_window(&answer.scenario);
    let era =
        if skill.cot2 { "the COT2 beta of MapleStory Classic World, and not in the release" } else { "MapleStory Classic World" };
    Page {
        path: format!("skills/{}/", skill.page),
        title: format!("{name}: range and hit box{}", if skill.cot2 { " (COT2)" } else { "" }),
        description: format!("{name} in {era}. {} {}", summary(skill), words::shape(skill.shape).1),
        layout: Layout::Attack,
        body: Box::new(move || body(skill)),
        picture: Subject::Answer(answer.into(), Look::default(), window),
    }
}

fn body(skill: &'static Skill) -> AnyView {
    let source = catalog().edition.source(&skill.source).unwrap_or_default();
    let borrowed = if skill.shape.swings() { " The weapon boxes that it uses are from the first beta." } else { "" };
    let doubts: Vec<_> = skill.doubts.iter().map(|doubt| view! { <li>{doubt.text.as_str()}</li> }).collect();
    view! {
        <p class="crumbs"><a href=href("skills/")>"Skills"</a>{format!(" / {}", words::classes(skill))}</p>
        <h1>{skill.name.as_str()}" "{skill.cot2.then(cot2_badge)}</h1>
        <p class="lead">{summary(skill)}</p>
        {island(&format!("skill/{}", skill.page))}
        <section><h2>"Levels where something changes"</h2>{levels(skill)}</section>
        <div class="columns">
            <section><h2>"How it picks"</h2>{facts(skill)}</section>
            <section>
                <h2>"Source and doubts"</h2>
                {paragraph("", format!("{source}{borrowed}"))}
                {if doubts.is_empty() { paragraph("quiet", "No doubt is recorded about these figures.") } else { view! { <ul class="doubts">{doubts}</ul> }.into_any() }}
                {scenes(skill)}
            </section>
        </div>
    }
    .into_any()
}

fn levels(skill: &Skill) -> AnyView {
    let columns = |level: u32| {
        let area = skill.area.at(level).map(|area| (area.top, area.bottom)).or(skill.rows);
        [
            ("Level", Some(level.to_string())),
            ("Change", Some(if level == 1 { "–".into() } else { words::level_changes(skill, level).join(", ") })),
            ("Reach", Some(words::skill_reach(skill, level))),
            ("Height", area.map(|(top, bottom)| words::rows(top, bottom))),
            (
                "Splash",
                skill
                    .splash
                    .at(level)
                    .map(|area| format!("{}, {}", words::span(area.ahead()), words::rows(area.top, area.bottom))),
            ),
            ("Targets", skill.targets.at(level).map(|count| count.to_string())),
            ("Dash", skill.dash.at(level).map(|dash| format!("{dash} px"))),
        ]
        .into_iter()
        .filter_map(|(heading, value)| Some((heading, value?)))
    };
    let changed = (1..=skill.max_level).filter(|&level| level == 1 || !words::level_changes(skill, level).is_empty());
    let rows: Vec<Vec<_>> = changed.map(|level| columns(level).map(|(_, value)| value.into_any()).collect()).collect();
    let steady = (rows.len() == 1)
        .then(|| paragraph("quiet", format!("Its reach and count are the same at all {} levels.", skill.max_level)));
    view! { {steady}{table("Figures by level", headings(&columns(1).map(|(heading, _)| heading).collect::<Vec<_>>()), rows)} }
        .into_any()
}

fn facts(skill: &Skill) -> AnyView {
    let method = demo_answer(skill).trace.method;
    let [release, bands] = Reading::ALL.map(|reading| match Order::of(method, reading) {
        Order::Arrival => "the first to arrive",
        Order::Nearest => "the nearest first",
        Order::NearestAheadFirst => "the nearest in front of you, then the nearest",
    });
    let order = if release == bands {
        format!("{}.", capitalised(release))
    } else {
        format!("{} under the release reading; {bands} under bands.", capitalised(release))
    };
    let only = if skill.undead_only { " Only the undead count." } else { "" };
    let weapons =
        |skill: &Skill| listed(skill.weapons.iter().filter_map(|key| Some(catalog().weapon(key)?.name.to_lowercase())), "or");
    let who = |skill: &Skill| {
        format!(
            "{}, id {}{}",
            skill.class,
            skill.id,
            if skill.weapons.is_empty() { String::new() } else { format!(", with a {}", weapons(skill)) }
        )
    };
    let passive = skill.range_passive.and_then(|id| catalog().range_passive(id));
    let facts = [
        ("Shape", Some(words::shape(skill.shape).1.to_owned())),
        (
            "Count",
            skill
                .targets
                .at(skill.max_level)
                .map(|count| format!("{} at level {}.{only}", counted(count as usize, "monster"), skill.max_level)),
        ),
        ("Order", Some(order)),
        (
            "Terrain",
            Some(
                if skill.checks_terrain {
                    "Checked after the count, so a blocked monster wastes its slot."
                } else {
                    "Not checked. Walls and floors make no difference."
                }
                .into(),
            ),
        ),
        (
            "Passive",
            passive.map(|passive| {
                format!("{} adds {} to {} px.", passive.name, passive.bonus_at(1), passive.bonus_at(passive.bonus.len() as u32))
            }),
        ),
        (
            "Blast",
            skill
                .blast
                .filter(|_| skill.shape == SkillShape::Drops)
                .map(|area| format!("{}, {}, from each meso.", words::span(area.ahead()), words::rows(area.top, area.bottom))),
        ),
        ("Dash", skill.dash.at(1).map(|_| "How far it moves you. It plays no part in who is hit.".into())),
        ("Effect", skill.debuff.then(|| "A debuff.".into())),
        ("Used by", Some(sharing(skill).into_iter().map(who).collect::<Vec<_>>().join("; ") + ".")),
    ];
    let facts: Vec<_> =
        facts.into_iter().filter_map(|(name, text)| text.map(|text| view! { <dt>{name}</dt><dd>{text}</dd> })).collect();
    view! { <dl class="facts">{facts}</dl> }.into_any()
}

fn scenes(skill: &Skill) -> AnyView {
    scene_links(|attack| sharing(skill).iter().any(|skill| attack.skill == Some(skill.id)))
}

/// Links to the presets that use a matching attack, if there are any.
pub(super) fn scene_links(matches: impl Fn(&AttackChoice) -> bool) -> AnyView {
    let scenarios = presets().iter().map(|preset| &preset.scenario).filter(|scenario| scenario.attacks().any(&matches));
    let links: Vec<_> = scenarios.map(|scenario| view! { <li><a href=sandbox_link(scenario)>{scenario.title.as_str()}</a>{format!(". {}", scenario.note)}</li> }).collect();
    (!links.is_empty()).then(|| view! { <h2>"Scenes to try"</h2><ul class="plain">{links}</ul> }).into_any()
}
