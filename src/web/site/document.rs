//! What every page has around its content.

use crate::web::maps::{list_island, map_island};
use leptos::prelude::*;

use super::Site;
use crate::common::picture::{ViewArea, escape};
use crate::lab::Replay;
use crate::maple::catalog::{Credit, LONGEST_QUERY, catalog};
use crate::maple::diagram::{DrawOptions, framing};
use crate::maple::scenario::presets::preset;
use crate::maple::{Answer, Scenario};
use crate::web::pages::{
    embed_island, home_island, lookup_island, scene_island, skill_island, skills_island,
    trials_island, weapon_island, weapons_island,
};
use crate::web::ui::dom::{Root, href};
use crate::web::ui::{Glyph, Icon};

/// It ends with `connect-src`, to which a map's page adds the service that it may ask.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      img-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
                      form-action 'self'; connect-src 'self'";
const DEFAULTS_ONLY: &str =
    "Without JavaScript, this page shows its default settings, whatever its address says.";

pub(super) const SECTIONS: [(&str, &str); 7] = [
    ("classes/", "Classes"),
    ("skills/", "Skills"),
    ("weapons/", "Weapons"),
    ("maps/", "Maps"),
    ("guides/", "Guides"),
    ("sandbox/", "Sandbox"),
    ("lab/lessons/", "Lab"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// With the name of the bundle that has its islands.
    Content(&'static str),
    Sandbox,
    Lab,
    Lessons,
    Embed,
    LabEmbed,
}

impl Layout {
    /// The class of its body, the name of its style sheet, and the name of its bundle.
    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Content(bundle @ ("attack" | "weapon")) => ["content", "pages", bundle],
            Self::Content(bundle) => ["content", "browsing", bundle],
            Self::Sandbox => ["app", "sandbox", "sandbox"],
            Self::Lab => ["app lab", "lab", "lab"],
            Self::Lessons => ["content", "browsing", "scene"],
            Self::LabEmbed => ["app lab framed", "lab", "lab"],
            Self::Embed => ["embed", "pages", "embed"],
        }
    }
}

pub(super) struct Page {
    /// From the site's top, ending with a slash unless it is empty. Permanent.
    pub path: String,
    pub title: String,
    pub description: String,
    pub layout: Layout,
    pub body: ViewFn,
    pub card: Card,
}

/// What a page's preview card shows.
pub(super) enum Card {
    Answer(Box<Answer>, DrawOptions, ViewArea),
    Lab(Box<Replay>),
    Map(Box<Scenario>),
}

impl Card {
    pub(super) fn of_preset(key: &str) -> Self {
        Self::of_scenario(&preset(key).expect("the preset exists").scenario)
    }

    pub(super) fn of_scenario(scenario: &Scenario) -> Self {
        let answer = Answer::new(scenario.clone()).expect("the site's own scenes are tested");
        let view = framing(&answer);
        Self::Answer(answer.into(), DrawOptions::simple(), view)
    }
}

/// A live component, rendered in the state that it starts in.
#[component]
pub(super) fn Island(
    /// What the page's bundle calls it.
    #[prop(into)]
    name: String,
) -> impl IntoView {
    let bundles = [
        skill_island,
        weapon_island,
        embed_island,
        scene_island,
        home_island,
        trials_island,
        skills_island,
        weapons_island,
        lookup_island,
        list_island,
        map_island,
    ];
    let island = bundles.iter().find_map(|find| find(&name));
    view! { <div data-island=name.clone()>{island.expect("the island exists")}</div> }
}

#[component]
fn Header(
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
            <a class="skip" href="#main">
                "Skip to the content"
            </a>
            <a class="brand" href=href("")>
                <img src=href("icon.svg") alt="" width="26" height="26" />
                <span>"Hitlens"</span>
            </a>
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
            <span class="version">
                {if path.starts_with("lab/") { "Move lab".into() } else { game }}
            </span>
        </header>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let edition = catalog().edition();
    let credit = |credit: &'static Credit| {
        view! {
            <li>
                <a href=credit.url.as_str()>{credit.name.as_str()}</a>
                {format!(": {}.", credit.thanks_for)}
            </li>
        }
    };
    view! {
        <footer class="site">
            <div>
                <p>
                    <strong>
                        {format!("Figures for MapleStory Classic World {}.", edition.game_version)}
                    </strong>
                    {format!(" Skills were read from {}.", edition.skills_version)}
                    " Weapon boxes, many monster boxes and third-job skills are from the betas. \
                     All are second hand: "
                    <a href=href("rules/#sources")>"see the sources"</a>
                    "."
                </p>
                <p>{edition.notice.as_str()}</p>
                <p class="links">
                    <button type="button" data-pick="">
                        "Open a scenario or game export"
                    </button>
                    <a href=href("rules/#downloads")>"Download the catalogue"</a>
                    <a href=href("rules/")>"How targeting works"</a>
                    <a href=href("manual/")>"Manual"</a>
                </p>
            </div>
            <ul aria-label="Credits">{edition.credits.iter().map(credit).collect_view()}</ul>
        </footer>
    }
}

#[component]
fn LabFooter() -> impl IntoView {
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
                    <a href=href("lab/lessons/")>"Lessons"</a>
                    <a href=href("manual/lab/")>"Manual"</a>
                </p>
            </div>
            <div>
                <p>
                    "The hit box table is that of Street Fighter IV, as the "
                    <a href="https://github.com/dantarion/ssf4ae-tools">"Ono! editor"</a>
                    " shows it."
                </p>
                <p>
                    "Street Fighter belongs to Capcom. Hitlens is unofficial, and ships none of \
                     its data."
                </p>
            </div>
        </footer>
    }
}

fn head(page: &Page, site: &Site, root: &str) -> String {
    let (title, description) = (escape(&page.title), escape(&page.description));
    let address = escape(&format!("{}{}", site.address, page.path));
    let (assets, [_, styles, bundle]) = (format!("{root}{}", site.assets), page.layout.names());
    let service = site.terrain.service.as_ref().filter(|_| bundle == "map");
    let service = service.map_or(String::new(), |(_, origin)| format!(" {origin}"));

    let mut more = String::new();
    // A content page is readable before its bundle comes, so the bundle need not compete with it.
    if !matches!(page.layout, Layout::Content(_) | Layout::Lessons) {
        let bundle = format!("{assets}hitlens-{bundle}");
        more += &format!(r#"<link rel="modulepreload" href="{bundle}.js">"#);
        more += &format!(r#"<link rel="preload" href="{bundle}_bg.wasm" as="fetch" crossorigin>"#);
    }
    if matches!(page.layout, Layout::Embed | Layout::LabEmbed) {
        more += r#"<meta name="robots" content="noindex">"#;
    }
    format!(
        r##"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}{service}">
<title>{title} · Hitlens</title>
<meta name="description" content="{description}">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#10141b">
<link rel="canonical" href="{address}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Hitlens">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:url" content="{address}">
<meta property="og:image" content="{address}card.png">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta property="og:image:alt" content="Diagram: {title}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="{root}icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="{root}icon.png">
<link rel="manifest" href="{root}manifest.json">
<link rel="stylesheet" href="{assets}{styles}.css">
<script type="module" src="{assets}boot.js"></script>{more}"##
    )
}

pub(super) fn render(page: &Page, site: &Site) -> String {
    let depth = page.path.matches('/').count();
    let root = if page.path.is_empty() { "./".into() } else { "../".repeat(depth) };
    let [class, _, bundle] = page.layout.names();
    let body = Owner::new().with(|| {
        provide_context(Root(root.clone()));
        let (is_framed, is_lab) = (
            !matches!(page.layout, Layout::Embed | Layout::LabEmbed),
            matches!(page.layout, Layout::Lab | Layout::Lessons),
        );
        let has_settings = matches!(bundle, "attack" | "weapon" | "skills" | "weapons" | "lookup")
            && !matches!(&*page.path, "classes/" | "search/")
            || page.path == "rules/";
        let body = view! {
            <body
                class=class
                data-root=root.clone()
                data-assets=format!("{root}{}", site.assets)
                data-bundle=format!("hitlens-{bundle}")
            >
                {is_framed.then(|| view! { <Header path=page.path.clone() /> })}
                <main id="main" tabindex="-1">
                    {has_settings
                        .then(|| {
                            view! {
                                <noscript>
                                    <p class="quiet">{DEFAULTS_ONLY}</p>
                                </noscript>
                            }
                        })}
                    {page.body.run()}
                </main>
                {(is_framed && !is_lab).then(Footer)}
                {is_lab.then(LabFooter)}
            </body>
        };
        // The markers are for hydration, and the browser renders afresh.
        body.to_html().replace("<!>", "")
    });
    let head = head(page, site, &root);
    format!("<!doctype html>\n<html lang=\"en\">\n<head>\n{head}\n</head>\n{body}\n</html>\n")
}
