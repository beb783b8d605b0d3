//! Which part of the map a picture shows.

use super::overlays;
use crate::common::picture::ViewArea;
use crate::maple::Answer;
use crate::maple::geometry::Rect;
use crate::maple::targeting::{PieceKind, Step, Verdict};

/// Pixels to each side of the attack within which things count as part of the action.
const NEARBY_ACROSS: i32 = 260;
/// Pixels above and below the attack within which things count as part of the action.
const NEARBY_DOWN: i32 = 150;

/// The view that a scene opens on, unless it has one of its own.
pub fn framing(answer: &Answer) -> ViewArea {
    ViewArea::framing(action_bounds(answer))
}

/// One view for all of a story's slides, so that stepping through them moves nothing else.
pub fn story_framing(answer: &Answer) -> ViewArea {
    let others = (0..answer.scenario.slides.len())
        .filter_map(|slide| Answer::new(answer.scenario.at_slide(slide)).ok());
    ViewArea::framing(
        others.map(|other| action_bounds(&other)).fold(action_bounds(answer), Rect::union),
    )
}

/// The player, every shape of the attack, and whatever is near them.
pub fn action_bounds(answer: &Answer) -> Rect {
    let trace = &answer.trace;
    let player = answer.scene.player;
    let usual = overlays::of_attacks(answer, Step::Terrain).into_iter();
    let shapes = usual.map(|overlay| overlay.shape).chain([trace.search.shape.clone()]);
    let core = player.rect_on_map(
        shapes.filter_map(|shape| shape.bounds()).fold(Rect::new(-30, -66, 130, 14), Rect::union),
    );
    let near = core.grown(NEARBY_ACROSS, NEARBY_DOWN);
    let monsters = answer.scene.world.bodies.iter().zip(&trace.monsters);
    let monsters = monsters
        .filter(|(body, outcome)| outcome.verdict != Verdict::Outside || body.bounds().meets(near));
    let pieces = answer.scenario.terrain.iter();
    let walls = pieces.filter(|piece| piece.kind == PieceKind::Wall).map(|piece| piece.bounds());
    let labels = answer.scenario.labels.iter();
    let labels = labels.map(|label| Rect::spanning(label.at(), label.at()).grown(30, 10));
    let lines = answer.scenario.rulers.iter().chain(&answer.scenario.arrows);
    let circles = answer.scenario.circles.iter().map(|circle| {
        let across = Rect::spanning(circle.from, circle.to);
        across.grown(across.height() / 2, across.width() / 2)
    });
    let rulers = lines.map(|line| Rect::spanning(line.from, line.to)).chain(circles);
    let notes = walls.chain(labels).chain(rulers).filter(|area| near.union(*area) == near);
    monsters.map(|(body, _)| body.bounds().grown(0, 6)).chain(notes).fold(core, Rect::union)
}
