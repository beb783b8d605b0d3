//! The list of monsters, and a page for each ordinary one.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::common::text::{counted, distinct, listed};
use crate::maple::catalog::{AttackArea, Basis, Boxes, HuntingMap, MonsterKind, WeaponGroup};
use crate::maple::diagram::{attack_portrait, frame_portrait};
use crate::maple::geometry::Rect;
use crate::maple::matchup::Matchup;
use crate::maple::monster_list::{attack_extent, copies, homes, pose_name, stats, traits};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Rules;
use crate::web::island::ContentIsland;
use crate::web::ui::Badge;
use crate::web::ui::dom::href;

pub(super) fn index() -> Page {
    let body = || {
        view! {
            <h1>"Monsters"</h1>
            <p class="lead">
                "Each one's box, its own attack, where it lives, and how far your attacks hit it."
            </p>
            <Live island=ContentIsland::Monsters />
        }
    };
    Page {
        path: "monsters/".into(),
        title: "Monster hit boxes".into(),
        description:
            "Every monster of MapleStory Classic World, with its hit box, level, HP and EXP.".into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("arrow-over-a-snail"),
    }
}

fn size(boxes: &Boxes) -> String {
    let whole = Rect::around(boxes.iter().copied()).expect("a frame has a box");
    format!("{} by {} px", whole.width(), whole.height())
}

pub(super) fn page(kind: &'static MonsterKind) -> Page {
    let longest = AttackChoice::with_group(WeaponGroup::all()[0]);
    let answer = Matchup::new(&longest, Rules::RELEASE, kind).answer;
    Page {
        path: kind.path().expect("an ordinary monster has a page"),
        title: format!("{}: hit box, and how far you hit it", kind.name),
        description: format!(
            "{} in MapleStory Classic World. {}. Its box is {} at rest.",
            kind.name,
            stats(kind),
            size(&kind.idle_boxes().to_vec())
        ),
        layout: Layout::Content,
        body: (move || view! { <MonsterPage kind /> }).into(),
        card: Card::with_zone(answer),
    }
}

#[component]
fn MonsterPage(
    /// The page's monster.
    kind: &'static MonsterKind,
) -> impl IntoView {
    let badges = traits(kind).into_iter().map(|text| {
        view! {
            " "
            <Badge text />
        }
    });
    view! {
        <p class="crumbs">
            <a href=href("monsters/")>"Monsters"</a>
        </p>
        <h1>{kind.name.as_str()}</h1>
        <p class="lead">{stats(kind)}{badges.collect_view()}</p>
        <Live island=ContentIsland::Monster(kind) />
        <div class="columns">
            <OwnAttacks kind />
            <Homes kind />
        </div>
        <Poses kind />
    }
}

/// Where a monster can hit the player from.
#[component]
fn OwnAttacks(
    /// The page's monster.
    kind: &'static MonsterKind,
) -> impl IntoView {
    let card = |area: AttackArea| {
        view! {
            <li>
                <div class="card">
                    <span class="thumbnail" inner_html=attack_portrait(kind, area).svg("")></span>
                    <span>{attack_extent(area)}</span>
                </div>
            </li>
        }
    };
    let has_wedge = kind.attack_areas.iter().any(|area| matches!(area, AttackArea::Wedge { .. }));
    let remark = match (kind.attacks, kind.attack_areas.is_empty()) {
        (false, _) => "It has none, and hurts you only by touching you.",
        (true, true) => "It has one, but no source gives its area.",
        _ if has_wedge => {
            "From the first beta. That a throw spreads as a wedge is assumed, from two fan remakes of the old game."
        }
        _ => "From the first beta.",
    };
    view! {
        <section>
            <h2>"Its own attack"</h2>
            <p class="quiet">{remark}</p>
            <ul class="cards">
                {distinct(kind.attack_areas.iter().copied()).into_iter().map(card).collect_view()}
            </ul>
        </section>
    }
}

/// The maps that have a monster, and its copies.
#[component]
fn Homes(
    /// The page's monster.
    kind: &'static MonsterKind,
) -> impl IntoView {
    let home = |(map, spawns): (&'static HuntingMap, u32)| {
        view! {
            <li>
                <a href=href(&map.path())>{map.name.as_str()}</a>
                <small>{counted(spawns as usize, "spawn")}</small>
            </li>
        }
    };
    let homes = homes(kind);
    let nowhere = homes.is_empty().then(|| view! { <p class="quiet">"No listed map has it."</p> });
    let copies = listed(
        distinct(copies(kind).map(|copy| format!("{} at level {}", copy.name, copy.level))),
        "and",
    );
    let copies = (!copies.is_empty()).then(|| {
        view! {
            <p class="quiet">
                {format!("Events and quests use copies with the same box: {copies}.")}
            </p>
        }
    });
    view! {
        <section>
            <h2>"Where it lives"</h2>
            {nowhere}
            <ul class="homes">{homes.into_iter().map(home).collect_view()}</ul>
            {copies}
        </section>
    }
}

/// A picture of every frame of every pose.
#[component]
fn Poses(
    /// The page's monster.
    kind: &'static MonsterKind,
) -> impl IntoView {
    let frame = move |boxes: &Boxes| {
        view! {
            <li>
                <span class="thumbnail" inner_html=frame_portrait(kind, boxes).svg("")></span>
                <small>{size(boxes)}</small>
            </li>
        }
    };
    let pose = move |(name, frames): &(String, Vec<Boxes>)| {
        view! {
            <div>
                <h3>{pose_name(name)}</h3>
                <ol class="frames">{frames.iter().map(frame).collect_view()}</ol>
            </div>
        }
    };
    let source = match kind.basis {
        Basis::Release => {
            "Its box at rest is from the release, and the other frames are mostly from the first beta."
        }
        Basis::Cot1 => {
            "These boxes are from the first beta, which agreed with the release for all 20 monsters compared."
        }
    };
    view! {
        <section>
            <h2>"Its box in every frame"</h2>
            <p class="quiet">{source}" The shape inside each box is our own drawing."</p>
            <div class="poses">{kind.poses.iter().map(pose).collect_view()}</div>
        </section>
    }
}
