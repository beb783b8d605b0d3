//! The whole of a large scene in miniature.

use super::action_bounds;
use crate::common::picture::palette::{ATTACK, BACKGROUND, MONSTER, TERRAIN, WHITE};
use crate::common::picture::{Camera, Painter, Picture, PxRect, Stroke};
use crate::maple::Answer;
use crate::maple::geometry::Rect;

pub fn map_bounds(answer: &Answer) -> Rect {
    let terrain = answer.scenario.terrain.iter().map(|piece| piece.bounds());
    terrain
        .chain(answer.scene.world.bodies.iter().map(|body| body.bounds()))
        .fold(action_bounds(answer), Rect::union)
}

/// Draws the miniature, with a frame around `shown`, the part that the main view has.
pub fn overview(answer: &Answer, shown: Rect, camera: Camera) -> Picture {
    let mut painter = Painter::new(camera);
    painter.fill(vec![camera.viewport.frame()], BACKGROUND);
    let pieces = answer.scenario.terrain.iter();
    let pieces = pieces.map(|piece| vec![camera.point(piece.from), camera.point(piece.to)]);
    painter.lines(pieces.collect(), Stroke::solid(TERRAIN.faded(70), 1.0));
    let feet = answer.scene.world.bodies.iter();
    let dots = feet.map(|body| PxRect::around(camera.point(body.feet).moved(0.0, -1.5), 3.0, 3.0));
    painter.fill(dots.collect(), MONSTER);
    painter.dot(camera.point(answer.scene.player.feet), 3.5, ATTACK);
    painter.outline(vec![camera.frame(shown)], Stroke::solid(WHITE, 1.0));
    painter.finish()
}
