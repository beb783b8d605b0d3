//! Reading and writing JSON files. The schema of each is a type that derives serde's traits.

mod bytes;
mod forgiving;
mod layout;
pub mod named;
mod outline;

pub use bytes::{check_file_size, check_written, decode, unfenced};
pub use layout::{compact, inline, pretty, pretty_within};

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::forgiving::Forgiving;
use self::outline::Outline;
use super::text::{one_line, same_keyword, shortened};
use super::{InputError, Result, limits};

/// The format of the files that this release writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

/// Reads JSON in any of the forms that people type, and names the place of a mistake.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    read_valid(check_syntax(text)?)
}

fn read_valid<T: DeserializeOwned>(json: &str) -> Result<T> {
    let mistake = match Forgiving::new(json).read(PhantomData) {
        Ok(value) => return Ok(value),
        Err(mistake) => mistake,
    };
    let within = mistake.within.unwrap_or(json);
    // serde does not say what a missing value should have been until it is offered a wrong one.
    let offered = mistake.missing_key.and_then(|key| {
        Forgiving::new(json).with_null_in(within, key).read(PhantomData::<T>).err()
    });
    let key = mistake.missing_key.or(mistake.unknown_key.as_deref());
    let problem = offered.as_ref().unwrap_or(&mistake).to_string();
    Err(InputError::invalid(place_of(json, within, key), problem))
}

/// The path from the top of a file to a part of it, such as `monsters[3]`, and on to `key`.
fn place_of(mut json: &str, part: &str, key: Option<&str>) -> String {
    let mut place = String::new();
    while !std::ptr::eq(json, part) {
        let listed = items(json).into_iter().flatten().enumerate();
        let listed = listed.map(|(index, item)| (format!("[{index}]"), item));
        let named = members(json).into_iter().flatten();
        let named = named.map(|(key, value)| (format!(".{}", key.trim()), value));
        let holds_part = |(_, value): &(_, &RawValue)| {
            value.get().as_bytes().as_ptr_range().contains(&part.as_ptr())
        };
        let Some((step, value)) = listed.chain(named).find(holds_part) else { break };
        place += &step;
        json = value.get();
    }
    place.extend(key.map(|key| format!(".{key}")));
    match place.strip_prefix('.').unwrap_or(&place) {
        "" => "the file".into(),
        place => one_line(&shortened(place, 200)),
    }
}

/// Reads a file that has a `version`. `noun` is what the file is called in a message.
pub fn read_versioned<T: DeserializeOwned>(text: &str, noun: &str) -> Result<T> {
    // The version goes first, because a newer file's new keys are no mistake.
    let json = check_syntax(text)?;
    let members = members(json).unwrap_or_default();
    let version = members.iter().find(|(key, _)| same_keyword(key, "version"));
    match version.map(|(_, version)| read::<i64>(version.get())) {
        Some(Ok(1)) => read_valid(json),
        Some(Ok(newer @ 2..)) => Err(InputError::Newer(newer)),
        _ => Err(InputError::invalid("version", format!("{noun} must have \"version\": 1"))),
    }
}

/// An object's members in order, each exactly as it was written. Nothing if it is no object.
pub fn members(json: &str) -> Option<Vec<(String, &RawValue)>> {
    let Outline::Object(members) = json.trim_start().starts_with('{').then(|| Outline::of(json))?
    else {
        return None;
    };
    Some(members)
}

/// A list's items, each exactly as it was written. Nothing if it is no list.
pub fn items(json: &str) -> Option<Vec<&RawValue>> {
    let Outline::List(items) = json.trim_start().starts_with('[').then(|| Outline::of(json))?
    else {
        return None;
    };
    Some(items)
}

/// Gives the JSON without the space around it.
pub fn check_syntax(text: &str) -> Result<&str> {
    serde_json::from_str(text).map(RawValue::get).map_err(|error| syntax_error(text, &error))
}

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
        return InputError::PastLimit { place, limit: limits::DEPTH, unit: "levels of nesting" };
    }
    InputError::Unreadable(if text.trim().is_empty() {
        "the file is empty".into()
    } else if error.is_eof() {
        format!(
            "the file is cut off at line {line}, column {column}. Get the whole file, or close its \
             brackets"
        )
    } else {
        format!(
            "this is not valid JSON: {error}. Check the commas, brackets and straight double \
             quotes there"
        )
    })
}

/// For `#[serde(skip_serializing_if)]`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For `#[serde(default = "number::<100>", skip_serializing_if = "is::<100>")]`.
pub fn number<const N: i64>() -> i64 {
    N
}

pub fn is<const N: i64>(value: &i64) -> bool {
    *value == N
}

/// For a switch that is on unless the file says otherwise.
pub fn on() -> bool {
    true
}

pub fn is_on(value: &bool) -> bool {
    *value
}
