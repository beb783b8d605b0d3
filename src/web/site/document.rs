//! What every page has around its content.

use leptos::prelude::*;

use super::assets::Program;
use super::frame::{Footer, Header, LabFooter, LabHeader};
use super::live::Placed;
use super::{Built, Site};
use crate::common::picture::{ViewArea, escape};
use crate::common::text::distinct;
use crate::lab::Replay;
use crate::maple::diagram::{DrawOptions, framing, zone_view};
use crate::maple::scenario::presets::preset;
use crate::maple::{Answer, Scenario};
use crate::web::island::{Island, SandboxIsland};
use crate::web::ui::dom::Root;

/// It ends with `connect-src`, to which a map's page adds the service that it may ask.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      img-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
                      form-action 'self'; connect-src 'self'";
const DEFAULTS_ONLY: &str =
    "Without JavaScript, this page shows its default settings, whatever its address says.";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Content,
    /// The list of maps, or one map.
    Maps,
    Sandbox,
    Lab,
    /// A page to read that belongs to the lab.
    LabContent,
    Embed,
    LabEmbed,
}

impl Layout {
    fn body_class(self) -> &'static str {
        match self {
            Self::Content | Self::Maps | Self::LabContent => "content",
            Self::Sandbox => "app",
            Self::Lab => "app lab",
            Self::LabEmbed => "app lab framed",
            Self::Embed => "embed",
        }
    }

    /// Files in `public/styles/`, in the order that they apply.
    fn style_sheets(self) -> &'static [&'static str] {
        match self {
            Self::Content | Self::LabContent => &["base.css", "browsing.css", "pages.css"],
            Self::Maps => &["base.css", "browsing.css", "pages.css", "maps.css"],
            Self::Sandbox => &["base.css", "editor.css", "sandbox.css"],
            Self::Lab | Self::LabEmbed => &["base.css", "editor.css", "lab.css"],
            Self::Embed => &["base.css", "pages.css"],
        }
    }

    /// Whether it is for a frame on another site, and so has no header or footer.
    fn is_embed(self) -> bool {
        matches!(self, Self::Embed | Self::LabEmbed)
    }
}

pub(super) struct Page {
    /// From the site's top, ending with a slash unless it is empty. Permanent.
    pub path: String,
    pub title: String,
    pub description: String,
    pub layout: Layout,
    pub body: ViewFn,
    #[cfg_attr(not(feature = "publishing"), expect(dead_code))]
    pub card: Card,
}

/// What a page's preview card shows.
#[cfg_attr(not(feature = "publishing"), expect(dead_code))]
pub(super) enum Card {
    Answer(Box<Answer>, Box<DrawOptions>, ViewArea),
    Lab(Box<Replay>),
    Map(Box<Scenario>),
}

impl Card {
    pub(super) fn of_preset(key: &str) -> Self {
        Self::of_scenario(&preset(key).expect("the preset exists").scenario)
    }

    /// An attack's own small scene, with its first monster's reach zone.
    pub(super) fn with_zone(answer: Answer) -> Self {
        let options =
            DrawOptions { zone: Some(answer.zone_of_first().into()), ..DrawOptions::simple() };
        let view = zone_view(&answer);
        Self::Answer(answer.into(), options.into(), view)
    }

    pub(super) fn of_scenario(scenario: &Scenario) -> Self {
        let answer = Answer::new(scenario.clone()).expect("the site's own scenes are tested");
        let view = framing(&answer);
        Self::Answer(answer.into(), DrawOptions::simple().into(), view)
    }
}

/// What a page loads, as addresses from the site's top.
struct Loads<'a> {
    style_sheets: Vec<&'a str>,
    boot: &'a str,
    /// The script of the program that starts with the page, if it has an island.
    program: Option<&'a str>,
    /// The origin of another site that it may ask for a map.
    service: Option<&'a str>,
}

impl<'a> Loads<'a> {
    fn of(page: &Page, islands: &[Island], site: &'a Site) -> Built<Self> {
        let program = match distinct(islands.iter().map(Island::program))[..] {
            [] => None,
            [program] => Some(site.assets.address(&format!("{program}.js"))),
            _ => return Err(format!("/{} has islands of two programs", page.path).into()),
        };
        let asks = |island: &Island| matches!(island, Island::Sandbox(SandboxIsland::Maps(offer) | SandboxIsland::Map(_, offer)) if offer.service.is_some());
        let service = match &site.terrain.service {
            Some(service) if islands.iter().any(asks) => Some(service.origin.as_str()),
            _ => None,
        };
        let style_sheets =
            page.layout.style_sheets().iter().map(|name| site.assets.address(name)).collect();
        Ok(Self { style_sheets, boot: site.assets.address("boot.js"), program, service })
    }
}

fn head(page: &Page, site: &Site, root: &str, loads: &Loads) -> String {
    let (title, description) = (escape(&page.title), escape(&page.description));
    let address = escape(&format!("{}{}", site.address, page.path));
    let service = loads.service.map_or(String::new(), |origin| format!(" {origin}"));

    let mut more = String::new();
    for sheet in &loads.style_sheets {
        more += &format!("<link rel=\"stylesheet\" href=\"{root}{sheet}\">\n");
    }
    more += &format!(r#"<script type="module" src="{root}{}"></script>"#, loads.boot);
    // A content page is readable before its program comes, so the program need not compete with it.
    if let Some(script) = loads.program
        && !matches!(page.layout, Layout::Content | Layout::Maps | Layout::LabContent)
    {
        let wasm = script.replace(".js", "_bg.wasm");
        more += &format!(r#"<link rel="modulepreload" href="{root}{script}">"#);
        more += &format!(r#"<link rel="preload" href="{root}{wasm}" as="fetch" crossorigin>"#);
    }
    if page.layout.is_embed() {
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
{more}"##
    )
}

pub(super) struct Rendered {
    pub html: String,
    /// The assets that it loads before it is used.
    pub needs: Vec<String>,
}

pub(super) fn render(page: &Page, site: &Site) -> Built<Rendered> {
    let depth = page.path.matches('/').count();
    let root = if page.path.is_empty() { "./".into() } else { "../".repeat(depth) };
    let asset = |name: &str| format!("{root}{}", site.assets.address(name));
    Owner::new().with(|| {
        let placed = Placed::default();
        provide_context(Root(root.clone()));
        provide_context(placed);
        let content = page.body.run().to_html();
        let islands = placed.0.get_value();
        let loads = Loads::of(page, &islands, site)?;

        // A page with no island starts a program only if something is pasted on it.
        let program = islands.first().map_or(Program::Content, Island::program);
        let warning = match islands.iter().any(Island::has_settings) {
            true => format!(r#"<noscript><p class="quiet">{DEFAULTS_ONLY}</p></noscript>"#),
            false => String::new(),
        };
        let path = page.path.clone();
        let frame = match page.layout {
            Layout::Content | Layout::Maps | Layout::Sandbox => {
                Some((view! { <Header path /> }.into_any(), Footer().into_any()))
            }
            Layout::Lab | Layout::LabContent => {
                Some((view! { <LabHeader path /> }.into_any(), LabFooter().into_any()))
            }
            Layout::Embed | Layout::LabEmbed => None,
        };
        let (header, footer) = frame.unzip();
        let body = view! {
            <body
                class=page.layout.body_class()
                data-root=root.clone()
                data-program=asset(&format!("{program}.js"))
                data-worker=asset("worker.js")
            >
                {header}
                <main id="main" tabindex="-1" inner_html=warning + &content></main>
                {footer}
            </body>
        };
        // The markers are for hydration, and the browser renders afresh.
        let body = body.to_html().replace("<!>", "");
        let head = head(page, site, &root, &loads);
        let needs = loads.style_sheets.iter().chain([&loads.boot]).chain(&loads.program);
        Ok(Rendered {
            html: format!(
                "<!doctype html>\n<html lang=\"en\">\n<head>\n{head}\n</head>\n{body}\n</html>\n"
            ),
            needs: needs.map(|&address| address.to_owned()).collect(),
        })
    })
}
