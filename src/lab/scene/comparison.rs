//! Two versions of a scene in one file: the one that is shown, and the other.

use super::check::tidy_name;
use super::{Comparison, Draft, Side};

use crate::common::{InputError, Result};

impl Comparison {
    /// Such as "Before", or "Before: Tip only".
    pub fn label(&self, side: Side) -> String {
        let (when, name) = match side {
            Side::Before => ("Before", &self.before),
            Side::After => ("After", &self.after),
        };
        if name.is_empty() { when.into() } else { format!("{when}: {name}") }
    }

    pub(super) fn check(&mut self) -> Result<()> {
        tidy_name("before", &mut self.before)?;
        tidy_name("after", &mut self.after)?;
        if self.other.comparison.is_some() {
            return Err(InputError::invalid("other.comparison", "a scene has only two versions"));
        }
        self.other.check().map_err(|error| error.under("other"))
    }
}

impl Draft {
    /// The version before, if the scene has two, and then the other.
    pub(crate) fn versions(&self) -> (Option<&Self>, &Self) {
        match &self.comparison {
            None => (None, self),
            Some(held) if held.shown == Side::After => (Some(&held.other), self),
            Some(held) => (Some(self), &held.other),
        }
    }

    /// Keeps the present version as the one before, so that what follows is the one after.
    pub(crate) fn pin(&mut self) {
        self.comparison = None;

        let comparison = Comparison {
            shown: Side::After,
            before: String::new(),
            after: String::new(),
            other: self.clone(),
        };
        self.comparison = Some(comparison.into());
    }

    /// Changes places with the other version, unless this is the one that is wanted.
    pub(crate) fn show(&mut self, side: Side) {
        if let Some(mut comparison) = self.comparison.take_if(|held| held.shown != side) {
            std::mem::swap(self, &mut comparison.other);
            comparison.shown = side;
            self.comparison = Some(comparison);
        }
    }
}
