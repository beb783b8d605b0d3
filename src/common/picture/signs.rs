//! The marks that tell verdicts apart without their colours.

use super::{Color, Mark, Px, Stroke};
use crate::common::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Tick,
    Cross,
    Scissors,
    Chevrons,
    Diamond,
    Dash,
}

impl From<Verdict> for Sign {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Hit => Self::Tick,
            Verdict::Blocked => Self::Cross,
            Verdict::Cut => Self::Scissors,
            Verdict::Immune => Self::Diamond,
            Verdict::Outside => Self::Dash,
        }
    }
}

impl Sign {
    /// Draws the sign. At a `scale` of 1, it is about 8 px across.
    pub fn mark(self, centre: Px, color: Color, scale: f64) -> Mark {
        let at = |x: f64, y: f64| centre.moved(x * scale, y * scale);
        let runs = match self {
            Self::Tick => vec![vec![at(-3.8, 0.2), at(-1.2, 3.0), at(3.8, -3.2)]],
            Self::Cross => [3.2, -3.2].map(|rise| vec![at(-3.2, -rise), at(3.2, rise)]).into(),
            // Two blades, and a grip on each.
            Self::Scissors => {
                let half =
                    [(4.2, -3.4), (-1.8, 1.4), (-4.2, 1.6), (-4.2, 3.8), (-1.8, 3.8), (-1.8, 1.4)];
                [1.0, -1.0].map(|up| half.map(|(x, y)| at(x, y * up)).into()).into()
            }
            Self::Chevrons => {
                [-3.6, 0.6].map(|x| vec![at(x, -3.2), at(x + 3.0, 0.0), at(x, 3.2)]).into()
            }
            Self::Diamond => {
                let corners = [at(0.0, -3.8), at(3.8, 0.0), at(0.0, 3.8), at(-3.8, 0.0)];
                vec![corners.into_iter().cycle().take(6).collect()]
            }
            Self::Dash => vec![vec![at(-1.0, 0.0), at(1.0, 0.0)]],
        };
        let width = if self == Self::Scissors { 1.3 } else { 1.8 };
        Mark::Lines { runs, stroke: Stroke::solid(color, width * scale) }
    }
}
