//! The section for fields that came after a link's bits were frozen.
//!
//! It holds how a scene's file differs from the file that the frozen sections give, as deflated
//! JSON. That is a merge patch (RFC 7396) in which a list's items are named by their indexes, such
//! as `{"monsters": {"3": {"alive": false}}}`. So a new field travels with no code of its own.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::HashMap;

use super::{LinkError, deflated, inflated};
use crate::common::file;

/// Bytes of JSON, which bounds the memory that a short link can ask for.
const LIMIT: usize = 4 * 1024 * 1024;

/// What `whole` has that `base` lacks.
pub fn write<T: Serialize>(base: &T, whole: &T) -> Result<Vec<u8>, LinkError> {
    deflated(&difference(&file::compact(base), &file::compact(whole)), LIMIT)
}

pub fn read<T: Serialize + DeserializeOwned>(base: &T, section: &[u8]) -> Result<T, LinkError> {
    let patch = inflated(section, LIMIT)?;
    let patch = file::check_syntax(&patch).map_err(|_| LinkError::Damaged)?;
    let whole = patched(&file::compact(base), patch).ok_or(LinkError::Damaged)?;
    // A link is made only from a sound scene, so what is unknown here comes from a later release.
    file::read(&whole).map_err(|_| LinkError::Newer)
}

/// An object's members, or a list's items under their indexes.
fn parts(json: &str) -> Vec<(String, &str)> {
    let items = file::items(json).into_iter().flatten().enumerate();
    let items = items.map(|(index, item)| (index.to_string(), item));
    let parts = items.chain(file::members(json).into_iter().flatten());
    parts.map(|(key, value)| (key, value.get())).collect()
}

fn object(members: Vec<(String, String)>) -> String {
    let members = members.iter().map(|(key, value)| format!("{}:{value}", file::compact(key)));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}

fn difference(base: &str, whole: &str) -> String {
    let (before, after) = (parts(base), parts(whole));
    let is_list = base.starts_with('[') && whole.starts_with('[') && before.len() == after.len();
    let is_object = base.starts_with('{') && whole.starts_with('{');
    if !is_list && !is_object {
        return whole.into();
    }
    let mut before: HashMap<_, _> = before.into_iter().collect();
    let mut patch = Vec::new();
    for (key, value) in after {
        let old = before.remove(&key).unwrap_or("null");
        if old != value {
            patch.push((key, difference(old, value)));
        }
    }
    let removed = parts(base).into_iter().filter(|(key, _)| before.contains_key(key));
    patch.extend(removed.map(|(key, _)| (key, "null".into())));
    object(patch)
}

/// Nothing if the patch names an item that a list does not have.
fn patched(base: &str, patch: &str) -> Option<String> {
    if !patch.starts_with('{') || !base.starts_with(['{', '[']) {
        return Some(patch.into());
    }
    let mut changes: HashMap<_, _> = parts(patch).into_iter().collect();
    let mut whole = Vec::new();
    for (key, value) in parts(base) {
        let value = changes.remove(&key).map_or(Some(value.into()), |own| patched(value, own))?;
        whole.push((key, value));
    }
    if base.starts_with('[') {
        let items: Vec<_> = whole.into_iter().map(|(_, item)| item).collect();
        return changes.is_empty().then(|| format!("[{}]", items.join(",")));
    }
    let added = parts(patch).into_iter().filter(|(key, _)| changes.contains_key(key));
    whole.extend(added.map(|(key, value)| (key, value.into())));
    Some(object(whole))
}
