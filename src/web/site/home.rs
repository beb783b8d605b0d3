use leptos::prelude::*;
use std::cmp::Reverse;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::maple::catalog::{WeaponGroup, catalog};
use crate::maple::scenario::AttackChoice;
use crate::maple::scenario::presets::presets;
use crate::maple::summary::Summary;
use crate::maple::targeting::Rules;
use crate::maple::words;
use crate::web::island::ContentIsland;
use crate::web::pages::{AttackCard, ReachRow, is_featured};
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
    let skills = catalog().distinct_skills().filter(|skill| is_featured(skill));
    let cards = skills.map(|skill| {
        let summary = Summary::new(&AttackChoice::skill(skill.id), Rules::RELEASE);
        view! {
            <li>
                <AttackCard summary />
            </li>
        }
    });
    let mut groups = WeaponGroup::all().to_vec();
    groups.sort_by_key(|group| Reverse(group.weapon.range));
    let reach = |group: WeaponGroup| {
        let (first, rest) = group.items.split_at(group.items.len().min(3));
        let items = first.join(", ") + if rest.is_empty() { "" } else { "…" };
        view! {
            <li>
                <ReachRow group items with_shots=true />
            </li>
        }
    };
    view! {
        <div class="hero">
            <div>
                <h1>"How far does it reach?"<br />" Why didn't it hit?"</h1>
                <p class="lead">
                    "Hitlens runs the targeting rules of MapleStory Classic World on the game's \
                     own boxes, and tells you why each monster was or was not hit."
                </p>
                <Live island=ContentIsland::MyClass />
                <p class="links">
                    <a class="button primary" href=href("guides/")>
                        "Why did I miss?"
                    </a>
                    <a class="button" href=href("maps/")>
                        "Where should I stand?"
                    </a>
                </p>
            </div>
            <Live island=ContentIsland::FirstScene />
        </div>
        <section>
            <h2>"Seven skills carry their own box"</h2>
            <p class="quiet">
                "The rest borrow your weapon's, or search a cone or a strip. "{words::yardstick()}
            </p>
            <ul class="cards">
                {cards.collect_view()} <li>
                    <a class="card more" href=href("skills/")>
                        <strong>"All skills"</strong>
                        <span>"Cones, strips, swings and splashes"</span>
                    </a>
                </li>
            </ul>
        </section>
        <section>
            <h2>"Every weapon's reach"</h2>
            <p class="quiet">
                "From your feet to the end of a shot, which starts a little way off, or to the front \
                of the farthest ordinary swing. The solid part of a swing is the shortest. "
                <a href=href("weapons/")>"See every box"</a>"."
            </p>
            <ol class="reach">{groups.into_iter().map(reach).collect_view()}</ol>
        </section>
        <section>
            <h2>"Fighting and action games"</h2>
            <p class="quiet">
                "There, a hit is decided over frames. "
                <a href=href("lab/lessons/")>"The move lab"</a>
                " plays a move against an opponent and explains every overlap. It opens Street \
                 Fighter IV hit box rows too."
            </p>
        </section>
    }
}
