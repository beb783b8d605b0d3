//! The envelope of every share link: a kind, a version, tagged sections and a checksum.

mod address;
mod base62;
pub mod later;

pub use address::{join, payload_in};

use miniz_oxide::{deflate, inflate};
use serde::Serialize;

use super::text::thousands;
use super::{InputError, limits};

/// The site that `scripts/serve` starts.
pub const LOCAL_SITE: &str = "http://localhost:8080/";

/// The most characters that Discord takes in one message.
pub const CHAT_CHARS: usize = 2_000;

const VERSION: u8 = b'1';

/// The two things that Hitlens does. Each has its own scenes, links and editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// Targeting in MapleStory Classic World, which is edited in the sandbox.
    Maple,
    /// Timed hit boxes, which are edited in the move lab.
    Lab,
}

impl Product {
    /// The folder of its editor on the site.
    pub fn page(self) -> &'static str {
        match self {
            Self::Maple => "sandbox",
            Self::Lab => "lab",
        }
    }

    /// Whose payload this is, by its first letter.
    pub fn of_payload(payload: &str) -> Option<Self> {
        [Self::Maple, Self::Lab].into_iter().find(|product| payload.starts_with(product.letter()))
    }

    fn letter(self) -> char {
        match self {
            Self::Maple => 'S',
            Self::Lab => 'L',
        }
    }
}

/// Why a link could not be read or made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LinkError {
    /// The checksum or the structure is wrong.
    #[error(
        "This link is damaged: it was cut short or changed on its way. Ask for it again, and copy \
         all of it."
    )]
    Damaged,
    /// It is whole, but of a kind, version or section that this release does not know.
    #[error(
        "This link was made by a newer version of Hitlens. Reload the site or update hitlens to \
         open it."
    )]
    Newer,
    /// It is, or would be, longer than [`limits::LINK_CHARS`].
    #[error(
        "This is too large for a link, which holds at most {} characters. Share the scene as a \
         file.",
        thousands(limits::LINK_CHARS)
    )]
    TooLong,
    /// It is whole, and holds a lab scene where a scenario was wanted.
    #[error("This link holds a move lab scene. Open it in the lab, or with `hitlens lab`.")]
    IsLab,
    /// It is whole, and holds a scenario where a lab scene was wanted.
    #[error(
        "This link holds a MapleStory scene. Open it in the sandbox, or with `hitlens explain`."
    )]
    IsScenario,
    /// The scene fails its checks.
    #[error("The link's scene is not valid: {0}")]
    Invalid(#[from] InputError),
}

/// A tag and its bytes. Tags rise through a payload.
pub type Section = (u8, Vec<u8>);

pub fn pack(product: Product, sections: &[Section]) -> Result<String, LinkError> {
    let mut bytes = Vec::new();
    for (tag, contents) in sections {
        bytes.push(*tag);
        // The length goes seven bits a byte, lowest first.
        let mut length = contents.len();
        while length >= 0x80 {
            bytes.push(length as u8 | 0x80);
            length >>= 7;
        }
        bytes.push(length as u8);
        bytes.extend(contents);
    }
    if bytes.len() > limits::LINK_CHARS {
        return Err(LinkError::TooLong);
    }
    let body = format!("{}{}{}", product.letter(), VERSION as char, base62::encode(&bytes));
    let payload = sealed(&body);
    if payload.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(payload) }
}

/// The sections of a whole link to this product.
pub fn unpack(product: Product, link: &str) -> Result<Vec<Section>, LinkError> {
    let payload = payload_in(link)?;
    if !is_sealed(&payload) {
        return Err(LinkError::Damaged);
    }
    match Product::of_payload(&payload).filter(|_| payload.as_bytes()[1] == VERSION) {
        Some(found) if found == product => {}
        Some(Product::Lab) => return Err(LinkError::IsLab),
        Some(Product::Maple) => return Err(LinkError::IsScenario),
        None => return Err(LinkError::Newer),
    }
    let digits = &payload.as_bytes()[2..payload.len() - base62::CHECKSUM_CHARS];
    base62::decode(digits).and_then(|bytes| split_sections(&bytes)).ok_or(LinkError::Damaged)
}

fn split_sections(mut bytes: &[u8]) -> Option<Vec<Section>> {
    let mut sections = Vec::new();
    while let [tag, rest @ ..] = bytes {
        let last = rest.iter().take(4).position(|&byte| byte < 0x80)?;
        let digits = rest[..=last].iter().rev();
        let length = digits.fold(0, |length, &byte| length << 7 | usize::from(byte & 0x7F));
        let (contents, rest) = rest[last + 1..].split_at_checked(length)?;
        sections.push((*tag, contents.to_vec()));
        bytes = rest;
    }
    sections.is_sorted_by(|a: &Section, b| a.0 < b.0).then_some(sections)
}

/// Whether a payload ends with its own checksum.
pub fn is_sealed(payload: &str) -> bool {
    let length = payload.len().saturating_sub(base62::CHECKSUM_CHARS);
    length >= 2 && payload.is_ascii() && sealed(&payload[..length]) == payload
}

/// The checksum is of the characters, and not of the bytes behind them, so that it catches every
/// one-character change.
fn sealed(body: &str) -> String {
    format!("{body}{}", base62::encode(&checksum(body).to_be_bytes()))
}

pub fn checksum(text: &str) -> u32 {
    const CRC: crc::Crc<u32, crc::NoTable> =
        crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(text.as_bytes())
}

/// Refuses JSON past `limit` bytes, which [`inflated`] would not give back.
pub fn deflated(json: &str, limit: usize) -> Result<Vec<u8>, LinkError> {
    if json.len() > limit {
        return Err(LinkError::TooLong);
    }
    Ok(deflate::compress_to_vec(json.as_bytes(), 9))
}

pub fn inflated(section: &[u8], limit: usize) -> Result<String, LinkError> {
    let bytes = inflate::decompress_to_vec_with_limit(section, limit).ok();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(LinkError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_link_of_an_unknown_kind_or_version_is_called_newer() {
        for link in [sealed("S2"), sealed("Q1")] {
            assert_eq!(unpack(Product::Maple, &link), Err(LinkError::Newer));
        }
    }
}
