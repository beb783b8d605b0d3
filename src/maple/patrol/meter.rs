use std::cell::Cell;

use crate::common::{InputError, Result};

/// For a whole survey. The largest real map needs under a tenth of this.
pub(super) const SURVEY_STEPS: u64 = 3_000_000_000;

/// Counts work in steps, each about one test of two boxes, so that no scene holds up its caller.
pub(super) struct Meter {
    left: Cell<u64>,
}

impl Meter {
    pub fn allowing(steps: u64) -> Self {
        Self { left: Cell::new(steps) }
    }

    pub fn spend(&self, steps: u64) -> Result<()> {
        let problem = "its monsters and terrain are packed far more tightly than on any real map. \
                       Remove some, or crop the scene";
        let left = self.left.get().checked_sub(steps);
        self.left.set(left.ok_or_else(|| InputError::invalid("the scene", problem))?);
        Ok(())
    }
}
