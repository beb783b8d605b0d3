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
