use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::common::text::listed;
use crate::maple::catalog::{Job, Skill};
use crate::maple::diagram::{DrawOptions, demo_view};
use crate::maple::scenario::Character;
use crate::maple::{Answer, words};
use crate::web::island::ContentIsland;
use crate::web::ui::dom::href;

pub(super) fn index() -> Page {
    Page {
        path: "classes/".into(),
        title: "Attack ranges by class".into(),
        description: "Choose your class in MapleStory Classic World, and see how far each of its \
            attacks reaches."
            .into(),
        layout: Layout::Content,
        body: Index.into(),
        card: Card::of_preset("nearest-first"),
    }
}

#[component]
fn Index() -> impl IntoView {
    let card = |job: Job| {
        let is_own =
            |skill: &&Skill| skill.class == job.name && !Character::of(job).is_minor(skill);
        let own = job.skills().filter(is_own).map(|skill| &skill.name);
        view! {
            <li>
                <a class="card" href=href(&job.path())>
                    <strong>{job.name}</strong>
                    <small>{listed(own, "and")}</small>
                </a>
            </li>
        }
    };
    let line = |first: Job| {
        let jobs = Job::playable().filter(|job| job.number / 100 * 100 == first.number);
        view! {
            <ul class="cards job-line" aria-label=first.name>
                {jobs.map(card).collect_view()}
            </ul>
        }
    };
    view! {
        <h1>"Classes"</h1>
        <p class="lead">"Choose your class to see all of its attacks on one scale."</p>
        {Job::playable().filter(|job| job.number % 100 == 0).map(line).collect_view()}
    }
}

pub(super) fn page(job: &'static Job) -> Page {
    let answer = Answer::demo(Character::of(*job).attacks().remove(0));
    let view = demo_view(&answer);
    Page {
        path: job.path(),
        title: format!("{}: the range of every attack", job.name),
        description: format!(
            "How far a {} reaches in MapleStory Classic World, with {}.",
            job.name,
            listed(
                job.skills()
                    .filter(|skill| !Character::of(*job).is_minor(skill))
                    .map(|skill| &skill.name),
                "and"
            )
        ),
        layout: Layout::Content,
        body: (move || view! { <ClassPage job /> }).into(),
        card: Card::Answer(answer.into(), DrawOptions::default().into(), view),
    }
}

#[component]
fn ClassPage(
    /// The page's job.
    job: &'static Job,
) -> impl IntoView {
    let earlier = Job::playable().filter(|other| other != job && job.follows(other.number));
    let earlier = listed(earlier.map(|job| job.name), "and");
    let kept = (!earlier.is_empty()).then(|| format!("It keeps the skills of the {earlier}. "));
    let passive = job.range_passive().map(|passive| {
        format!(" The two outlines of a shot are its reach with {} and without it.", passive.name)
    });
    let is_assumed = job.skills().all(|skill| skill.weapons.is_empty());
    let assumed =
        is_assumed.then_some(" No source lists this class's weapons, so those here are assumed.");
    view! {
        <p class="crumbs">
            <a href=href("classes/")>"Classes"</a>
        </p>
        <h1>{job.name}</h1>
        <p class="lead">{kept}{words::yardstick()}</p>
        <Live island=ContentIsland::Class(job) />
        <p class="quiet whose">
            "A swing is drawn with its longest animation."{passive}{assumed}" "
            <a href=href(
                &format!("reach/?class={}", job.name.replace(' ', "+")),
            )>"See these skills as a table"</a>", or "
            <a href=href("guides/")>"find out why one missed"</a>"."
        </p>
    }
}
