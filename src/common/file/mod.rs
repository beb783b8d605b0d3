//! Reading and writing JSON files. The schema of each is a type that derives serde's traits.

mod bytes;
mod coerce;
mod layout;
pub mod named;
mod read;
mod syntax;
mod value;

pub use bytes::{check_file_size, check_written, decode, decode_lossy, is_binary};
pub use layout::{compact, inline, pretty, pretty_within};
pub use read::{read, read_versioned};
pub use syntax::{check_syntax, items, members, syntax_error};

use serde::{Deserialize, Serialize};

/// The format of the files that this release writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

/// For `#[serde(skip_serializing_if)]`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For `#[serde(default = "number::<100>", skip_serializing_if = "is::<100>")]`.
pub fn number<const N: i64>() -> i64 {
    N
}

/// Whether a number is at the default that [`number`] gives.
pub fn is<const N: i64>(value: &i64) -> bool {
    *value == N
}

/// For a switch that is on unless the file says otherwise.
pub fn on() -> bool {
    true
}

/// Whether a switch is at the default that [`on`] gives.
pub fn is_on(value: &bool) -> bool {
    *value
}
