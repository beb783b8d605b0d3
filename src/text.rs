//! Turning bytes into text, and small pieces of English.

use std::borrow::Cow;

use crate::{InputError, limits};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    check_file_size(bytes.len(), limits::FILE_BYTES)?;
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=127, 0, 1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(Cow::Borrowed(text.trim_start_matches('\u{FEFF}'))),
            Err(error) => {
                let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
                Err(InputError::Unreadable(format!(
                    "line {line} is not UTF-8 or UTF-16 text. If this is a text file, save it again as UTF-8"
                )))
            }
        },
    }
}

/// The inside of a Markdown code block, as chat messages carry a file, or else the text as it is.
pub(crate) fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c: char| c.is_ascii_alphabetic()))
}

pub(crate) fn check_file_size(bytes: usize, limit: usize) -> Result<(), InputError> {
    const MB: usize = 1024 * 1024;
    InputError::check_limit("the file", bytes.div_ceil(MB), limit / MB, "MB")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, InputError> {
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])))
        .collect::<Result<String, _>>()
        .map(Cow::Owned)
        .map_err(|_| InputError::Unreadable("the file is damaged UTF-16 text. Save it again as UTF-8".into()))
}

/// Reads `200`, ` +200 ` or `200.0`, but no fraction.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim().replace('\u{2212}', "-");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    fraction.bytes().all(|digit| digit == b'0').then(|| whole.parse().ok()).flatten()
}

pub(crate) fn same_keyword(typed: &str, keyword: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(keyword)
}

/// Whether `text` has every word of a search, in any letter case.
pub(crate) fn mentions(text: &str, search: &str) -> bool {
    let text = text.to_ascii_lowercase();
    search.to_ascii_lowercase().replace('’', "'").split_whitespace().all(|word| text.contains(word))
}

/// Quotes what a user typed, short and on one line, for a message.
pub(crate) fn quoted(typed: &str) -> String {
    const SHOWN: usize = 40;
    let more = if typed.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", one_line(&shortened(typed, SHOWN)))
}

pub(crate) fn shortened(text: &str, chars: usize) -> String {
    text.chars().take(chars).collect()
}

/// Control characters would steer a terminal and are not allowed in SVG.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().map(|c| if c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}') { ' ' } else { c }).collect()
}

pub(crate) fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// "1 slot", "2 slots".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

pub(crate) fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// "a, b and c", with the given last word.
pub(crate) fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match items.as_slice() {
        [first @ .., end] if !first.is_empty() => format!("{} {last} {end}", first.join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| format!("{}{}", first.to_ascii_uppercase(), chars.as_str())).unwrap_or_default()
}

/// Columns for a terminal.
pub(crate) fn aligned(rows: &[Vec<String>]) -> String {
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<_> =
        (0..columns).map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let cells: String = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.chars().count())))
            .collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english() {
        assert_eq!([1, 2, 3, 11, 22, 113].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd", "113th"]);
        assert_eq!(thousands(1_000_050), "1,000,050");
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(listed(["a"], "or"), "a");
    }

    #[test]
    fn whole_numbers_have_no_fraction() {
        assert_eq!(
            [" 200 ", "200.00", "-7", "200.5", "", "1e3"].map(whole_number),
            [Some(200), Some(200), Some(-7), None, None, None]
        );
    }
}
