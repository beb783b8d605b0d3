use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::guides::WaysToMiss;
use super::live::Live;
use crate::common::text::{capitalised, counted, listed};
use crate::maple::catalog::{Skill, SkillShape, catalog};
use crate::maple::diagram::{DrawOptions, demo_view};
use crate::maple::headlines::skill_headline;
use crate::maple::level_table::extent;
use crate::maple::scenario::AttackChoice;
use crate::maple::scenario::presets::presets;
use crate::maple::targeting::{Order, Rules};
use crate::maple::{Answer, words};
use crate::web::island::ContentIsland;
use crate::web::pages::sandbox_link;
use crate::web::ui::Cot2Badge;
use crate::web::ui::dom::href;

const CUT: &str = "Every monster inside the shape is a candidate, and any past this count are cut.";

pub(super) fn index() -> Page {
    let body = || {
        view! {
            <h1>"Skills"</h1>
            <p class="lead">
                "Every skill that picks monsters, by the shape that it searches. "
                <a href=href("reach/")>"See them as one table"</a>", or "
                <a href=href("compare/")>"put two side by side"</a>"."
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
    let headline = skill_headline(skill, &answer.scenario.attack, answer.scenario.rules);
    Page {
        path: format!("skills/{}/", skill.page),
        title: format!("{name}: range and hit box{mark}"),
        description: format!("{name} in {era}. {headline} {}", words::shape(skill.shape).1),
        layout: Layout::Content,
        body: (move || view! { <SkillPage skill /> }).into(),
        card: Card::Answer(answer.into(), DrawOptions::default().into(), view),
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
        <Live island=ContentIsland::Skill(skill) />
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
    let mut facts = vec![("Shape", words::shape(skill.shape).1.to_owned())];
    if let (Some(least), Some(most)) = (skill.targets.at(1), skill.targets.at(skill.max_level)) {
        let only = if skill.undead_only { " Only the undead count." } else { "" };
        let monsters = counted(most as usize, "monster");
        let count =
            if least == most { monsters } else { format!("{least} to {monsters}, by skill level") };
        facts.push(("Count", format!("{count}.{only} {CUT}")));
    }
    let terrain = if skill.checks_terrain {
        "A straight check line is tested from you to each monster. That comes after the count, so a \
         blocked monster still uses up a target."
    } else {
        "Not checked. Walls and floors make no difference."
    };
    let in_air = match skill.in_air {
        Some(true) => "It can be used in a jump, by MeowDB's list for the second beta.",
        Some(false) => "It cannot be used in a jump, by MeowDB's list for the second beta.",
        None => "No source says whether it can be used in a jump.",
    };
    facts.extend([
        ("Order", order(skill)),
        ("Terrain", terrain.into()),
        ("Jumping", in_air.into()),
    ]);
    if let Some(passive) = skill.range_passive.and_then(|id| catalog().range_passive(id)) {
        let [least, most] = [1, passive.bonus.len() as u32].map(|level| passive.bonus_at(level));
        facts.push(("Passive", format!("{} adds {least} to {most} px.", passive.name)));
    }
    if let Some(blast) = skill.blast
        && skill.shape == SkillShape::Drops
    {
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
