//! What both products use: text, errors, files, the link's envelope, and pictures.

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

/// A stable sort. Every use of it shares one copy of the algorithm, where each other call to a sort
/// would add 2 kB to a page.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(number);
}
