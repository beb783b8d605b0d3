//! How large the game was drawn in a screenshot, going by the picture's size alone.

use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Point, Rect};

/// The shapes of whole screens, as width over height.
const SCREEN_SHAPES: [f64; 6] =
    [5.0 / 4.0, 4.0 / 3.0, 16.0 / 10.0, 16.0 / 9.0, 64.0 / 27.0, 43.0 / 18.0];
/// The height of the game's smallest window.
const LEAST_HEIGHT: f64 = 600.0;
/// The share by which a window's frame may widen a picture.
const FRAME: f64 = 0.012;
/// The share by which a title bar may make it taller.
const TITLE_BAR: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proposal {
    /// The picture's pixels to each of the map's.
    pub scale: f64,
    /// Whether the picture looks like the game's whole window. If not, the scale is a guess.
    pub is_whole: bool,
}

impl Proposal {
    /// For a picture of this width and height, before it was made smaller to be kept.
    pub fn of(size: [usize; 2]) -> Self {
        let [width, height] = size.map(|side| side as f64);
        let screen = &player_figures().screen;
        let is_a_little_over = |found: f64, usual: u32, share: f64| {
            (1.0..=1.0 + share).contains(&(found / f64::from(usual)))
        };
        let seen = screen.seen.iter().find(|seen| {
            is_a_little_over(width, seen.size[0], FRAME)
                && is_a_little_over(height, seen.size[1], TITLE_BAR)
        });
        if let Some(seen) = seen {
            return Self { scale: seen.scale, is_whole: true };
        }
        let has_shape =
            SCREEN_SHAPES.iter().any(|shape| (width / height / shape - 1.0).abs() < 0.005);
        Self {
            scale: (height / f64::from(screen.unscaled_height)).max(1.0),
            is_whole: has_shape && height >= LEAST_HEIGHT,
        }
    }
}

/// The part of the map that a picture covers at its proposed scale, with its middle at `centre`.
pub(super) fn proposed_area(size: [usize; 2], centre: Point) -> Rect {
    let scale = Proposal::of(size).scale;
    let [width, height] = size.map(|side| ((side as f64 / scale).round() as i32).max(1));
    Rect::new(0, 0, width, height).moved(centre.x - width / 2, centre.y - height / 2)
}
