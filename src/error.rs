use crate::text::thousands;

/// Why a scenario, or the file that holds it, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The bytes are not text, or the text is not JSON.
    #[error("{0}")]
    Unreadable(String),
    /// One value is wrong.
    #[error("{place}: {problem}")]
    Invalid {
        /// Where, such as `monsters[3].x`.
        place: String,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// The input is past one of the [`limits`](crate::limits).
    #[error("{place}: past the limit of {} {unit}", thousands(*limit))]
    PastLimit {
        /// What is too large.
        place: String,
        /// The most that is allowed.
        limit: usize,
        /// What the limit counts.
        unit: &'static str,
    },
    /// The file's format is later than this release knows.
    #[error("version: this file was made by a newer Hitlens (format {0}). Reload the site or update hitlens to open it")]
    Newer(i64),
}

impl InputError {
    pub(crate) fn invalid(place: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::Invalid { place: place.into(), problem: problem.into() }
    }

    pub(crate) fn check_limit(place: &str, count: usize, limit: usize, unit: &'static str) -> Result<(), Self> {
        if count > limit { Err(Self::PastLimit { place: place.into(), limit, unit }) } else { Ok(()) }
    }

    /// Puts the place under `parent`, so that checks build a path only when they fail.
    pub(crate) fn under(mut self, parent: &str) -> Self {
        if let Self::Invalid { place, .. } | Self::PastLimit { place, .. } = &mut self {
            *place = if place.is_empty() { parent.into() } else { format!("{parent}.{place}") };
        }
        self
    }
}
