//! What every share link has in common, whichever product's scene it holds.

mod address;
mod base62;
mod deflate;
mod envelope;
mod error;
pub mod patch;
mod product;

pub use address::{join, payload_in};
pub use deflate::{deflated, inflated};
pub use envelope::{Section, checksum, is_sealed, pack, unpack};
pub use error::LinkError;
pub use product::Product;

/// The site that `scripts/serve` starts.
pub const LOCAL_SITE: &str = "http://localhost:8080/";

/// The most characters that Discord takes in one message.
pub const CHAT_CHARS: usize = 2_000;
