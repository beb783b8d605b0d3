use super::Switch;
use crate::maple::geometry::{Ahead, Rect};
use serde::{Deserialize, Serialize};

/// The game never takes more monsters than this, whatever a skill says.
const MOST_TARGETS: usize = 15;

/// An attack at one level, with one animation, and with any range passive added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub method: Method,
    pub targets: usize,
    pub checks_terrain: bool,
    /// The weapon's box, if this is a shooting skill that [`Switch::TooClose`] can turn into a swing.
    pub close_swing: Option<Rect<Ahead>>,
}

impl Attack {
    pub(crate) fn slots(&self) -> usize {
        self.targets.min(MOST_TARGETS)
    }

    /// False if a switch can make no difference to this attack.
    pub(crate) fn heeds(&self, switch: Switch) -> bool {
        use Method::*;
        match switch {
            Switch::Shot => matches!(self.method, BasicShot { .. }),
            Switch::Cone => matches!(self.method, Cone { .. } | ConeThenSplash { .. }),
            Switch::Order => {
                self.close_swing.is_some()
                    || matches!(
                        self.method,
                        Swing { .. }
                            | BasicShot { .. }
                            | ExtendedSwing { .. }
                            | OwnBox { spell: true, .. }
                    )
            }
            Switch::Extend => matches!(self.method, ExtendedSwing { .. } | SwingThenBox { .. }),
            Switch::CheckFrom => self.checks_terrain,
            Switch::TooClose => self.close_swing.is_some(),
        }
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
    pub(crate) fn shoots_then_splashes(self) -> bool {
        matches!(self, Self::ConeThenSplash { .. })
    }

    pub(crate) fn splash(self) -> Option<Rect<Ahead>> {
        if let Self::ConeThenSplash { splash, .. } = self { splash } else { None }
    }
}
