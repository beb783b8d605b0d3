use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::maple::scenario::presets::presets;
use crate::maple::words;
use crate::web::island::ContentIsland;
use crate::web::ui::dom::href;

pub(super) fn page() -> Page {
    Page {
        path: String::new(),
        title: "How far does it reach? Why didn't it hit?".into(),
        description: "The real hit boxes and targeting rules of MapleStory Classic World, worked \
            out live. Build a scene, read why each monster was or was not hit, and share it."
            .into(),
        layout: Layout::Content,
        body: Body.into(),
        card: Card::of_preset(&presets()[0].key),
    }
}

#[component]
fn Body() -> impl IntoView {
    view! {
        <div class="hero">
            <div>
                <h1>"How far does it reach?"<br />" Why didn't it hit?"</h1>
                <p class="lead">
                    "Hitlens runs the targeting rules of MapleStory Classic World on the game's \
                     own boxes, and tells you why each monster was or was not hit."
                </p>
                <Live island=ContentIsland::MyClass />
                <div class="why" role="group" aria-label="Why did I miss?">
                    <b aria-hidden="true">"Why did I miss?"</b>
                    <p class="links">
                        <button type="button" class="primary" data-pick="picture">
                            "Use a screenshot"
                        </button>
                        <a class="button" href=href("guides/")>
                            "I have no screenshot"
                        </a>
                    </p>
                </div>
                <a class="to-maps" href=href("maps/")>
                    "Where should I stand?"
                </a>
            </div>
            <Live island=ContentIsland::FirstScene />
        </div>
        <section>
            <h2>"Seven skills carry their own box"</h2>
            <p class="quiet">
                "The rest borrow your weapon's, or search a cone or a strip. "{words::yardstick()}
            </p>
            <Live island=ContentIsland::FeaturedSkills />
        </section>
        <section>
            <h2>"Every weapon's reach"</h2>
            <p class="quiet">
                "From your feet to the end of a shot, which starts a little way off, or to the front \
                of the farthest ordinary swing. The solid part of a swing is the shortest. "
                <a href=href("weapons/")>"See every box"</a>"."
            </p>
            <Live island=ContentIsland::WeaponReaches />
        </section>
        <section>
            <a class="card lab-card" href=href("lab/lessons/")>
                <strong>"The move lab, for fighting and action games"</strong>
                <span>
                    "There, a hit is decided over frames. Play a move against an opponent, and see \
                     why each overlap did or did not land."
                </span>
            </a>
        </section>
    }
}
