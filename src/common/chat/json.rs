//! Where JSON starts and ends among words, and undoing what chat programs do to it.

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];
/// More than any key of our own files has.
const LONGEST_KEY: usize = 120;

fn is_quote(c: char) -> bool {
    c == '"' || CURLY_QUOTES.contains(&c)
}

/// What may stand between two parts of JSON in a chat, where `>` starts each quoted line.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '>' | '\u{200B}' | '\u{FEFF}')
}

/// The first bracket that opens JSON, or else the first key of JSON whose start is cut off.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut is_line_start = true;
    let mut is_after_comma = false;
    for (index, c) in text.char_indices() {
        let next = || text[index + c.len_utf8()..].trim_start_matches(is_padding);
        let is_start = match c {
            '{' => is_line_start || next().starts_with(is_quote),
            '[' => next().starts_with('{') || is_line_start && next().starts_with("[["),
            _ => (is_line_start || is_after_comma) && starts_with_member(&text[index..]),
        };
        if is_start {
            return Some(index);
        } else if c == '\n' {
            is_line_start = true;
        } else if !is_padding(c) {
            is_line_start = false;
            is_after_comma = c == ',';
        }
    }
    None
}

/// Whether a text starts with a key in quotes, a colon and a value.
fn starts_with_member(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(is_quote) else { return false };
    let mut key = rest.char_indices().take(LONGEST_KEY);
    let Some((length, quote)) = key.find(|&(_, c)| is_quote(c)) else { return false };
    let Some(value) = rest[length + quote.len_utf8()..].trim_start().strip_prefix(':') else {
        return false;
    };
    let value = value.trim_start();
    value.starts_with(|c: char| is_quote(c) || c.is_ascii_digit() || "{[-".contains(c))
        || ["true", "false", "null"].iter().any(|word| value.starts_with(word))
}

/// The JSON from `start` on, with straight quotes and plain spaces, and without the words after it.
///
/// Words before it become spaces, which keeps its lines and columns.
pub(super) fn mended(text: &str, start: usize) -> String {
    let blank = |c| if c == '\n' { c } else { ' ' };
    let mut json: String = text[..start].chars().map(blank).collect();
    let last_member =
        text.rmatch_indices(is_quote).find(|&(at, _)| starts_with_member(&text[at..]));
    let last_member = last_member.map_or(0, |(at, _)| at);
    let mut depth = 0i64;
    let mut rest = &text[start..];
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '`' => break,
            _ if is_quote(c) => rest = copy_string(c, rest, &mut json),
            _ if is_padding(c) => json.push(blank(c)),
            _ => json.push(c),
        }
        depth += i64::from(matches!(c, '{' | '[')) - i64::from(matches!(c, '}' | ']'));
        // A bracket that closes too early must be reported, and never lose the keys after it.
        let is_more_json = || {
            last_member >= text.len() - rest.len()
                || rest.trim_start_matches(is_padding).starts_with(['}', ']'])
        };
        if depth == 0 && matches!(c, '}' | ']') && !is_more_json() {
            break;
        }
    }
    json
}

/// Copies a string that `opening` began, and gives the text after it. A string that opens with a
/// straight quote may hold curly ones.
fn copy_string<'a>(opening: char, text: &'a str, json: &mut String) -> &'a str {
    let mut is_escaped = false;
    json.push('"');
    for (index, c) in text.char_indices() {
        let after = &text[index + c.len_utf8()..];
        let is_mark = c == '"' || opening != '"' && is_quote(c);
        json.push(if is_mark { '"' } else { c });
        if is_mark && !is_escaped || c == '\n' {
            return after;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    ""
}
