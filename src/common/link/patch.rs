//! The section for whatever a link's frozen bits have no place for.
//!
//! It holds how a scene's file differs from the file that the frozen sections give, as deflated
//! JSON. That is a merge patch (RFC 7396) in which a list's items are named by their indexes, such
//! as `{"monsters": {"3": {"alive": false}}}`. So a new field travels with no code of its own.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::deflate::{deflated, inflated};
use super::error::LinkError;
use crate::common::file;

/// Bytes of JSON, which bounds the memory that a short link can ask for.
const LIMIT: usize = 4 * 1024 * 1024;

/// What `whole` has that `base` lacks.
pub fn write<T: Serialize>(base: &T, whole: &T) -> Result<Vec<u8>, LinkError> {
    deflated(&file::compact(&difference(&json!(base), &json!(whole))), LIMIT)
}

/// Makes `base` whole again from a section that [`write`] gave.
pub fn read<T: Serialize + DeserializeOwned>(base: &T, section: &[u8]) -> Result<T, LinkError> {
    let patch = serde_json::from_str(&inflated(section, LIMIT)?).map_err(|_| LinkError::Damaged)?;
    let mut whole = json!(base);
    apply(patch, &mut whole)?;
    // A link is made only from a sound scene, so what is unknown here comes from a later release.
    file::read(&file::compact(&whole)).map_err(|_| LinkError::Newer)
}

fn difference(base: &Value, whole: &Value) -> Value {
    let mut patch = Map::new();
    let mut compare = |key: String, old: &Value, new: &Value| {
        if old != new {
            patch.insert(key, difference(old, new));
        }
    };
    match (base, whole) {
        (Value::Array(before), Value::Array(after)) if before.len() == after.len() => {
            for (index, (old, new)) in before.iter().zip(after).enumerate() {
                compare(index.to_string(), old, new);
            }
        }
        (Value::Object(before), Value::Object(after)) => {
            for (key, new) in after {
                compare(key.clone(), &base[key], new);
            }
            for key in before.keys().filter(|key| !after.contains_key(*key)) {
                patch.insert(key.clone(), Value::Null);
            }
        }
        _ => return whole.clone(),
    }
    patch.into()
}

fn apply(patch: Value, target: &mut Value) -> Result<(), LinkError> {
    match (patch, target) {
        (Value::Object(changes), Value::Object(members)) => {
            for (key, change) in changes {
                apply(change, members.entry(key).or_insert(Value::Null))?;
            }
        }
        (Value::Object(changes), Value::Array(items)) => {
            for (key, change) in changes {
                let item = key.parse().ok().and_then(|index: usize| items.get_mut(index));
                apply(change, item.ok_or(LinkError::Damaged)?)?;
            }
        }
        (replacement, target) => *target = replacement,
    }
    Ok(())
}
