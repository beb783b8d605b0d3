use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::guides::WaysToMiss;
use super::live::Live;
use crate::common::text::{capitalised, counted, listed};
use crate::maple::catalog::{Skill, SkillShape, catalog};
use crate::maple::diagram::{DrawOptions, demo_view};
use crate::maple::geometry::{Rect, Stored};
use crate::maple::scenario::AttackChoice;
use crate::maple::scenario::presets::presets;
use crate::maple::summary::{Summary, bounds};
use crate::maple::targeting::{Order, Rules};
use crate::maple::{Answer, words};
use crate::web::island::ContentIsland;
use crate::web::pages::sandbox_link;
use crate::web::ui::dom::href;
use crate::web::ui::{Cot2Badge, TextTable};

const CUT: &str = "Every monster inside the shape is a candidate, and any past this count are cut.";

pub(super) fn index() -> Page {
    let body = || {
        view! {
            <h1>"Skills"</h1>
            <p class="lead">
                "Every skill that picks monsters, by the shape that it searches. "
                <a href=href("reach/")>"See them as one table"</a>"."
            </p>
            <Live island=ContentIsland::Skills />
        }
    };
    Page {
        path: "skills/".into(),
        title: "Skill ranges and hit boxes".into(),
        description: "Every monster-targeting skill of MapleStory Classic World, with its box or \
            cone, its reach by level and how many it hits."
            .into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("first-six-to-arrive"),
    }
}

fn summary(skill: &Skill) -> String {
    let level = skill.max_level;
    let terrain =
        if skill.checks_terrain { "Terrain can block it." } else { "It ignores terrain." };
    let targets = counted(skill.targets.at(level).unwrap_or(1) as usize, "target");
    let reach = capitalised(&words::skill_reach(skill, level));
    let passive = Summary::new(&AttackChoice::skill(skill.id), Rules::RELEASE).passive;
    let passive = passive.map(|passive| {
        format!(" {} takes it to {} px.", passive.title, bounds(&passive.with).right)
    });
    format!(
        "{reach} at skill level {level}, for {targets}.{} {terrain}",
        passive.unwrap_or_default()
    )
}

pub(super) fn page(skill: &'static Skill) -> Page {
    let has_namesake =
        catalog().skills().iter().any(|other| other.name == skill.name && other.page != skill.page);
    let name =
        if has_namesake { format!("{} ({})", skill.name, skill.class) } else { skill.name.clone() };
    let (mark, era) = if skill.is_cot2() {
        (" (beta only)", "the second beta of MapleStory Classic World, and not in the release")
    } else {
        ("", "MapleStory Classic World")
    };
    let answer = Answer::demo(AttackChoice::skill(skill.id));
    let view = demo_view(&answer);
    Page {
        path: format!("skills/{}/", skill.page),
        title: format!("{name}: range and hit box{mark}"),
        description: format!("{name} in {era}. {} {}", summary(skill), words::shape(skill.shape).1),
        layout: Layout::Content,
        body: (move || view! { <SkillPage skill /> }).into(),
        card: Card::Answer(answer.into(), DrawOptions::default(), view),
    }
}

#[component]
fn SkillPage(
    /// The first skill of the page.
    skill: &'static Skill,
) -> impl IntoView {
    let source = catalog().edition().source(&skill.source).unwrap_or_default();
    let borrowed =
        skill.shape.swings().then_some(" The weapon boxes that it uses are from the first beta.");
    let changed = (1..=skill.max_level)
        .filter(|&level| level == 1 || !words::level_changes(skill, level).is_empty());
    let rows: Vec<Vec<_>> =
        changed.map(|level| figures_at(skill, level).map(|(_, value)| value).collect()).collect();
    let is_steady = rows.len() == 1;
    let headings = figures_at(skill, 1).map(|(heading, _)| heading.into()).collect();
    let doubts = skill.doubts.iter().map(|doubt| view! { <li>{doubt.text.as_str()}</li> });
    let facts = facts(skill).into_iter().map(|(name, text)| {
        view! {
            <dt>{name}</dt>
            <dd>{text}</dd>
        }
    });
    view! {
        <p class="crumbs">
            <a href=href("skills/")>"Skills"</a>
            " / "
            {words::classes(skill)}
        </p>
        <h1>{skill.name.as_str()}" "{skill.is_cot2().then(Cot2Badge)}</h1>
        <p class="lead">{summary(skill)}</p>
        <Live island=ContentIsland::Skill(skill) />
        <section>
            <h2>"Skill levels where something changes"</h2>
            <Show when=move || is_steady>
                <p class="quiet">
                    "Its reach and count are the same at all "{skill.max_level}" levels."
                </p>
            </Show>
            <TextTable caption="Figures by level" headings rows />
        </section>
        <WaysToMiss attack=AttackChoice::skill(skill.id) />
        <div class="columns">
            <section>
                <h2>"How it picks"</h2>
                <dl class="facts">{facts.collect_view()}</dl>
            </section>
            <section>
                <h2>"Source and doubts"</h2>
                <p>{source}{borrowed}</p>
                <Show when=|| skill.doubts.is_empty()>
                    <p class="quiet">"No doubt is recorded about these figures."</p>
                </Show>
                <ul class="doubts" hidden=skill.doubts.is_empty()>
                    {doubts.collect_view()}
                </ul>
                <ScenesToTry uses=|attack| {
                    catalog().skills_on_page(&skill.page).any(|one| attack.skill == Some(one.id))
                } />
            </section>
        </div>
    }
}

fn extent(area: Rect<Stored>) -> String {
    format!("{}, {}", words::span(area.ahead()), words::rows(area.top, area.bottom))
}

/// A row of the table of levels, each cell with its heading.
fn figures_at(skill: &Skill, level: u32) -> impl Iterator<Item = (&'static str, String)> {
    let height = skill.area.at(level).map(|area| (area.top, area.bottom)).or(skill.rows);
    let change =
        if level == 1 { "–".into() } else { words::level_changes(skill, level).join(", ") };
    let cells = [
        ("Skill level", Some(level.to_string())),
        ("Change", Some(change)),
        ("Reach", Some(words::skill_reach(skill, level))),
        ("Height", height.map(|(top, bottom)| words::rows(top, bottom))),
        ("Splash", skill.splash.at(level).map(extent)),
        ("Targets", skill.targets.at(level).map(|count| count.to_string())),
        ("Dash", skill.dash.at(level).map(|dash| format!("{dash} px"))),
    ];
    cells.into_iter().filter_map(|(heading, value)| Some((heading, value?)))
}

fn order(skill: &Skill) -> String {
    let method = Answer::demo(AttackChoice::skill(skill.id)).trace.method;
    let [release, bands] =
        [Rules::RELEASE, Rules::BANDS].map(|rules| match Order::of(method, rules) {
            Order::Arrival => "the first to arrive",
            Order::Nearest => "the nearest first",
            Order::NearestAheadFirst => "the nearest in front of you, then the nearest",
        });
    if release == bands {
        format!("{}.", capitalised(release))
    } else {
        format!("{} according to OSMS, and {bands} according to MeowDB.", capitalised(release))
    }
}

fn user(skill: &Skill) -> String {
    let weapons =
        skill.weapons.iter().filter_map(|key| Some(catalog().weapon(key)?.name.to_lowercase()));
    let with = if skill.weapons.is_empty() { "" } else { ", with a " };
    format!("{}, id {}{with}{}", skill.class, skill.id, listed(weapons, "or"))
}

fn facts(skill: &Skill) -> Vec<(&'static str, String)> {
    let (mut facts, level) =
        (vec![("Shape", words::shape(skill.shape).1.to_owned())], skill.max_level);
    if let Some(count) = skill.targets.at(level) {
        let only = if skill.undead_only { " Only the undead count." } else { "" };
        let monsters = counted(count as usize, "monster");
        facts.push(("Count", format!("{monsters} at skill level {level}.{only} {CUT}")));
    }
    let terrain = if skill.checks_terrain {
        "A straight check line is tested from you to each monster. That comes after the count, so a \
         blocked monster still uses up a target."
    } else {
        "Not checked. Walls and floors make no difference."
    };
    facts.extend([("Order", order(skill)), ("Terrain", terrain.into())]);
    if let Some(passive) = skill.range_passive.and_then(|id| catalog().range_passive(id)) {
        let [least, most] = [1, passive.bonus.len() as u32].map(|level| passive.bonus_at(level));
        facts.push(("Passive", format!("{} adds {least} to {most} px.", passive.name)));
    }
    if let Some(blast) = skill.blast.filter(|_| skill.shape == SkillShape::Drops) {
        facts.push(("Blast", format!("{}, from each meso.", extent(blast))));
    }
    if skill.dash.at(1).is_some() {
        facts.push(("Dash", "How far it moves you. It plays no part in who is hit.".into()));
    }
    if skill.debuff {
        facts.push(("Effect", "A debuff.".into()));
    }
    let users: Vec<_> = catalog().skills_on_page(&skill.page).map(user).collect();
    facts.push(("Used by", users.join("; ") + "."));
    facts
}

/// Links to the presets that use an attack, if there are any.
#[component]
pub(super) fn ScenesToTry(
    /// Whether an attack is the one wanted.
    uses: impl Fn(&AttackChoice) -> bool,
) -> impl IntoView {
    let scenarios = presets().iter().map(|preset| &preset.scenario);
    let links = scenarios.filter(|scenario| scenario.attacks().any(&uses)).map(|scenario| {
        view! {
            <li>
                <a href=sandbox_link(scenario)>{scenario.title.as_str()}</a>
                ". "
                {scenario.note.as_str()}
            </li>
        }
    });
    let links: Vec<_> = links.collect();
    (!links.is_empty()).then(|| {
        view! {
            <h2>"Scenes to try"</h2>
            <ul class="plain">{links}</ul>
        }
    })
}
