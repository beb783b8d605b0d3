use crate::common::{Result, check_limit};
use crate::lab::geometry::Solid;
use crate::lab::limits;

/// Counts a run's work, so that a scene whose parts are each within their limits still cannot hang.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Meter {
    pub spent: usize,
    pub limit: usize,
}

impl Default for Meter {
    fn default() -> Self {
        Self { spent: 0, limit: limits::WORK }
    }
}

impl Meter {
    pub(crate) fn spend(&mut self, steps: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(steps);
        let unit = "steps of work. Use fewer ticks, boxes or fighters";
        check_limit("the scene", self.spent, self.limit, unit)
    }

    /// For making these.
    pub(crate) fn spend_on(&mut self, solids: &[Solid]) -> Result<()> {
        self.spend(solids.iter().map(|solid| 4 + solid.corners().len()).sum())
    }

    /// Whether any of `ours` overlaps `other`.
    pub(crate) fn overlap(&mut self, ours: &[Solid], other: &Solid) -> Result<bool> {
        self.spend(1 + ours.len() / 8)?;
        for solid in ours.iter().filter(|solid| solid.bounds.gap(other.bounds) < 0) {
            self.spend(1 + solid.corners().len() * other.corners().len() / 4)?;
            if solid.overlaps(other) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(crate) fn any_overlap(&mut self, ours: &[Solid], others: &[Solid]) -> Result<bool> {
        for other in others {
            if self.overlap(ours, other)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
