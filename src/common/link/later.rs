//! The section for fields that came after a link's bits were frozen.
//!
//! It holds how a scene's file differs from the file that the frozen sections give, as deflated
//! JSON. That is a merge patch (RFC 7396) in which a list's items are named by their indexes, such
//! as `{"monsters": {"3": {"alive": false}}}`. So a new field travels with no code of its own.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{LinkError, deflated, inflated};
use crate::common::file;

/// Bytes of JSON, which bounds the memory that a short link can ask for.
const LIMIT: usize = 4 * 1024 * 1024;

/// What `whole` has that `base` lacks.
pub fn write<T: Serialize>(base: &T, whole: &T) -> Result<Vec<u8>, LinkError> {
    deflated(&difference(&value_of(base), value_of(whole)).to_string(), LIMIT)
}

pub fn read<T: Serialize + DeserializeOwned>(base: &T, section: &[u8]) -> Result<T, LinkError> {
    let patch = inflated(section, LIMIT)?.parse().map_err(|_| LinkError::Damaged)?;
    let mut whole = value_of(base);
    apply(&mut whole, patch).ok_or(LinkError::Damaged)?;
    // A link is made only from a sound scene, so what is unknown here comes from a later release.
    file::read(&whole.to_string()).map_err(|_| LinkError::Newer)
}

fn value_of(scene: &impl Serialize) -> Value {
    file::compact(scene).parse().expect("a scene is valid JSON")
}

fn difference(base: &Value, whole: Value) -> Value {
    let mut patch = Map::new();
    match (base, whole) {
        (Value::Object(base), Value::Object(whole)) => {
            for removed in base.keys().filter(|key| !whole.contains_key(*key)) {
                patch.insert(removed.clone(), Value::Null);
            }
            for (key, value) in whole {
                let before = base.get(&key).unwrap_or(&Value::Null);
                if *before != value {
                    patch.insert(key, difference(before, value));
                }
            }
        }
        (Value::Array(base), Value::Array(whole)) if base.len() == whole.len() => {
            for (index, (before, value)) in base.iter().zip(whole).enumerate() {
                if *before != value {
                    patch.insert(index.to_string(), difference(before, value));
                }
            }
        }
        (_, whole) => return whole,
    }
    Value::Object(patch)
}

fn apply(target: &mut Value, patch: Value) -> Option<()> {
    match (target, patch) {
        (Value::Object(target), Value::Object(patch)) => {
            for (key, value) in patch {
                apply(target.entry(key).or_insert(Value::Null), value)?;
            }
        }
        (Value::Array(target), Value::Object(patch)) => {
            for (index, value) in patch {
                apply(target.get_mut(index.parse::<usize>().ok()?)?, value)?;
            }
        }
        (target, patch) => *target = patch,
    }
    Some(())
}
