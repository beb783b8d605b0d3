//! Telling a finger that means a slider from one that only scrolls the page across it.

use crate::common::picture::Px;

/// Screen pixels that a finger moves before its direction counts.
const SLOP: f64 = 8.0;

/// What the pointer on a slider is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SliderPress {
    /// The slider takes every value: from a mouse, the keys, a tap or a sideways drag.
    #[default]
    Setting,
    /// A finger came down here, and has not gone far.
    Undecided(Px),
    Scrolling,
}

impl SliderPress {
    pub fn new(is_touch: bool, at: Px) -> Self {
        if is_touch { Self::Undecided(at) } else { Self::Setting }
    }

    #[must_use]
    pub fn moved_to(self, at: Px) -> Self {
        match self {
            Self::Undecided(from) if from.distance(at) > SLOP => {
                let is_sideways = (at.x - from.x).abs() > (at.y - from.y).abs();
                if is_sideways { Self::Setting } else { Self::Scrolling }
            }
            _ => self,
        }
    }

    /// A finger that lifts where it came down has tapped.
    #[must_use]
    pub fn lifted(self) -> Self {
        if self == Self::Scrolling { self } else { Self::Setting }
    }
}
