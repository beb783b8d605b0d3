//! Small pieces of English, and numbers as people type them.

use std::ops::RangeInclusive;

/// Reads `200`, ` +200 ` or `200.0`, but no fraction.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim().replace('\u{2212}', "-");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    fraction.bytes().all(|digit| digit == b'0').then(|| whole.parse().ok()).flatten()
}

pub fn same_keyword(typed: &str, keyword: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(keyword)
}

/// Whether `text` has every word of a search, in any letter case.
pub fn mentions(text: &str, search: &str) -> bool {
    let text = text.to_ascii_lowercase();
    search.to_ascii_lowercase().replace('’', "'").split_whitespace().all(|word| text.contains(word))
}

/// Quotes what a user typed, short and on one line, for a message.
pub fn quoted(typed: &str) -> String {
    const SHOWN: usize = 40;
    let more = if typed.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", one_line(&shortened(typed, SHOWN)))
}

pub fn shortened(text: &str, chars: usize) -> String {
    text.chars().take(chars).collect()
}

/// Drops the invisible characters that set the direction of whatever follows them, which would
/// include our own words after a user's. Hebrew and Arabic read rightly without them.
pub fn without_overrides(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'), "")
}

/// Makes a user's text safe to put inside a sentence of ours. Control characters would steer a
/// terminal, and are not allowed in SVG.
pub fn one_line(text: &str) -> String {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    without_overrides(text).replace(is_control, " ")
}

pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// To the nearest hundredth, so that it displays with two decimals at most.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns a negative zero, which displays as "-0", into a plain one.
    (value * 100.0).round() / 100.0 + 0.0
}

/// "from -1,000 to 5".
pub fn range_text(range: &RangeInclusive<i64>) -> String {
    let signed = |number: i64| {
        let sign = if number < 0 { "-" } else { "" };
        format!("{sign}{}", thousands(number.unsigned_abs() as usize))
    };
    format!("from {} to {}", signed(*range.start()), signed(*range.end()))
}

/// "1 slot", "2 slots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

pub fn ordinal(number: usize) -> String {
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
pub fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match items.as_slice() {
        [first @ .., end] if !first.is_empty() => format!("{} {last} {end}", first.join(", ")),
        _ => items.concat(),
    }
}

/// "a Stump", or "an Octopus".
pub fn with_article(name: &str) -> String {
    let is_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    format!("{} {name}", if name.starts_with(is_vowel) { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let first = chars.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(chars).collect()
}

/// Without repeats, in the order that each first came.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// Columns for a terminal.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<_> = (0..columns)
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    let mut text = String::new();
    for row in rows {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  "));
        text += cells.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english() {
        assert_eq!(
            [1, 2, 3, 11, 22, 113].map(ordinal),
            ["1st", "2nd", "3rd", "11th", "22nd", "113th"]
        );
        assert_eq!(thousands(1_000_050), "1,000,050");
        let shown = [100.0, -0.001, -0.5, 2.056].map(|value| rounded(value).to_string());
        assert_eq!(shown, ["100", "0", "-0.5", "2.06"]);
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
