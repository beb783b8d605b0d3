//! Arcs that have been swept already. They are most of a run's work, and the runs of one chart have
//! the same ones.

use super::Moment;
use super::search::Reach;
use crate::common::Result;

/// An owner, a box of its move, and the two moments that the box goes between.
type Way = (usize, usize, [Moment; 2]);

/// It must only be shared by runs that have the same moves and bodies. The default keeps nothing.
#[derive(Default)]
pub(crate) struct Sweeps {
    known: Vec<(Way, Reach)>,
    room: usize,
}

impl Sweeps {
    pub(crate) fn remembering() -> Self {
        Self { known: Vec::new(), room: 256 }
    }

    pub(super) fn of(&mut self, way: Way, sweep: impl FnOnce() -> Result<Reach>) -> Result<Reach> {
        if let Some((_, reach)) = self.known.iter().find(|(known, _)| *known == way) {
            return Ok(reach.clone());
        }
        let reach = sweep()?;
        if self.known.len() < self.room {
            self.known.push((way, reach.clone()));
        }
        Ok(reach)
    }
}
