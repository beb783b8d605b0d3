//! What both products use: text, errors, files, the link's envelope, and pictures.

pub mod chat;
mod error;
pub mod file;
mod keyword;
pub mod limits;
pub mod link;
pub mod picture;
pub mod sheet;
pub mod text;

pub use error::{InputError, Result, check_each, check_length, check_limit, check_range};
pub use keyword::{Facing, Keyword, Verdict, choose};
