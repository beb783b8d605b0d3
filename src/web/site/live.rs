//! Placing islands in a page. What is placed decides which program the page starts.

use leptos::prelude::*;

use super::assets::Program;
use crate::common::file;
use crate::web::island::{ContentIsland, Island, SandboxIsland};
use crate::web::maps::{MapList, MapPage};
use crate::web::ui::dom::href;

/// The islands of the page that is being rendered.
#[derive(Clone, Copy, Default)]
pub(super) struct Placed(pub StoredValue<Vec<Island>>);

impl Island {
    pub(super) fn program(&self) -> Program {
        match self {
            Self::Content(_) => Program::Content,
            Self::Sandbox(_) => Program::Sandbox,
            Self::Lab { .. } => Program::Lab,
        }
    }

    /// Whether an address can ask for other figures than its HTML shows.
    pub(super) fn has_settings(&self) -> bool {
        use ContentIsland::*;
        matches!(
            self,
            Self::Content(
                Class(_)
                    | Skills
                    | Skill(_)
                    | Weapons
                    | Weapon(_)
                    | Monsters
                    | Monster(_)
                    | SideBySide
                    | Reach
                    | Preset(..)
            ) | Self::Sandbox(SandboxIsland::Maps(_))
        )
    }
}

/// An island, rendered in the state that it starts in.
#[component]
pub(super) fn Live(
    /// Which.
    #[prop(into)]
    island: Island,
) -> impl IntoView {
    expect_context::<Placed>().0.write_value().push(island.clone());
    let props = file::compact(&island);
    let start = match island {
        Island::Content(ContentIsland::Embed)
        | Island::Sandbox(SandboxIsland::Editor)
        | Island::Lab { .. } => Blank().into_any(),
        Island::Content(island) => island.view(),
        Island::Sandbox(SandboxIsland::Maps(offer)) => view! { <MapList offer /> }.into_any(),
        Island::Sandbox(SandboxIsland::Map(subject, offer)) => {
            view! { <MapPage subject offer /> }.into_any()
        }
    };
    view! { <div data-island=props>{start}</div> }
}

/// A page whose scene is in its address starts empty, so that a link never shows another scene first.
#[component]
fn Blank() -> impl IntoView {
    view! {
        <div class="blank">
            <p class="loading">"Loading the scene…"</p>
            <noscript>
                <p>
                    "Scenes are worked out in your browser, which needs JavaScript. The "
                    <a href=href("skills/")>"skill"</a>" and " <a href=href("weapons/")>"weapon"</a>
                    " pages read without it, and so do "
                    <a href=href("lab/lessons/")>"the lab's lessons"</a>"."
                </p>
            </noscript>
        </div>
    }
}
