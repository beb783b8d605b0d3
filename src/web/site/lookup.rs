//! The pages for looking something up: the search, and the table of reach.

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
            MapleStory Classic World, to copy as Markdown, wiki text or CSV."
            .into(),
        layout: Layout::Content,
        body: body.into(),
        card: Card::of_preset("slash-blast-extension"),
    }
}
