use serde::{Deserialize, Serialize};

use crate::common::{InputError, Result, check_each};

/// The highest level that any skill may have.
pub(crate) const LEVEL_LIMIT: u32 = 255;

/// Values that each hold from their skill level until the next one's. It is empty where a skill has
/// no such figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLevel<T>(Vec<(u32, T)>);

impl<T> Default for ByLevel<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> ByLevel<T> {
    /// From values at rising levels. The first also serves for the levels before it.
    pub(crate) fn from_levels(values: impl IntoIterator<Item = (u32, T)>) -> Self {
        let mut steps: Vec<_> = values.into_iter().collect();
        steps.dedup_by(|next, held| next.1 == held.1 || next.0 == held.0);
        if let Some(first) = steps.first_mut() {
            first.0 = 1;
        }
        Self(steps)
    }

    /// The value at a skill level.
    pub fn at(&self, level: u32) -> Option<T> {
        self.0.iter().rev().find(|(from, _)| *from <= level).map(|&(_, value)| value)
    }

    /// Whether the skill has no such figure.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn check(&self, place: &str, check: fn(T) -> Result<()>) -> Result<()> {
        let most = (LEVEL_LIMIT as usize, "levels");
        let levels =
            check_each(place, &self.0, most, |&(level, value)| check(value).map(|()| level))?;
        let rises = levels.is_sorted_by(|a, b| a < b) && levels.last() <= Some(&LEVEL_LIMIT);
        if !rises || levels.first().is_some_and(|&first| first != 1) {
            let problem = "the levels must start at 1 and rise, to 255 at most";
            return Err(InputError::invalid(place, problem));
        }
        Ok(())
    }
}
