//! Finding the payload in whatever a chat program made of a link.

use percent_encoding::percent_decode_str;

use super::error::LinkError;
use crate::common::limits;

pub fn join(base: &str, page: &str, payload: &str) -> Result<String, LinkError> {
    let link = format!("{}/{page}/#{payload}", base.trim().trim_end_matches('/'));
    if link.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(link) }
}

pub fn payload_in(link: &str) -> Result<String, LinkError> {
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
    let after_page = ["sandbox/#", "sandbox#", "embed/#", "embed#", "lab/#", "lab#"]
        .iter()
        .find_map(|mark| text.split_once(mark));
    let fragment =
        after_page.or_else(|| text.split_once('#')).map_or(text.as_str(), |(_, fragment)| fragment);
    let payload = fragment.split(['?', '&', ']', '#', '"']).next().unwrap_or("");
    let payload = payload.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    if payload.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(payload.into()) }
}
