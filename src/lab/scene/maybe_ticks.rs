//! A length of time that a scene may not give.

use serde::{Deserialize, Serialize};

/// A number of ticks, or the lack of one. It has no arithmetic, so that a figure cannot be worked
/// out from an unknown by mistake. A file leaves out an unknown, and writes 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<i64>", into = "Option<i64>")]
pub enum MaybeTicks {
    Known(i64),
    #[default]
    Unknown,
}

impl MaybeTicks {
    pub fn known(self) -> Option<i64> {
        self.into()
    }

    /// The ticks that a run plays, which cannot wait for an unknown time. Whatever reads a result
    /// from the ticks that follow must check [`Scene::missing_stun`](super::Scene::missing_stun).
    pub(in crate::lab) fn played(self) -> i64 {
        self.known().unwrap_or(0)
    }
}

impl From<Option<i64>> for MaybeTicks {
    fn from(ticks: Option<i64>) -> Self {
        ticks.map_or(Self::Unknown, Self::Known)
    }
}

impl From<MaybeTicks> for Option<i64> {
    fn from(ticks: MaybeTicks) -> Self {
        match ticks {
            MaybeTicks::Known(ticks) => Some(ticks),
            MaybeTicks::Unknown => None,
        }
    }
}
