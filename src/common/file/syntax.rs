//! JSON as text: whether it is valid, and its parts exactly as they were written.

use serde_json::value::RawValue;

use super::named::{self, Named};
use super::value::Value;
use crate::common::{InputError, Result, limits};

/// An object's members in order, each exactly as it was written. Nothing if it is no object.
pub fn members(json: &str) -> Option<Named<&RawValue>> {
    let mut input = serde_json::Deserializer::from_str(json);
    let members = named::pairs(&mut input).ok()?;
    input.end().is_ok().then_some(members)
}

/// A list's items, each exactly as it was written. Nothing if it is no list.
pub fn items(json: &str) -> Option<Vec<&RawValue>> {
    serde_json::from_str(json).ok()
}

/// Gives the JSON without the space around it.
pub fn check_syntax(text: &str) -> Result<&str> {
    serde_json::from_str(text).map(RawValue::get).map_err(|error| syntax_error(text, &error))
}

pub(super) fn parse(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|error| {
        // A value takes any JSON, so it can fail by its contents only if a list is too long.
        if error.is_data() {
            let place = format!("line {}", error.line());
            InputError::past_limit(place, limits::LIST_ITEMS, "items in a list")
        } else {
            syntax_error(text, &error)
        }
    })
}

/// Says why serde_json refused `text`, and what to do about it.
pub fn syntax_error(text: &str, error: &serde_json::Error) -> InputError {
    let (line, column) = (error.line(), error.column());
    let mut depths = text.bytes().scan(0usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    if depths.any(|depth| depth > limits::DEPTH) {
        let place = format!("line {line}");
        return InputError::past_limit(place, limits::DEPTH, "levels of nesting");
    }
    InputError::Unreadable(if text.trim().is_empty() {
        "the file is empty".into()
    } else if error.is_eof() {
        format!(
            "the file is cut off at line {line}, column {column}. Get the whole file, or close its \
             brackets"
        )
    } else if text.trim_start().starts_with('"') {
        "its start is cut off. Copy all of it, from its first {".into()
    } else if text.matches(['}', ']']).count() > text.matches(['{', '[']).count() {
        format!(
            "its start is cut off, or it has a closing bracket too many at or before line {line}, \
             column {column}. Copy all of it, from its first {{"
        )
    } else {
        format!(
            "this is not valid JSON: {error}. Check the commas, brackets and straight double \
             quotes there"
        )
    })
}
