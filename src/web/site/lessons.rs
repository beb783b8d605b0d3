//! The move lab's front page.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use crate::lab::scene::Side;
use crate::lab::{Preset, Replay, link, presets};
use crate::web::ui::dom::href;

pub(super) fn page() -> Page {
    let dodge = presets().iter().find(|preset| preset.key == "dodge").expect("the lesson exists");
    Page {
        path: "lab/lessons/".into(),
        title: "Hit box lessons for fighting and action games".into(),
        description: "Short lessons on why an overlap does or does not hit, each with a scene before and after, in a lab where you can build your own move.".into(),
        layout: Layout::Lessons,
        body: Lessons.into(),
        card: Card::Lab(Replay::new(dodge.after()).expect("every preset runs").into()),
    }
}

#[component]
fn Lessons() -> impl IntoView {
    let lesson = |preset: &Preset| {
        let scene = preset.lesson(Side::Before);
        let payload = link::payload(&scene).expect("every preset fits in a link");
        let side = |(side, version): (Side, crate::lab::Scene)| {
            let label = scene.comparison.as_ref().map(|comparison| comparison.label(side));
            let outcome = version.run().expect("every preset runs").outcome();
            view! {
                <small>
                    <b>{label}"."</b>
                    " "
                    {outcome}
                </small>
            }
        };
        view! {
            <li>
                <a class="card" href=href(&format!("lab/#{payload}"))>
                    <strong>{scene.title.clone()}</strong>
                    <small>{scene.note.clone()}</small>
                    {[(Side::Before, preset.before()), (Side::After, preset.after())].map(side)}
                </a>
            </li>
        }
    };
    view! {
        <h1>"The move lab"</h1>
        <p class="lead">
            "In a fighting or action game, a hit is decided over frames. Build a move by hand, play it against an opponent, and see when a dodge, a parry or a guard works."
        </p>
        <p class="links">
            <a class="button primary" href=href("lab/")>
                "Open the lab"
            </a>
            <a class="button" href=href("manual/lab/")>
                "Read its manual"
            </a>
        </p>
        <section>
            <h2>"Lessons"</h2>
            <ul class="cards thirds lessons">{presets().iter().map(lesson).collect_view()}</ul>
        </section>
    }
}
