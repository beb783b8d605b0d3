//! Bytes as letters and digits, eight bytes to eleven characters. Base 32 would make links a sixth
//! longer.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The characters that a block of each length takes.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub const CHECKSUM_CHARS: usize = WIDTHS[4];

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(8) {
        let value = block.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
        let places = (0..WIDTHS[block.len()] as u32).rev();
        text.extend(places.map(|place| DIGITS[(value / 62u64.pow(place) % 62) as usize] as char));
    }
    text
}

pub fn decode(text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in text.chunks(WIDTHS[8]) {
        let length = WIDTHS.iter().position(|&width| width == block.len())?;
        let mut value = 0u64;
        for digit in block {
            value = value
                .checked_mul(62)?
                .checked_add(DIGITS.iter().position(|known| known == digit)? as u64)?;
        }
        let value = value.to_be_bytes();
        let (spare, used) = value.split_at(8 - length);
        if spare.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}
