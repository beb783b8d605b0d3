//! The pages whose scene is in the address: the editors and the embeds.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::lab::{self, Replay};
use crate::maple::scenario::presets::presets;
use crate::web::island::{ContentIsland, Island, SandboxIsland};

fn body(heading: &'static str, island: Island) -> ViewFn {
    ViewFn::from(move || {
        view! {
            <h1 class="visually-hidden">{heading}</h1>
            <Live island=island.clone() />
        }
    })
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
        body: body("Sandbox", SandboxIsland::Editor.into()),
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
        body: body("Move lab", Island::Lab { is_framed: false }),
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
        body: body("A shared move", Island::Lab { is_framed: true }),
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
        body: body("A shared scene", ContentIsland::Embed.into()),
        card: Card::of_preset(&presets()[0].key),
    }
}
