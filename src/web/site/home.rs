use leptos::prelude::*;

use super::document::{Layout, Page, island, preset_picture};
use crate::scenario::presets::presets;
use crate::web::pages::{reach_chart, skill_cards};
use crate::web::ui::dom::href;

pub(super) fn page() -> Page {
    Page {
        path: String::new(),
        title: "How far does it reach? Why didn't it hit?".into(),
        description: "The real hit boxes and targeting rules of MapleStory Classic World, worked out live. Build a scene, read why each monster was or was not hit, and share it.".into(),
        layout: Layout::Content,
        body: Box::new(body),
        picture: preset_picture(&presets()[0].key),
    }
}

fn body() -> AnyView {
    view! {
        <div class="hero">
            <div>
                <h1>"How far does it reach?"<br />" Why didn't it hit?"</h1>
                <p class="lead">"Hitlens runs the targeting rules of MapleStory Classic World on the game's own boxes, and tells you why each monster was or was not hit."</p>
                <p class="links">
                    <a class="button primary" href=href("sandbox/")>"Build your own scene"</a>
                    <a class="button" href=href("rules/")>"How targeting works"</a>
                </p>
            </div>
            {island(&format!("scene/{}/Terrain", presets()[0].key))}
        </div>
        <section>
            <h2>"Seven skills carry their own box"</h2>
            <p class="quiet">"The rest borrow your weapon's, or search a cone or a strip."</p>
            <ul class="cards">
                {skill_cards()}
                <li><a class="card more" href=href("skills/")><strong>"All skills"</strong><span>"Cones, strips, swings and splashes"</span></a></li>
            </ul>
        </section>
        <section>
            <h2>"Every weapon's reach"</h2>
            <p class="quiet">
                "From your feet to the front of the farthest ordinary swing. The solid part is the shortest swing. Shots reach farther: "
                <a href=href("weapons/")>"see every box"</a>"."
            </p>
            {reach_chart()}
        </section>
        <section>
            <h2>"Fighting and action games"</h2>
            <p class="quiet">
                "There, a hit is decided over frames. "<a href=href("lab/")>"The move lab"</a>
                " plays a move against an opponent and explains every overlap. It opens Street Fighter IV hit box rows too."
            </p>
        </section>
    }
    .into_any()
}
