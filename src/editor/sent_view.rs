//! The parameters of a link, which say what its sender had on screen besides the scene.

use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::common::Result;
use crate::interaction::params::left_out;

/// The parameters of one link, as they are read.
pub struct SentView {
    /// Each one's name and value.
    params: Vec<(String, String)>,
    /// A sentence for each value that could not be read.
    pub(super) problems: Vec<String>,
}

impl SentView {
    /// Reads the query of a page's address, or the one before `payload` in pasted text.
    pub fn of(text: &str, payload: &str) -> Self {
        // A redirect may have encoded the link twice, and a chat may have wrapped it.
        let mut text = text.replace("&amp;", "&");
        for _ in 0..2 {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
        text.retain(|c| !c.is_whitespace() && c != '>');
        let start: String = payload.chars().take(8).collect();
        let before = text.split(&format!("#{start}")).next().unwrap_or_default();
        let query = before.rsplit_once('?').map_or("", |(_, query)| query);
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let params = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        Self { params, problems: Vec::new() }
    }

    /// Nothing if the parameter is missing or empty, or cannot be read.
    pub fn read<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let (_, text) = self.params.iter().find(|(own, text)| own == name && !text.is_empty())?;
        read(text).inspect_err(|error| self.problems.push(left_out(name, text, error))).ok()
    }
}

/// The query with its `?`, or nothing if it has no parameters.
impl fmt::Display for SentView {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (name, value)) in self.params.iter().enumerate() {
            let [name, value] =
                [name, value].map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC));
            write!(f, "{}{name}={value}", if index == 0 { '?' } else { '&' })?;
        }
        Ok(())
    }
}
