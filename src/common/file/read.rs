//! From JSON to a type, or to a message that names the place of the mistake.

use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};

use super::coerce::Mistake;
use super::syntax::parse;
use super::value::Value;
use crate::common::text::{one_line, same_keyword, shortened};
use crate::common::{InputError, Result};

/// Reads JSON in any of the forms that people type, and names the place of a mistake.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    fill(parse(text)?)
}

/// Reads a file that has a `version`. `noun` is what the file is called in a message.
pub fn read_versioned<T: DeserializeOwned>(text: &str, noun: &str) -> Result<T> {
    let mut file = parse(text)?;
    // The version goes first, because a newer file's new keys are no mistake.
    match member(&mut file, "version").and_then(|version| version.whole_number()) {
        Some(1) => fill(file),
        Some(newer @ 2..) => Err(InputError::Newer(newer)),
        _ => Err(InputError::invalid("version", format!("{noun} must have \"version\": 1"))),
    }
}

fn fill<T: DeserializeOwned>(mut file: Value) -> Result<T> {
    let error = match serde_path_to_error::deserialize(&file) {
        Ok(filled) => return Ok(filled),
        Err(error) => error,
    };
    let path = error.path();
    let mut problem = error.inner().to_string();
    // serde does not say what a missing value should have been until it is offered a wrong one.
    if let Mistake::MissingKey(key) = error.inner()
        && let Some(Value::Object(members)) = value_at(&mut file, path)
    {
        let offered = (key.to_string(), Value::Missing);
        *members = std::mem::take(members).into_iter().chain([offered]).collect();
        if let Err(mistake) = T::deserialize(&file) {
            problem = mistake.to_string();
        }
    }
    Err(InputError::invalid(place(path, error.inner()), problem))
}

/// Such as `monsters[3].x`.
fn place(path: &Path, mistake: &Mistake) -> String {
    let is_top = path.iter().next().is_none();
    let place = match mistake {
        Mistake::MissingKey(key) | Mistake::RepeatedKey(key) if is_top => key.to_string(),
        Mistake::MissingKey(key) | Mistake::RepeatedKey(key) => format!("{path}.{key}"),
        Mistake::Wrong(_) if is_top => "the file".into(),
        Mistake::Wrong(_) => path.to_string(),
    };
    one_line(&shortened(&place, 200))
}

fn value_at<'a>(file: &'a mut Value, path: &Path) -> Option<&'a mut Value> {
    path.iter().try_fold(file, |value, step| match (step, value) {
        (Segment::Seq { index }, Value::List(items)) => items.get_mut(*index),
        (Segment::Map { key } | Segment::Enum { variant: key }, object) => member(object, key),
        _ => None,
    })
}

fn member<'a>(object: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    let Value::Object(members) = object else { return None };
    members.iter_mut().find(|(own, _)| same_keyword(own, key.trim())).map(|(_, value)| value)
}
