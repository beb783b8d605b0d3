//! JSON in a section, as raw DEFLATE.

use miniz_oxide::{deflate, inflate};

use super::error::LinkError;

/// Refuses JSON past `limit` bytes, which [`inflated`] would not give back.
pub fn deflated(json: &str, limit: usize) -> Result<Vec<u8>, LinkError> {
    if json.len() > limit {
        return Err(LinkError::TooLong);
    }
    Ok(deflate::compress_to_vec(json.as_bytes(), 9))
}

/// Calls a section damaged if it holds more than `limit` bytes.
pub fn inflated(section: &[u8], limit: usize) -> Result<String, LinkError> {
    let bytes = inflate::decompress_to_vec_with_limit(section, limit).ok();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(LinkError::Damaged)
}
