//! From a file's bytes to its text.

use std::borrow::Cow;

use crate::common::{InputError, check_limit, limits};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    check_file_size(bytes.len(), limits::FILE_BYTES)?;
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=127, 0, 1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(Cow::Borrowed(text.trim_start_matches('\u{FEFF}'))),
            Err(_) if bytes.iter().take(512).any(|&byte| byte == 0 || byte == 0x1A) => {
                Err(InputError::Unreadable(
                    "this is a picture or some other binary file, and not text".into(),
                ))
            }
            Err(error) => {
                let line =
                    1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
                Err(InputError::Unreadable(format!(
                    "line {line} is not UTF-8 or UTF-16 text. If this is a text file, save it \
                     again as UTF-8"
                )))
            }
        },
    }
}

/// The inside of a Markdown code block, as chat messages carry a file, or else the text as it is.
pub fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c: char| c.is_ascii_alphabetic()))
}

/// Refuses to hand over a file that could not be opened again, as one near the limit can become
/// once its defaults are spelt out.
pub fn check_written(file: String, limit: usize) -> Result<String, InputError> {
    let too_large = |error: InputError| {
        InputError::Unreadable(format!(
            "written out, the scene would be {}. Keep the file that it came from",
            error.problem()
        ))
    };
    check_file_size(file.len(), limit).map_err(too_large).map(|()| file)
}

pub fn check_file_size(bytes: usize, limit: usize) -> Result<(), InputError> {
    const MB: usize = 1024 * 1024;
    check_limit("the file", bytes.div_ceil(MB), limit / MB, "MB")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, InputError> {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let text: Result<String, _> = char::decode_utf16(units).collect();
    let problem = "the file is damaged UTF-16 text. Save it again as UTF-8";
    text.map(Cow::Owned).map_err(|_| InputError::Unreadable(problem.into()))
}
