//! Finds the link, the JSON, the XML or the table in whatever a chat program made of it.
//!
//! Every reader of users' text starts here, so the site and the command forgive the same things.

mod json;

use std::borrow::Cow;

use super::link::{is_sealed, payload_in};
use super::{InputError, Result, file};

/// How far into a text the first tag of an XML file may be, in bytes.
const FIRST_TAG_WITHIN: usize = 20_000;
/// How many lines of titles and chat may come before a table's first row.
const FIRST_ROW_WITHIN: usize = 12;

/// What a text holds, sound or not.
#[derive(Debug, PartialEq)]
pub enum Found<'a> {
    /// A link's payload.
    Link(String),
    /// Each part of it is on the line where it was found, so a mistake's place is still right.
    Json(Cow<'a, str>),
    /// The whole text, since an XML reader passes over words outside the tags.
    Xml(&'a str),
    /// Lines of cells, most of them numbers.
    Table(&'a str),
    /// None of these. It is the inside of the text's code block, if there is one.
    Other(&'a str),
}

/// Whatever starts first wins, since a note may hold a link, and a table's cell may hold JSON.
pub fn find(text: &str) -> Found<'_> {
    if text.trim_start().starts_with(['{', '[']) && file::check_syntax(text).is_ok() {
        return Found::Json(text.into());
    }
    let json_start = json::start(text);
    let before_json = &text[..json_start.unwrap_or(text.len())];
    if is_xml(before_json) {
        return Found::Xml(text);
    }
    match (payload_in(before_json), json_start) {
        (Ok(payload), _) if is_sealed(&payload) => Found::Link(payload),
        _ if is_table(before_json) => Found::Table(unfenced(text)),
        (_, Some(start)) => Found::Json(json::mended(text, start).into()),
        (Ok(payload), None) => Found::Link(payload),
        (Err(_), None) => Found::Other(unfenced(text)),
    }
}

/// The JSON in a text, for a reader that takes nothing else.
pub fn json_in(text: &str) -> Result<Cow<'_, str>> {
    match find(text) {
        Found::Json(json) => Ok(json),
        Found::Other(text) => Err(nothing_found(text)),
        _ => Err(InputError::Unreadable("this is not JSON, and so is not a scene's file".into())),
    }
}

/// The refusal for a text that holds nothing which Hitlens opens.
pub fn nothing_found(text: &str) -> InputError {
    InputError::Unreadable(if text.trim().is_empty() {
        "it is empty".into()
    } else {
        "it holds no link to a scene, no scene's file, no game export and no hit box rows. If it \
         is part of one, copy the whole of it"
            .into()
    })
}

fn is_xml(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(FIRST_TAG_WITHIN)].to_ascii_lowercase();
    ["<?xml", "<!doctype", "<imgdir", "<dir ", "<xmldump"].iter().any(|tag| start.contains(tag))
}

fn is_table(text: &str) -> bool {
    let is_row = |line: &str| {
        let before_json = line.split(['[', ']', '{', '}']).next().unwrap_or(line);
        let cells = before_json.split(['\t', ',', ';']);
        cells.filter(|cell| cell.contains(|c: char| c.is_ascii_digit())).count() >= 12
    };
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    lines.take(FIRST_ROW_WITHIN).any(is_row)
}

/// The inside of the first Markdown code block, or else the whole text.
fn unfenced(text: &str) -> &str {
    let inside = text.split_once("```").and_then(|(_, rest)| rest.split_once("```"));
    inside.map_or(text, |(inside, _)| inside.trim_start_matches(|c: char| c.is_ascii_alphabetic()))
}
