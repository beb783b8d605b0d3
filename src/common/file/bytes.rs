//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::common::{InputError, check_limit, limits};

/// Reads UTF-8, or UTF-16 if a byte-order mark says so.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    check_file_size(bytes.len(), limits::FILE_BYTES)?;
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let problem = if text.contains('\0') {
        "this is a picture, some other binary file, or UTF-16 with no byte-order mark".into()
    } else if is_malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        format!("line {} is not UTF-8 or UTF-16 text", 1 + sound.matches('\n').count())
    } else {
        return Ok(text);
    };
    Err(InputError::Unreadable(format!(
        "{problem}. If this is a text file, save it again as UTF-8"
    )))
}

/// The text of any bytes, with U+FFFD in place of those that [`decode`] would refuse.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Whether a file's text, as [`decode_lossy`] gives it, is really a picture or packed data.
pub fn is_binary(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(512)];
    let has_controls = start.contains(|c: char| c.is_control() && !c.is_whitespace());
    // Text may have a terminal's colour codes, or names in an old code page, but seldom both.
    start.contains('\0') || has_controls && start.contains(char::REPLACEMENT_CHARACTER)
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
