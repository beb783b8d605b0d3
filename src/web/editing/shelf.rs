//! Saved scenes in the browser's storage. Each has its own key, so that two tabs never write to a shared list.

use leptos::prelude::window;
use web_sys::Storage;

use super::Document;
use crate::json::{self, Field, Json};

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ShelfError {
    #[error("This browser blocks storage, so your work is not being saved. Use Share to keep it as a link or a file.")]
    Blocked,
    #[error(
        "Browser storage is full, so this scene is not being saved. Delete saved scenes under Open, or use Share to keep it as a file."
    )]
    Full,
}

pub struct Saved<D> {
    pub id: String,
    /// As stored.
    pub text: String,
    /// Milliseconds since 1970, and the scene. Nothing if the entry is corrupt.
    pub contents: Option<(i64, D)>,
}

fn storage() -> Result<Storage, ShelfError> {
    window().local_storage().ok().flatten().ok_or(ShelfError::Blocked)
}

fn key<D: Document>(id: &str) -> String {
    format!("{}{id}", D::PREFIX)
}

pub fn id_in<D: Document>(key: &str) -> Option<&str> {
    key.strip_prefix(D::PREFIX)
}

pub fn new_id() -> String {
    format!("{:x}-{:x}", js_sys::Date::now() as u64, (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

pub fn text_of<D: Document>(id: &str) -> Option<String> {
    storage().ok()?.get_item(&key::<D>(id)).ok()?
}

pub fn read<D: Document>(id: &str) -> Option<Saved<D>> {
    let text = text_of::<D>(id)?;
    let contents = json::parse(&text).ok().and_then(|entry| {
        let entry = Field::root(&entry);
        Some((entry.get("saved").integer().ok()?, D::from_json(&entry.get("scenario")).ok()?))
    });
    Some(Saved { id: id.into(), text, contents })
}

/// Newest first, and corrupt entries last.
pub fn list<D: Document>() -> Result<Vec<Saved<D>>, ShelfError> {
    let storage = storage()?;
    let keys = (0..storage.length().map_err(|_| ShelfError::Blocked)?).filter_map(|index| storage.key(index).ok()?);
    Ok(crate::sort::by_key(keys.filter_map(|key| read::<D>(id_in::<D>(&key)?)), |one| {
        one.contents.as_ref().map_or(i64::MAX, |(time, _)| time.saturating_neg())
    }))
}

/// Gives the text that was stored.
pub fn write<D: Document>(id: &str, scene: &D) -> Result<String, ShelfError> {
    let text = Json::object(vec![("saved", Json::Int(js_sys::Date::now() as i64)), ("scenario", scene.to_json())]).compact();
    let refusal = |error| {
        let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if name.as_deref() == Some("SecurityError") { ShelfError::Blocked } else { ShelfError::Full }
    };
    storage()?.set_item(&key::<D>(id), &text).map_err(refusal)?;
    Ok(text)
}

/// Lets the next visit carry on with this entry, and not with a copy. If that cannot be noted, it gets a copy.
pub fn release<D: Document>(id: &str) {
    let _ = storage().map(|storage| storage.set_item(D::RELEASED, id));
}

/// Takes an entry that a closed tab left behind. False if a tab may still have it.
pub fn claim<D: Document>(id: &str) -> bool {
    storage().is_ok_and(|storage| {
        storage.get_item(D::RELEASED).ok().flatten().as_deref() == Some(id) && storage.remove_item(D::RELEASED).is_ok()
    })
}

pub fn delete<D: Document>(id: &str) {
    if let Ok(storage) = storage() {
        let _ = storage.remove_item(&key::<D>(id));
    }
}
