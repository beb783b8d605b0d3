//! The move lab's front page.

use leptos::prelude::*;
use strum::VariantArray;

use super::document::{Card, Layout, Page};
use crate::common::Keyword;
use crate::editor::lab::WayIn;
use crate::lab::scene::Side;
use crate::lab::{Preset, Replay, link, presets};
use crate::web::ui::dom::href;

pub(super) fn page() -> Page {
    let dodge = presets().iter().find(|preset| preset.key == "dodge").expect("the lesson exists");
    Page {
        path: "lab/lessons/".into(),
        title: "Hit box lessons for fighting and action games".into(),
        description: "Short lessons on why an overlap does or does not hit, each with a scene before and after, in a lab where you can build your own move.".into(),
        layout: Layout::LabContent,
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
    let way_in = |&way: &WayIn| {
        let address = match way {
            WayIn::Lesson => "#lessons".into(),
            _ => href(&format!("lab/?start={}", way.keyword())),
        };
        view! {
            <li>
                <a class="card way-in" href=address>
                    <strong>{way.name()}</strong>
                    <small>{way.about()}</small>
                </a>
            </li>
        }
    };
    view! {
        <h1>"The move lab"</h1>
        <p class="lead">
            "In a fighting or action game, a hit is decided over frames. Build a move by hand, play it against an opponent, and see when a dodge, a parry or a guard works."
        </p>
        <ul class="cards thirds lessons">{WayIn::VARIANTS.iter().map(way_in).collect_view()}</ul>
        <section id="lessons">
            <h2>"Lessons"</h2>
            <ul class="cards thirds lessons">{presets().iter().map(lesson).collect_view()}</ul>
        </section>
    }
}
