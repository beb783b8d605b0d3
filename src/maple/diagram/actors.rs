//! Silhouettes of the player and the monsters. They are decoration, and none of their sizes is a
//! game figure.

use crate::common::picture::palette::{BACKGROUND, CREATURE, MONSTER, QUIET};
use crate::common::picture::{Color, Mark, Painter, Px, PxRect};
use crate::maple::geometry::{Facing, Stance};

/// A head as x, y and radius, and a body's corners, from the feet and facing right.
type Figure = ([i8; 3], &'static [[i8; 2]]);

const STANDING: Figure = (
    [1, -46, 10],
    &[
        [-7, -34],
        [7, -34],
        [17, -30],
        [17, -25],
        [7, -27],
        [7, -15],
        [9, 0],
        [3, 0],
        [0, -12],
        [-3, 0],
        [-9, 0],
        [-7, -15],
    ],
);
const LYING: Figure =
    ([12, -13, 10], &[[-30, 0], [-29, -6], [-12, -11], [1, -12], [6, -3], [24, -3], [24, 0]]);

impl Painter {
    pub(super) fn player(&mut self, player: Stance, prone: bool) {
        let (feet, figure) = (self.camera.point(player.feet), if prone { LYING } else { STANDING });
        self.figure(figure, feet, player.facing, self.camera.scale, QUIET.faded(62));
    }

    pub(super) fn player_at(&mut self, feet: Px, facing: Facing, scale: f64, skin: Color) {
        self.figure(STANDING, feet, facing, scale, skin);
    }

    fn figure(
        &mut self,
        ([x, y, radius], body): Figure,
        feet: Px,
        facing: Facing,
        scale: f64,
        skin: Color,
    ) {
        let at = |x: i8, y: i8| {
            feet.moved(f64::from(i32::from(x) * facing.sign()) * scale, f64::from(y) * scale)
        };
        self.labels.avoided.push(PxRect::around(at(0, -28), 30.0 * scale, 56.0 * scale));
        let head = 2.0 * f64::from(radius) * scale;
        self.labels.reserve(PxRect::around(at(x, y), head, head));

        let corners = body.iter().map(|&[x, y]| at(x, y)).collect();
        self.marks.push(Mark::Polygon { corners, fill: Some(skin), stroke: None });
        self.dot(at(x, y), f64::from(radius) * scale, skin);
        self.dot(at(x + 5, y - 1), 1.6 * scale, BACKGROUND);
    }

    /// A rounded body with two eyes, well inside its box.
    pub(super) fn creature(&mut self, area: PxRect, facing: Facing) {
        let size = area.width.min(area.height);
        if size < 14.0 {
            return;
        }
        let frame = area.grown(-size * 0.14);
        // The dark rim keeps those in a crowd apart.
        let radius = size * 0.3 + 1.5;
        self.marks.push(Mark::Rounded { frame: frame.grown(1.5), radius, fill: BACKGROUND });
        self.marks.push(Mark::Rounded { frame, radius: size * 0.3, fill: CREATURE });
        for across in [0.22, 0.36] {
            let eye = frame.at(0.5 + across * f64::from(facing.sign()), 0.3);
            self.dot(eye, (size * 0.03).max(1.0), MONSTER.faded(80));
        }
    }
}
