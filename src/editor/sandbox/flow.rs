//! How far the guided flow has got with a screenshot.

use crate::maple::catalog::player_figures;
use crate::maple::geometry::Point;
use crate::maple::scenario::Ruler;

/// What the flow asks, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Question {
    Picture,
    Size,
    Player,
    Attack,
    Monster,
    Name,
    Verdict,
}

/// What has been answered and is not yet part of the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flow {
    pub question: Question,
    /// The feet that are being placed.
    pub feet: Option<Point>,
    /// Pixels from the soles to the scalp that the character has on the picture as it now lies.
    pub(super) height: f64,
    /// That height when the last press began, from which a pinch starts.
    pub(super) height_at_press: f64,
    /// The size is measured across this many ground tiles, and not by the character.
    pub tiles: Option<u32>,
    pub ruler: Option<Ruler>,
    /// The picture is no whole screen, so its size is a guess until it has been measured.
    pub is_size_guessed: bool,
}

impl Flow {
    pub(super) fn asking(question: Question) -> Self {
        let height = f64::from(player_figures().screen.feet_to_scalp);
        Self {
            question,
            feet: None,
            height,
            height_at_press: height,
            tiles: None,
            ruler: None,
            is_size_guessed: false,
        }
    }

    /// Whether there is enough to go on from the question of size.
    pub fn has_size(&self) -> bool {
        match self.tiles {
            Some(_) => self.ruler.is_some(),
            None => self.feet.is_some() || !self.is_size_guessed,
        }
    }

    pub(super) fn set_height(&mut self, height: f64) {
        self.height = height.clamp(12.0, 600.0);
    }

    /// By how much the picture must be enlarged for its pixels to be the map's.
    pub(super) fn correction(&self) -> f64 {
        let screen = &player_figures().screen;
        match self.tiles.zip(self.ruler) {
            Some((count, Ruler { from, to })) => {
                f64::from(count as i32 * screen.ground_tile[0]) / f64::from((to.x - from.x).abs())
            }
            None => f64::from(screen.feet_to_scalp) / self.height,
        }
    }
}
