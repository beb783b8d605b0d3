//! The headers and the footers.

use leptos::prelude::*;

use crate::maple::catalog::{LONGEST_QUERY, catalog};
use crate::web::ui::dom::href;
use crate::web::ui::{Glyph, Icon};

pub(super) const SECTIONS: [(&str, &str); 7] = [
    ("classes/", "Classes"),
    ("skills/", "Skills"),
    ("weapons/", "Weapons"),
    ("monsters/", "Monsters"),
    ("maps/", "Maps"),
    ("guides/", "Guides"),
    ("sandbox/", "Sandbox"),
];

const LAB_PAGES: [(&str, &str); 3] =
    [("lab/", "Lab"), ("lab/lessons/", "Lessons"), ("manual/lab/", "Manual")];

#[component]
pub(super) fn Header(
    /// The page's path.
    path: String,
) -> impl IntoView {
    let link = |(section, name): (&str, &'static str)| {
        let current = if path == section {
            Some("page")
        } else {
            (path.split('/').next() == section.split('/').next()).then_some("true")
        };
        view! {
            <a href=href(section) aria-current=current>
                {name}
            </a>
        }
    };
    let game = format!("Classic World {}", catalog().edition().game_version);
    view! {
        <header class="site">
            <Brand path="" name="Hitlens" />
            <nav aria-label="Site">{SECTIONS.map(link)}</nav>
            <form role="search" action=href("search/") hidden=path == "search/">
                <input
                    type="search"
                    name="q"
                    maxlength=LONGEST_QUERY
                    aria-label="Search the site"
                    placeholder="Skill, map, monster…"
                />
            </form>
            <a class="search-link" href=href("search/") aria-label="Search">
                <Icon glyph=Glyph::SEARCH />
            </a>
            <span class="version">{game}</span>
        </header>
    }
}

/// The lab is for other people than MapleStory's players, so its header has none of their pages.
#[component]
pub(super) fn LabHeader(
    /// The page's path.
    path: String,
) -> impl IntoView {
    let link = |(page, name): (&str, &'static str)| {
        view! {
            <a href=href(page) aria-current=(path == page).then_some("page")>
                {name}
            </a>
        }
    };
    view! {
        <header class="site of-lab">
            <Brand path="lab/lessons/" name="Hitlens move lab" />
            <nav aria-label="Move lab">{LAB_PAGES.map(link)}</nav>
            <a class="version" href=href("")>
                "Hitlens for MapleStory"
            </a>
        </header>
    }
}

/// What each header starts with.
#[component]
fn Brand(
    /// Where it leads.
    path: &'static str,
    /// What it says.
    name: &'static str,
) -> impl IntoView {
    view! {
        <a class="skip" href="#main">
            "Skip to the content"
        </a>
        <a class="brand" href=href(path)>
            <img src=href("icon.svg") alt="" width="26" height="26" />
            <span>{name}</span>
        </a>
    }
}

#[component]
pub(super) fn Footer() -> impl IntoView {
    let version = &catalog().edition().game_version;
    view! {
        <footer class="site">
            <div>
                <p>
                    "Unofficial figures for Nexon's MapleStory Classic World "
                    <a href=href("changes/")>{version.as_str()}</a>
                    ", from OSMS Data Explorer and others. "
                    <a href=href("rules/#credits")>"Credits and licence"</a>
                </p>
                <p class="links">
                    <button type="button" data-pick="">
                        "Open a scenario or game export"
                    </button>
                    <a href=href("rules/")>"How targeting works"</a>
                    <a href=href("rules/#downloads")>"Download the catalogue"</a>
                    <a href=href("manual/")>"Manual"</a>
                    <a href=href("lab/lessons/")>"Move lab"</a>
                </p>
                <p class="links offline"></p>
            </div>
        </footer>
    }
}

#[component]
pub(super) fn LabFooter() -> impl IntoView {
    view! {
        <footer class="site">
            <div>
                <p>
                    <strong>"The lab models no one game."</strong>
                    " Its bodies, moves and damage are invented examples, and it has no physics."
                </p>
                <p class="links">
                    <button type="button" data-pick="">
                        "Open a lab file or hit box rows"
                    </button>
                    <a href=href("")>"Hitlens for MapleStory"</a>
                </p>
                <p class="links offline"></p>
                <p>
                    "Unofficial, and it ships none of Capcom's data. "
                    <a href=href("rules/#credits")>"Credits and licence"</a>
                </p>
            </div>
        </footer>
    }
}
