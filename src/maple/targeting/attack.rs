use serde::{Deserialize, Serialize};

use crate::maple::geometry::{Ahead, Rect};

/// The game never takes more monsters than this, whatever a skill says.
const MOST_TARGETS: usize = 15;

/// An attack at one level, with one animation, and with any range passive added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub method: Method,
    pub targets: usize,
    pub checks_terrain: bool,
    /// The weapon's box, if this is a shooting skill that the `too_close` switch can turn into a swing.
    pub close_swing: Option<Rect<Ahead>>,
}

impl Attack {
    pub(crate) fn slots(&self) -> usize {
        self.targets.min(MOST_TARGETS)
    }
}

/// How an attack searches, with the figures that this takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    Swing { swing: Rect<Ahead> },
    BasicShot { swing: Rect<Ahead>, range: i32 },
    OwnBox { area: Rect<Ahead>, spell: bool, undead_only: bool },
    ExtendedSwing { swing: Rect<Ahead>, range: i32 },
    Cone { range: i32, spell: bool, bands_near: Option<i32> },
    ConeThenSplash { range: i32, spell: bool, bands_near: Option<i32>, splash: Option<Rect<Ahead>> },
    Strip { range: i32, top: i32, bottom: i32 },
    SwingThenBox { swing: Rect<Ahead>, area: Rect<Ahead> },
    Drops { area: Rect<Ahead>, blast: Rect<Ahead> },
}

impl Method {
    /// Whether the `order` switch says how its candidates queue.
    pub(crate) fn takes_swing_order(self) -> bool {
        matches!(
            self,
            Self::Swing { .. }
                | Self::BasicShot { .. }
                | Self::ExtendedSwing { .. }
                | Self::OwnBox { spell: true, .. }
        )
    }

    pub(crate) fn shoots_then_splashes(self) -> bool {
        matches!(self, Self::ConeThenSplash { .. })
    }

    pub(crate) fn splash(self) -> Option<Rect<Ahead>> {
        if let Self::ConeThenSplash { splash, .. } = self { splash } else { None }
    }
}
