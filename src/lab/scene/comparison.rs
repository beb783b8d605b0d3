//! Two versions of a scene in one file: the one that is shown, and the other.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Draft;
use super::check::tidy_name;
use crate::common::file::is_default;
use crate::common::{InputError, Result};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Before,
    After,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    /// Which of the two the scene that holds this is.
    pub shown: Side,
    /// What each is called, if anything.
    #[serde(default, skip_serializing_if = "is_default")]
    pub before: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: String,
    pub other: Draft,
}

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
        self.other =
            std::mem::take(&mut self.other).checked().map_err(|error| error.under("other"))?.0;
        Ok(())
    }
}

impl Draft {
    /// Keeps the present version as the one before, so that what follows is the one after.
    pub(crate) fn pin(&mut self) {
        self.comparison = None;
        let (before, after) = Default::default();
        let comparison = Comparison { shown: Side::After, before, after, other: self.clone() };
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
