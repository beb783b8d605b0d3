//! A link's payload: a kind, a version, tagged sections and a checksum.

use super::base62;
use super::error::LinkError;
use super::product::Product;
use crate::common::limits;

const VERSION: u8 = b'1';
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// A tag and its bytes. Tags rise through a payload.
pub type Section = (u8, Vec<u8>);

/// The payload that holds these sections.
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

/// The sections of a whole payload of this product.
pub fn unpack(product: Product, payload: &str) -> Result<Vec<Section>, LinkError> {
    if payload.len() > limits::LINK_CHARS {
        return Err(LinkError::TooLong);
    } else if !is_sealed(payload) {
        return Err(LinkError::Damaged);
    }
    if payload.as_bytes()[1] != VERSION {
        return Err(LinkError::Newer);
    }
    match Product::of_payload(payload) {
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
    payload.is_ascii() && sealed_start([payload]).is_some()
}

/// Joins pieces of ASCII until they end with their own checksum.
pub(super) fn sealed_start<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut payload = String::new();
    let mut digest = CRC.digest();
    let mut digested = 0;
    for piece in pieces {
        payload += piece;
        let (body, seal) = payload.split_at(payload.len().saturating_sub(base62::CHECKSUM_CHARS));
        digest.update(&body.as_bytes()[digested..]);
        digested = body.len();
        if body.len() >= 2 && base62::encode(&digest.clone().finalize().to_be_bytes()) == seal {
            return Some(payload);
        } else if payload.len() > limits::LINK_CHARS {
            break;
        }
    }
    None
}

/// The checksum is of the characters, and not of the bytes behind them, so that it catches every
/// one-character change.
fn sealed(body: &str) -> String {
    format!("{body}{}", base62::encode(&checksum(body).to_be_bytes()))
}

/// The CRC-32 of a text.
pub fn checksum(text: &str) -> u32 {
    CRC.checksum(text.as_bytes())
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
