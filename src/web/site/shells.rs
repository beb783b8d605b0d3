//! Pages whose scene is in the address. They start empty, so that a link never shows another scene first.

use leptos::prelude::*;

use super::document::{Layout, Page, preset_picture};
use crate::scenario::presets::presets;
use crate::web::ui::dom::href;

fn waiting(name: &'static str, title: &'static str) -> AnyView {
    view! {
        <h1 class="visually-hidden">{title}</h1>
        <div data-island=name>
            <div class="blank">
                <p class="loading">"Loading the scene…"</p>
                <noscript>
                    <p>"Scenes are worked out in your browser, which needs JavaScript. The "<a href=href("skills/")>"skill"</a>" and "<a href=href("weapons/")>"weapon"</a>" pages read without it."</p>
                </noscript>
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn sandbox() -> Page {
    Page {
        path: "sandbox/".into(),
        title: "Sandbox: who gets hit, and why".into(),
        description:
            "Open the link to see its scene, with each monster's verdict and the reason for it. The picture here is an example."
                .into(),
        layout: Layout::Sandbox,
        body: Box::new(|| waiting("sandbox", "Sandbox")),
        picture: preset_picture(&presets()[0].key),
    }
}

pub(super) fn embed() -> Page {
    Page {
        path: "embed/".into(),
        title: "A shared scene".into(),
        description: "A read-only Hitlens scene, with each monster's verdict. The picture here is an example.".into(),
        layout: Layout::Embed,
        body: Box::new(|| waiting("embed", "A shared scene")),
        picture: preset_picture(&presets()[0].key),
    }
}
