//! Finding the payload in whatever a chat program made of a link.

use percent_encoding::percent_decode_str;

use super::LinkError;
use crate::limits;

pub(super) fn join(base: &str, page: &str, payload: &str) -> Result<String, LinkError> {
    let link = format!("{}/{page}/#{payload}", base.trim().trim_end_matches('/'));
    if link.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(link) }
}

/// Whether text is meant as a link, whole or not, and not as a file's name or contents.
pub fn looks_like_link(text: &str) -> bool {
    let text = text.trim();
    let is_markup = text.starts_with('{') || text.starts_with("<?") || text.contains("</") || text.contains("/>");
    let bare = text.trim_matches(|c: char| c.is_ascii_punctuation());
    let is_payload = bare.len() > 16
        && (bare.starts_with("S1") || bare.starts_with("L1"))
        && bare.chars().all(|c| c.is_ascii_alphanumeric() || c.is_whitespace());
    let has_page = ["sandbox", "embed", "lab/", "lab#", "lab%23"].iter().any(|page| text.contains(page))
        && (text.contains('#') || text.contains("%23"));
    !is_markup && (is_payload || has_page || text.starts_with('#') || text.contains("://"))
}

pub(crate) fn payload_in(link: &str) -> Result<String, LinkError> {
    // Percent-encoding can triple a link, and this bounds the work before that is undone.
    if link.len() > 4 * limits::LINK_CHARS {
        return Err(LinkError::TooLong);
    }
    let mut text = link.to_owned();
    // Twice, for a link that was encoded again inside a redirect.
    for _ in 0..2 {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text.retain(|c| !c.is_whitespace() && !matches!(c, '\u{200B}' | '\u{AD}' | '\u{FEFF}'));
    let after_page =
        ["sandbox/#", "sandbox#", "embed/#", "embed#", "lab/#", "lab#"].iter().find_map(|mark| text.split_once(mark));
    let fragment = after_page.or_else(|| text.split_once('#')).map_or(text.as_str(), |(_, fragment)| fragment);
    let payload = fragment.split(['?', '&', ']', '#']).next().unwrap_or("").trim_matches(|c: char| !c.is_ascii_alphanumeric());
    if payload.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(payload.into()) }
}

/// The text of a file that holds a link and not a scenario, in any encoding that a scenario file may have.
pub fn in_file(bytes: &[u8]) -> Option<String> {
    crate::text::decode(bytes).ok().filter(|text| looks_like_link(text)).map(Into::into)
}
