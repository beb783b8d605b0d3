//! The guides' scenes, under the page's rules.

use leptos::prelude::*;

use super::live_scene::LiveScene;
use super::versions::Versions;
use crate::common::Verdict;
use crate::maple::diagram::framing;
use crate::maple::scenario::guides::{Guide, guides};
use crate::maple::{Answer, Scenario};
use crate::web::ui::*;

fn miss_of(guide: &Guide) -> Answer {
    let rules = Viewer::get().settings.read().rules;
    Answer::new(Scenario { rules, ..guide.scenario.clone() }).expect("every guide is tested")
}

/// A card for each guide.
#[component]
pub fn GuideCards() -> impl IntoView {
    let card = |guide: &'static Guide| {
        let answer = miss_of(guide);
        let view = framing(&answer);
        view! {
            <li>
                <a class="card" href=dom::href(&guide.path())>
                    <Thumbnail answer view />
                    <strong>{guide.title.as_str()}</strong>
                </a>
            </li>
        }
    };
    view! { <ul class="cards thirds">{move || guides().iter().map(card).collect_view()}</ul> }
}

/// A guide's miss and its fix.
#[component]
pub fn GuideScene(
    /// The page's guide.
    guide: &'static Guide,
) -> impl IntoView {
    let is_hit = move || miss_of(guide).trace.monsters[guide.missed].verdict == Verdict::Hit;
    view! {
        <LiveScene versions=Versions::of_guide(guide) for_reader=true />
        <Show when=is_hit>
            <p class="try no-miss">
                "Under the rules that this page uses, this monster is hit even before the fix."
            </p>
        </Show>
    }
}
