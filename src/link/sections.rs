//! The framing that every kind of link shares: a tag byte, a length, and that many bytes.

pub(super) fn push_length(bytes: &mut Vec<u8>, mut length: usize) {
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.push(length as u8);
}

pub(super) fn take_section(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let last = bytes.iter().take(4).position(|&byte| byte < 0x80)?;
    let length = bytes[..=last].iter().rev().fold(0, |length, &byte| length << 7 | usize::from(byte & 0x7F));
    bytes[last + 1..].split_at_checked(length)
}
