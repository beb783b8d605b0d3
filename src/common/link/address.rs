//! A payload in an address, and out of it again.

use percent_encoding::percent_decode_str;

use super::envelope::sealed_start;
use super::error::LinkError;
use crate::common::limits;

/// The folders of the pages that take a payload.
const PAGES: [&str; 4] = ["sandbox", "embed", "lab", "view"];
/// Words that are tried as a payload's start, which bounds the work on a long text.
const MOST_STARTS: usize = 64;
/// Characters that a payload with no address must have, so that `#L12` is not taken for one.
const SHORTEST_BARE: usize = 12;

/// The address of `page` on the site at `base`, with a payload.
pub fn join(base: &str, page: &str, payload: &str) -> Result<String, LinkError> {
    let link = format!("{}/{page}/#{payload}", base.trim().trim_end_matches('/'));
    if link.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(link) }
}

/// The first whole payload in a text, or else what is left of a damaged one.
///
/// Chat programs break a long link into lines, and people write words after it. Only the checksum
/// can tell those apart, so it decides where the payload ends.
pub fn payload_in(text: &str) -> Result<String, LinkError> {
    // Percent-encoding can triple a link, and this bounds the work before that is undone.
    let mut plain = text[..text.floor_char_boundary(4 * limits::LINK_CHARS)].to_owned();
    // Twice, for a link that was encoded again inside a redirect.
    for _ in 0..2 {
        plain = percent_decode_str(&plain).decode_utf8_lossy().into_owned();
    }
    plain.retain(|c| !matches!(c, '\u{200B}' | '\u{AD}' | '\u{FEFF}'));
    let whole = starts(&plain).take(MOST_STARTS).find_map(|start| sealed_start(pieces(start)));
    match whole.or_else(|| damaged_payload(&plain).map(String::from)) {
        Some(payload) => Ok(payload),
        None if text.len() > limits::LINK_CHARS => Err(LinkError::TooLong),
        None => Err(LinkError::Damaged),
    }
}

fn is_outside_payload(c: char) -> bool {
    !c.is_ascii_alphanumeric()
}

/// The rest of the text, from each word that begins as a payload does: with a kind and a version.
fn starts(text: &str) -> impl Iterator<Item = &str> {
    let capitals = text.match_indices(|c: char| c.is_ascii_uppercase());
    capitals.filter_map(|(index, _)| {
        let (before, rest) = text.split_at(index);
        let is_word_start = before.is_empty() || before.ends_with(is_outside_payload);
        let has_version = rest[1..].starts_with(|c: char| c.is_ascii_digit());
        (before.ends_with('#') || is_word_start && has_version).then_some(rest)
    })
}

/// The runs of letters and digits, for as long as only spaces and a quote's `>` come between them.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| c.is_whitespace() || c == '>';
    let end = text.find(|c| is_outside_payload(c) && !is_break(c)).unwrap_or(text.len());
    text[..end].split(is_break).filter(|piece| !piece.is_empty())
}

fn damaged_payload(text: &str) -> Option<&str> {
    let in_address = text.split_whitespace().find_map(|word| {
        let (address, fragment) = word.rsplit_once('#')?;
        let payload = fragment.split(is_outside_payload).next()?;
        let has_page = address.split(['/', '?']).any(|part| PAGES.contains(&part));
        let is_heading = payload.starts_with(|c: char| c.is_ascii_lowercase());
        (has_page && !is_heading).then_some(payload)
    });
    in_address.or_else(|| {
        let mut words = text.split(is_outside_payload);
        words.find(|word| word.len() >= SHORTEST_BARE && matches!(&word[..2], "S1" | "L1"))
    })
}
