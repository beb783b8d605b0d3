//! Why an input was refused, and the checks that every kind of input shares.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::text::{range_text, thousands};

pub type Result<T, E = InputError> = std::result::Result<T, E>;

/// Why a scene, or the file that holds it, was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum InputError {
    /// The bytes are not text, or the text is not JSON.
    #[error("{0}")]
    Unreadable(String),
    /// One value is wrong.
    #[error("{place}{}{problem}", if place.is_empty() { "" } else { ": " })]
    Invalid {
        /// Where, such as `monsters[3].x`.
        place: String,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// The input is past one of the [`limits`](super::limits).
    #[error("{place}: past the limit of {} {unit}", thousands(*limit))]
    PastLimit {
        /// What is too large.
        place: String,
        /// The most that is allowed.
        limit: usize,
        /// What the limit counts.
        unit: String,
    },
    /// The file's format is later than this release knows.
    #[error(
        "version: this file was made by a newer Hitlens (format {0}). Reload the site or update \
         hitlens to open it"
    )]
    Newer(i64),
}

impl InputError {
    /// A wrong value at a place such as `monsters[3].x`.
    pub fn invalid(place: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::Invalid { place: place.into(), problem: problem.into() }
    }

    /// Says that what is at `place` has more than `limit` of `unit`.
    pub fn past_limit(place: impl Into<String>, limit: usize, unit: &str) -> Self {
        Self::PastLimit { place: place.into(), limit, unit: unit.into() }
    }

    /// A mistake whose place the caller adds with [`InputError::under`].
    pub fn because(problem: impl Into<String>) -> Self {
        Self::invalid("", problem)
    }

    /// Puts the place under `parent`, so that checks build a path only when they fail.
    pub fn under(mut self, parent: &str) -> Self {
        if let Self::Invalid { place, .. } | Self::PastLimit { place, .. } = &mut self {
            let dot = if place.is_empty() || place.starts_with('[') { "" } else { "." };
            *place = format!("{parent}{dot}{place}");
        }
        self
    }

    /// What is wrong without its place in the file, for someone who is looking at a form.
    pub fn problem(&self) -> String {
        match self {
            Self::Invalid { problem, .. } => problem.clone(),
            Self::PastLimit { limit, unit, .. } => {
                format!("past the limit of {} {unit}", thousands(*limit))
            }
            _ => self.to_string(),
        }
    }
}

pub fn check_limit(place: &str, count: usize, limit: usize, unit: &str) -> Result<()> {
    if count > limit {
        return Err(InputError::past_limit(place, limit, unit));
    }
    Ok(())
}

pub fn check_length(place: &str, text: &str, limit: usize) -> Result<()> {
    check_limit(place, text.chars().count(), limit, "characters")
}

pub fn check_range(place: &str, value: i64, range: RangeInclusive<i64>) -> Result<()> {
    if !range.contains(&value) {
        let problem = format!("expected a whole number {}, but found {value}", range_text(&range));
        return Err(InputError::invalid(place, problem));
    }
    Ok(())
}

/// Checks the length of a list and then each of its items, and collects what the checks give.
pub fn check_each<I: IntoIterator<IntoIter: ExactSizeIterator>, T>(
    place: &str,
    items: I,
    (limit, unit): (usize, &str),
    mut check: impl FnMut(I::Item) -> Result<T>,
) -> Result<Vec<T>> {
    let items = items.into_iter();
    check_limit(place, items.len(), limit, unit)?;
    let mut checked = Vec::with_capacity(items.len());
    for (index, item) in items.enumerate() {
        checked.push(check(item).map_err(|error| error.under(&format!("{place}[{index}]")))?);
    }
    Ok(checked)
}
