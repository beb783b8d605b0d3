//! The pages for looking something up: the search, the table of reach, and two attacks side by side.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use crate::web::island::ContentIsland;
use crate::web::ui::dom::href;

pub(super) fn search() -> Page {
    let body = || {
        view! {
            <h1>"Search"</h1>
            <noscript>
                <p>
                    "The search needs JavaScript. The "<a href=href("classes/")>"classes"</a>", "
                    <a href=href("skills/")>"skills"</a>" and "
                    <a href=href("weapons/")>"weapons"</a>" can be read without it."
                </p>
            </noscript>
            <Live island=ContentIsland::Search />
        }
    };
    Page {
        path: "search/".into(),
        title: "Search".into(),
        description:
            "Find a skill, class, weapon, item, monster, map or guide for MapleStory Classic World."
                .into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("rush-through-a-wall"),
    }
}

pub(super) fn reach() -> Page {
    let body = || {
        view! {
            <p class="crumbs">
                <a href=href("skills/")>"Skills"</a>
            </p>
            <h1>"Reach table"</h1>
            <p class="lead">"Every skill's edges in pixels, to sort and to copy into a guide."</p>
            <Live island=ContentIsland::Reach />
        }
    };
    Page {
        path: "reach/".into(),
        title: "A table of every skill's range".into(),
        description: "The near and far edge, height, targets and terrain of every skill in \
            MapleStory Classic World, to copy as Markdown, wiki text, BBCode or CSV."
            .into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("slash-blast-extension"),
    }
}

pub(super) fn side_by_side() -> Page {
    let body = || {
        view! {
            <p class="crumbs">
                <a href=href("weapons/")>"Weapons"</a>
                " and "
                <a href=href("skills/")>"skills"</a>
            </p>
            <h1>"Two side by side"</h1>
            <p class="lead">"Any two weapons or skills, from the same feet."</p>
            <Live island=ContentIsland::SideBySide />
        }
    };
    Page {
        path: "compare/".into(),
        title: "Compare the reach of two weapons or skills".into(),
        description: "Any two weapons or skills of MapleStory Classic World on one picture, and which reaches farther.".into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("slash-blast-extension"),
    }
}
