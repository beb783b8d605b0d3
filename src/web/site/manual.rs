//! The users' part of `docs/`, as pages of the site.

use leptos::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use super::document::{Card, Layout, Page};
use crate::web::ui::dom::href;

/// Each file's name in `docs/`, which is also its address, and its text.
const CHAPTERS: [(&str, &str); 15] = [
    ("player", include_str!("../../../docs/player.md")),
    ("screenshot", include_str!("../../../docs/screenshot.md")),
    ("maps", include_str!("../../../docs/maps.md")),
    ("sandbox", include_str!("../../../docs/sandbox.md")),
    ("glossary", include_str!("../../../docs/glossary.md")),
    ("rules", include_str!("../../../docs/rules.md")),
    ("analysis", include_str!("../../../docs/analysis.md")),
    ("imports", include_str!("../../../docs/imports.md")),
    ("formats", include_str!("../../../docs/formats.md")),
    ("library", include_str!("../../../docs/library.md")),
    ("lab", include_str!("../../../docs/lab.md")),
    ("lab-check", include_str!("../../../docs/lab-check.md")),
    ("lab-frames", include_str!("../../../docs/lab-frames.md")),
    ("lab-file", include_str!("../../../docs/lab-file.md")),
    ("lab-assumptions", include_str!("../../../docs/lab-assumptions.md")),
];

fn title(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim_start_matches("# ")
}

pub(super) fn pages() -> impl Iterator<Item = Page> {
    let page = |path, title: String, body: ViewFn| Page {
        path,
        description: format!("{title}, for players and guide writers who use Hitlens."),
        title,
        layout: Layout::Content,
        body,
        card: Card::of_preset("touching-is-not-overlap"),
    };
    let chapter = move |(name, text): (&str, &'static str)| {
        let body = move || {
            view! {
                <p class="crumbs">
                    <a href=href("manual/")>"Manual"</a>
                </p>
                <article class="manual" inner_html=to_html(text)></article>
            }
        };
        let page = page(format!("manual/{name}/"), format!("Manual: {}", title(text)), body.into());
        if !name.starts_with("lab") {
            return page;
        }
        let description =
            format!("{}, for designers and modders who use the move lab.", page.title);
        Page { layout: Layout::LabContent, description, ..page }
    };
    [page("manual/".into(), "The manual".into(), Contents.into())]
        .into_iter()
        .chain(CHAPTERS.map(chapter))
}

#[component]
fn Contents() -> impl IntoView {
    let card = |(name, text): (&str, &'static str)| {
        view! {
            <li>
                <a class="card" href=href(&format!("manual/{name}/"))>
                    <strong>{title(text)}</strong>
                </a>
            </li>
        }
    };
    view! {
        <h1>"The manual"</h1>
        <p class="lead">"How to use each part of Hitlens, and exactly what it works out."</p>
        <ul class="cards">{CHAPTERS.map(card)}</ul>
    }
}

/// Where a link in a chapter goes on the site. Nothing if it is to a file of the source code.
fn destination(link: &str) -> Option<String> {
    if link.starts_with('#') || link.starts_with("https://") {
        return Some(link.into());
    }
    let (name, fragment) = link.split_once(".md")?;
    CHAPTERS.iter().any(|(own, _)| *own == name).then(|| format!("../{name}/{fragment}"))
}

/// The id that GitHub gives a heading, so that links work in both places.
fn anchor(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

fn to_html(markdown: &str) -> String {
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    let (mut changed, mut is_link_kept) = (Vec::new(), true);
    while let Some(mut event) = events.next() {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                if let Some(Event::Text(text)) = events.peek() {
                    *id = Some(anchor(text).into());
                }
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let address = destination(dest_url);
                is_link_kept = address.is_some();
                let Some(address) = address else { continue };
                *dest_url = address.into();
            }
            Event::End(TagEnd::Link) if !is_link_kept => continue,
            _ => {}
        }
        changed.push(event);
    }
    let mut page = String::new();
    html::push_html(&mut page, changed.into_iter());
    page.replace("<table>", r#"<div class="table" tabindex="0"><table>"#)
        .replace("</table>", "</table></div>")
}
