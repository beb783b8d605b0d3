//! Pages whose scene is in the address. They start empty, so that a link never shows another scene
//! first.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use crate::lab::{self, Replay};
use crate::maple::scenario::presets::presets;
use crate::web::ui::dom::href;

#[component]
fn Placeholder(
    /// The island that replaces it.
    name: &'static str,
    /// The page's heading.
    title: &'static str,
) -> impl IntoView {
    view! {
        <h1 class="visually-hidden">{title}</h1>
        <div data-island=name>
            <div class="blank">
                <p class="loading">"Loading the scene…"</p>
                <noscript>
                    <p>
                        "Scenes are worked out in your browser, which needs JavaScript. The "
                        <a href=href("skills/")>"skill"</a>" and "
                        <a href=href("weapons/")>"weapon"</a>" pages read without it, and so do "
                        <a href=href("lab/lessons/")>"the lab's lessons"</a>"."
                    </p>
                </noscript>
            </div>
        </div>
    }
}

pub(super) fn sandbox() -> Page {
    Page {
        path: "sandbox/".into(),
        title: "Sandbox: who gets hit, and why".into(),
        description:
            "Open the link to see its scene, with each monster's verdict and the reason for it. \
             The picture here is an example."
                .into(),
        layout: Layout::Sandbox,
        body: (|| view! { <Placeholder name="sandbox" title="Sandbox" /> }).into(),
        card: Card::of_preset(&presets()[0].key),
    }
}

pub(super) fn lab() -> Page {
    Page {
        path: "lab/".into(),
        title: "Move lab: it overlapped, so why didn't it hit?".into(),
        description: "Play a move's hit boxes frame by frame against an opponent, and read why \
            each overlap did or did not land. The picture here is an example."
            .into(),
        layout: Layout::Lab,
        body: (|| view! { <Placeholder name="lab" title="Move lab" /> }).into(),
        card: Card::Lab(Replay::new(lab::presets()[0].after()).expect("every preset runs").into()),
    }
}

pub(super) fn lab_embed() -> Page {
    let parry =
        lab::presets().iter().find(|preset| preset.key == "parry").expect("the lesson exists");
    Page {
        path: "lab/embed/".into(),
        title: "A shared move".into(),
        description:
            "A move from the Hitlens lab, to play tick by tick. The picture here is an example."
                .into(),
        layout: Layout::LabEmbed,
        body: (|| view! { <Placeholder name="lab-embed" title="A shared move" /> }).into(),
        card: Card::Lab(Replay::new(parry.after()).expect("every preset runs").into()),
    }
}

pub(super) fn embed() -> Page {
    Page {
        path: "embed/".into(),
        title: "A shared scene".into(),
        description: "A read-only Hitlens scene, with each monster's verdict. The picture here is \
            an example."
            .into(),
        layout: Layout::Embed,
        body: (|| view! { <Placeholder name="embed" title="A shared scene" /> }).into(),
        card: Card::of_preset(&presets()[0].key),
    }
}
