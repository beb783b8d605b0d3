//! "Why did I miss?", and the tests that settle the rules.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::maple::scenario::AttackChoice;
use crate::maple::scenario::guides::{Guide, guides};
use crate::web::island::ContentIsland;
use crate::web::ui::dom::href;

const FURTHER: [(&str, &str, &str); 3] = [
    ("rules/", "How targeting works", "The four steps by which the game picks who is hit"),
    ("settle/", "Settle it in the game", "Quick tests for the rules that the sources disagree on"),
    ("manual/", "The manual", "The sandbox, the lab, files and the command"),
];

pub(super) fn index() -> Page {
    Page {
        path: "guides/".into(),
        title: "Why did I miss?".into(),
        description: "Eight ways that an attack finds no target in MapleStory Classic World, each \
            with a live scene and its fix."
            .into(),
        layout: Layout::Content,
        body: Index.into(),
        card: Card::of_preset("shooting-down"),
    }
}

#[component]
fn Index() -> impl IntoView {
    let further = |(path, title, about): (&str, &'static str, &'static str)| {
        view! {
            <li>
                <a class="card" href=href(path)>
                    <strong>{title}</strong>
                    <small>{about}</small>
                </a>
            </li>
        }
    };
    view! {
        <h1>"Why did I miss?"</h1>
        <p class="lead">
            "These are about an attack that finds no target. If the game showed MISS over the \
             monster, it was found, and your accuracy fell short."
        </p>
        <p class="links needs-script">
            <button type="button" class="primary" data-pick="picture">
                "Use a screenshot"
            </button>
            <span class="quiet">"Or paste one. It stays on your device."</span>
        </p>
        <section class="needs-script">
            <h2>"No screenshot? Answer three questions"</h2>
            <Live island=ContentIsland::ThreeQuestions />
        </section>
        <section>
            <h2>"Every way to miss"</h2>
            <Live island=ContentIsland::Guides />
        </section>
        <section>
            <h2>"Go further"</h2>
            <ul class="cards thirds">{FURTHER.map(further)}</ul>
        </section>
    }
}

pub(super) fn page(guide: &'static Guide) -> Page {
    let body = move || {
        view! {
            <p class="crumbs">
                <a href=href("guides/")>"Why did I miss?"</a>
            </p>
            <div class="lesson">
                <div>
                    <h1>{guide.title.as_str()}</h1>
                    <p>{guide.why.as_str()}</p>
                    <p class="findings">
                        <b>"The fix"</b>
                        {guide.fix.as_str()}
                    </p>
                </div>
                <Live island=ContentIsland::Guide(guide) />
            </div>
            <section>
                <h2>"Other ways to miss"</h2>
                <GuideLinks wanted=|other| other.key != guide.key />
            </section>
        }
    };
    Page {
        path: guide.path(),
        title: format!("Missed? {}", guide.title),
        description: format!("{} {}", guide.why, guide.fix),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_scenario(&guide.scenario),
    }
}

#[component]
fn GuideLinks(
    /// Whether to link to a guide.
    wanted: impl Fn(&Guide) -> bool,
) -> impl IntoView {
    let link = |guide: &'static Guide| {
        view! {
            <li>
                <a class="button" href=href(&guide.path())>
                    {guide.title.as_str()}
                </a>
            </li>
        }
    };
    view! {
        <ul class="links">
            {guides().iter().filter(|guide| wanted(guide)).map(link).collect_view()}
        </ul>
    }
}

/// Links to the ways in which one attack can miss.
#[component]
pub(super) fn WaysToMiss(
    /// The page's attack.
    attack: AttackChoice,
) -> impl IntoView {
    view! {
        <section>
            <h2>"Why did I miss?"</h2>
            <GuideLinks wanted=move |guide| guide.concerns(&attack) />
        </section>
    }
}

pub(super) fn settle() -> Page {
    let body = || {
        view! {
            <p class="crumbs">
                <a href=href("guides/")>"Guides"</a>
            </p>
            <h1>"Settle it in the game"</h1>
            <p class="lead">
                "The sources disagree on several points. Each has a test that you can do by eye in a \
                 minute, and you can do any one alone. Measure from your feet to the monster's \
                 middle, and count a MISS over the monster as a hit, since it shows that the \
                 monster was chosen."
            </p>
            <Live island=ContentIsland::Trials />
        }
    };
    Page {
        path: "settle/".into(),
        title: "Settle the targeting rules in the game".into(),
        description: "One-minute tests that show which account of MapleStory Classic World's \
            targeting is right, with a report to post."
            .into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("arrow-over-a-snail"),
    }
}
