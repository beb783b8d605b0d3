//! What every page has around its content.

use leptos::prelude::*;

use super::Site;
use crate::Answer;
use crate::catalog::catalog;
use crate::diagram::{Look, Window, action_bounds, escape};
use crate::lab::Replay;
use crate::scenario::presets::preset;
use crate::web::pages;
use crate::web::ui::dom::{Root, href};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";
pub(super) const SECTIONS: [(&str, &str); 5] =
    [("skills/", "Skills"), ("weapons/", "Weapons"), ("sandbox/", "Sandbox"), ("rules/", "Rules"), ("lab/", "Lab")];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Content,
    /// A skill or a weapon.
    Attack,
    Sandbox,
    Lab,
    Embed,
}

pub(super) struct Page {
    /// From the site's top, ending with a slash unless it is empty. Permanent.
    pub path: String,
    pub title: String,
    pub description: String,
    pub layout: Layout,
    pub body: Box<dyn Fn() -> AnyView>,
    /// What its preview card shows.
    pub picture: Subject,
}

pub(super) enum Subject {
    Answer(Box<Answer>, Look, Window),
    Lab(Box<Replay>),
}

impl Page {
    pub(super) fn card_path(&self) -> String {
        format!("{}card.png", self.path)
    }
}

pub(super) fn preset_picture(key: &str) -> Subject {
    let answer = preset(key).and_then(|preset| Answer::new(preset.scenario.clone()).ok()).expect("the preset exists");
    let window = Window::framing(action_bounds(&answer));
    Subject::Answer(answer.into(), Look::default(), window)
}

/// A live component, rendered in the state that it starts in.
pub(super) fn island(name: &str) -> AnyView {
    view! { <div data-island=name.to_owned()>{pages::attack_island(name).or_else(|| pages::other_island(name)).expect("the island exists")}</div> }.into_any()
}

fn html(root: &str, view: impl FnOnce() -> AnyView) -> String {
    Owner::new().with(|| {
        provide_context(Root(root.into()));
        // The markers are for hydration, and the browser renders afresh.
        view().to_html().replace("<!>", "")
    })
}

fn header(path: &str) -> AnyView {
    let link = |(section, name): (&str, &'static str)| {
        let current = if path == section { Some("page") } else { path.starts_with(section).then_some("true") };
        view! { <a href=href(section) aria-current=current>{name}</a> }
    };
    view! {
        <header class="site">
            <a class="skip" href="#main">"Skip to the content"</a>
            <a class="brand" href=href("")><img src=href("icon.svg") alt="" width="26" height="26" /><span>"Hitlens"</span></a>
            <nav aria-label="Site">{SECTIONS.map(link).into_iter().collect::<Vec<_>>()}</nav>
            <span class="version">{if path == "lab/" { "Move lab".into() } else { format!("Classic World {}", catalog().edition.game_version) }}</span>
        </header>
    }
    .into_any()
}

fn footer() -> AnyView {
    let edition = &catalog().edition;
    let credit = |credit: &'static crate::catalog::Credit| view! { <li><a href=credit.url.as_str()>{credit.name.as_str()}</a>{format!(": {}.", credit.thanks_for)}</li> };
    view! {
        <footer class="site">
            <div>
                <p>
                    <strong>{format!("Figures for MapleStory Classic World {}.", edition.game_version)}</strong>
                    " Weapon boxes, many monster boxes and third-job skills are from its betas. All are second hand: "
                    <a href=href("rules/#sources")>"see the sources"</a>"."
                </p>
                <p>{edition.notice.as_str()}</p>
                <p class="links">
                    <button type="button" data-pick="">"Open a scenario or game export"</button>
                    <a href=href("rules/#downloads")>"Download the catalogue"</a>
                </p>
            </div>
            <ul aria-label="Credits">{edition.credits.iter().map(credit).collect::<Vec<_>>()}</ul>
        </footer>
    }
    .into_any()
}

fn lab_footer() -> AnyView {
    view! {
        <footer class="site">
            <div>
                <p><strong>"The lab models no one game."</strong>" Its bodies, moves and damage are invented examples, and it has no physics."</p>
                <p class="links"><button type="button" data-pick="">"Open a lab file or hit box rows"</button></p>
            </div>
            <div>
                <p>"The hit box table is that of Street Fighter IV, as the Ono! editor in "<a href="https://github.com/dantarion/sf4tools">"sf4tools"</a>" shows it."</p>
                <p>"Street Fighter belongs to Capcom. Hitlens is unofficial, and ships none of its data."</p>
            </div>
        </footer>
    }
    .into_any()
}

fn head(page: &Page, site: &Site, root: &str, bundle: &str) -> String {
    let (title, description) = (escape(&page.title), escape(&page.description));
    let [address, card] = [page.path.clone(), page.card_path()].map(|path| escape(&format!("{}{path}", site.address)));
    let assets = format!("{root}{}", site.assets);
    // Other pages are readable before their bundle comes, so it need not compete with them.
    let early = match page.layout {
        Layout::Content | Layout::Attack => String::new(),
        _ => format!(
            r#"<link rel="modulepreload" href="{assets}{bundle}.js"><link rel="preload" href="{assets}{bundle}_bg.wasm" as="fetch" crossorigin>"#
        ),
    };
    let styles = match page.layout {
        Layout::Sandbox => "sandbox",
        Layout::Lab => "lab",
        _ => "pages",
    };
    let robots = if page.layout == Layout::Embed { r#"<meta name="robots" content="noindex">"# } else { "" };
    format!(
        r##"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title} · Hitlens</title>
<meta name="description" content="{description}">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#10141b">
<link rel="canonical" href="{address}">{robots}
<meta property="og:type" content="website">
<meta property="og:site_name" content="Hitlens">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:url" content="{address}">
<meta property="og:image" content="{card}">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta property="og:image:alt" content="Diagram: {title}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="{root}icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="{root}icon.png">
<link rel="manifest" href="{root}manifest.json">
<link rel="stylesheet" href="{assets}{styles}.css">
<script type="module" src="{assets}boot.js"></script>{early}"##
    )
}

pub(super) fn render(page: &Page, site: &Site) -> String {
    let root = if page.path.is_empty() { "./".into() } else { "../".repeat(page.path.matches('/').count()) };
    let (class, bundle) = match page.layout {
        Layout::Content => ("content", "hitlens-pages"),
        Layout::Attack => ("content", "hitlens-attack"),
        Layout::Sandbox => ("app", "hitlens-sandbox"),
        Layout::Lab => ("app lab", "hitlens-lab"),
        Layout::Embed => ("embed", "hitlens-embed"),
    };
    let body = html(&root, || {
        let framed = page.layout != Layout::Embed;
        view! { {framed.then(|| header(&page.path))}<main id="main" tabindex="-1">{(page.body)()}</main>{framed.then(if page.layout == Layout::Lab { lab_footer } else { footer })} }
            .into_any()
    });
    let head = head(page, site, &root, bundle);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n{head}\n</head>\n<body class=\"{class}\" data-root=\"{root}\" data-bundle=\"{bundle}\">{body}</body>\n</html>\n"
    )
}
