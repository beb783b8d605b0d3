use leptos::prelude::{location, window};
use web_sys::Storage;

use crate::common::link::{Product, checksum};
use crate::editor::{Host, SentView, StorageError};
use crate::web::ui::{address, dom};

/// The browser's clock, storage and address.
pub struct Browser;

fn storage() -> Result<Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn editing_key(payload: &str) -> String {
    format!("hitlens.editing.{}", checksum(payload))
}

/// So that a reload, or Back, does not turn this tab's own scene into one to read.
fn note_editing(payload: &str) {
    if let Some(storage) = tab_storage() {
        let _ = storage.set_item(&editing_key(payload), "");
    }
}

impl Host for Browser {
    fn now(&self) -> i64 {
        js_sys::Date::now() as i64
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn confirm(&self, question: &str) -> bool {
        window().confirm_with_message(question).unwrap_or(false)
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let storage = storage()?;
        let count = storage.length().map_err(|_| StorageError::Blocked)?;
        Ok((0..count).filter_map(|index| storage.key(index).ok()?).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        storage().ok()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(key, text).map_err(|error| {
            let is_blocked = dom::property(&error, "name") == "SecurityError";
            if is_blocked { StorageError::Blocked } else { StorageError::Full }
        })
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn query(&self) -> String {
        location().search().unwrap_or_default()
    }

    fn report_in_address(&self, problem: String) {
        address::report(problem);
    }

    fn fragment(&self) -> Option<String> {
        address::fragment()
    }

    fn saved_as(&self) -> Option<String> {
        address::saved_as()
    }

    fn was_editing(&self) -> bool {
        let Some(payload) = address::fragment() else { return true };
        if address::has_param("edit") {
            address::set_param("edit", None);
            address::flush();
            note_editing(&payload);
            return true;
        }
        tab_storage().and_then(|storage| storage.get_item(&editing_key(&payload)).ok()?).is_some()
    }

    fn set_address(&self, payload: String, saved_as: Option<String>) {
        // A saved scene is found by its id.
        if saved_as.is_none() {
            note_editing(&payload);
        }
        address::set_scene(payload, saved_as);
    }

    fn go_to(&self, product: Product, sent: &SentView, payload: &str) {
        let there = dom::href(&format!("{}/{sent}#{payload}", product.page()));
        // Back must not return to an address that only sends the user on again.
        let is_here = address::fragment().is_some_and(|fragment| fragment.contains(payload));
        let _ = if is_here { location().replace(&there) } else { location().assign(&there) };
    }
}
