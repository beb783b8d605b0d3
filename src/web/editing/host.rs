use leptos::prelude::{location, window};
use web_sys::Storage;

use crate::common::link::Product;
use crate::editor::{Host, StorageError};
use crate::web::ui::{address, dom};

/// The browser's clock, storage and address.
pub struct Browser;

fn storage() -> Result<Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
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

    fn fragment(&self) -> Option<String> {
        address::fragment()
    }

    fn saved_as(&self) -> Option<String> {
        address::saved_as()
    }

    fn set_address(&self, payload: String, saved_as: Option<String>) {
        address::set_scene(payload, saved_as);
    }

    fn go_to(&self, product: Product, payload: &str) {
        let there = dom::href(&format!("{}/#{payload}", product.page()));
        // Back must not return to an address that only sends the user on again.
        let is_here = address::fragment().is_some_and(|fragment| fragment.contains(payload));
        let _ = if is_here { location().replace(&there) } else { location().assign(&there) };
    }
}
