//! The whole of a large scene in miniature.

use super::painter::Painter;
use super::palette::{ATTACK, BACKGROUND, MONSTER, TERRAIN, WHITE};
use super::{Camera, Frame, Picture, Stroke};
use crate::Answer;
use crate::geometry::Rect;

pub(crate) fn map_bounds(answer: &Answer) -> Rect {
    let terrain = answer.scenario.terrain.iter().map(|piece| piece.bounds());
    terrain.chain(answer.scene.world.bodies.iter().map(|body| body.bounds())).fold(super::action_bounds(answer), Rect::union)
}

/// `shown` is the part that the main view has.
pub(crate) fn overview(answer: &Answer, shown: Rect, camera: Camera) -> Picture {
    let mut painter = Painter::new(camera);
    painter.fill(vec![camera.viewport.frame()], BACKGROUND);
    let pieces = answer.scenario.terrain.iter().map(|piece| vec![camera.point(piece.from), camera.point(piece.to)]);
    painter.lines(pieces.collect(), Stroke::solid(TERRAIN.faded(70), 1.0));
    painter.fill(
        answer.scene.world.bodies.iter().map(|body| Frame::around(camera.point(body.feet).moved(0.0, -1.5), 3.0, 3.0)).collect(),
        MONSTER,
    );
    painter.dot(camera.point(answer.scene.player.feet), 3.5, ATTACK);
    painter.outline(vec![camera.frame(shown)], Stroke::solid(WHITE, 1.0));
    painter.finish()
}
