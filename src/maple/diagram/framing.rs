//! Which part of the map a picture shows.

use super::overlays;
use crate::common::picture::ViewArea;
use crate::maple::Answer;
use crate::maple::geometry::Rect;
use crate::maple::scenario::Ruler;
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
    let slides = slides(answer).map(|slide| action_bounds(&slide));
    ViewArea::framing(slides.fold(action_bounds(answer), Rect::union))
}

/// The view for a reader who cannot move it. That is the story's own view, [`widened`], or else
/// its framing.
pub fn story_view(answer: &Answer) -> ViewArea {
    let Some(view) = answer.scenario.view else { return story_framing(answer) };
    let whole = slides(answer).fold(widened(view, answer), |area, slide| widened(area, &slide));
    if whole == view { ViewArea::exactly(view) } else { ViewArea::framing(whole) }
}

fn slides(answer: &Answer) -> impl Iterator<Item = Answer> {
    let story = &answer.scenario;
    (0..story.slides.len()).filter_map(|slide| Answer::new(story.at_slide(slide)).ok())
}

/// An area together with what no crop may leave out: all that the author drew, the monsters that
/// labels point at, and the monsters that the attack reached.
pub fn widened(area: Rect, answer: &Answer) -> Rect {
    let scenario = &answer.scenario;
    let bodies = &answer.scene.world.bodies;
    let reached =
        (0..bodies.len()).filter(|&index| answer.trace.monsters[index].verdict != Verdict::Outside);
    let pointed_at = scenario.labels.iter().filter_map(|label| label.monster);
    let monsters = reached.chain(pointed_at).filter_map(|index| bodies.get(index));
    let monsters = monsters.map(|body| body.bounds().grown(0, 6));
    let labels = scenario.labels.iter();
    let labels = labels.map(|label| Rect::spanning(label.at(), label.at()).grown(30, 10));
    let lines = scenario.rulers.iter().chain(&scenario.arrows);
    let lines = lines.map(|line| Rect::spanning(line.from, line.to));
    let circles = scenario.circles.iter().copied().map(circle_bounds);
    monsters.chain(labels).chain(lines).chain(circles).fold(area, Rect::union)
}

/// The square around the circle that is drawn across two ends.
pub(super) fn circle_bounds(Ruler { from, to }: Ruler) -> Rect {
    let across = Rect::spanning(from, to);
    let diameter = f64::from(across.width()).hypot(across.height().into()).ceil() as i32;
    across.grown((diameter - across.width() + 1) / 2, (diameter - across.height() + 1) / 2)
}

/// The player, every shape of the attack, and the monsters and walls near them, [`widened`].
pub fn action_bounds(answer: &Answer) -> Rect {
    let trace = &answer.trace;
    let player = answer.scene.player;
    let usual = overlays::of_attacks(answer, Step::Terrain).into_iter();
    let shapes = usual.map(|overlay| (overlay.shape, overlay.player.unwrap_or(player)));
    let shapes = shapes.chain([(trace.search.shape.clone(), player)]);
    let areas = shapes.filter_map(|(shape, from)| Some(from.rect_on_map(shape.bounds()?)));
    let body = player.rect_on_map(Rect::new(-30, -66, 130, 14 + player.jump as i32));
    let core = areas.fold(body, Rect::union);
    let near = core.grown(NEARBY_ACROSS, NEARBY_DOWN);
    let monsters = answer.scene.world.bodies.iter().map(|body| body.bounds());
    // Whatever is marked on a screenshot is part of the question, however far off it is.
    let is_wanted = |body: &Rect| body.meets(near) || answer.scenario.from_screenshot;
    let monsters = monsters.filter(is_wanted).map(|body| body.grown(0, 6));
    let walls = answer.scenario.terrain.iter().filter(|piece| piece.kind == PieceKind::Wall);
    let walls = walls.map(|wall| wall.bounds()).filter(|wall| near.union(*wall) == near);
    widened(monsters.chain(walls).fold(core, Rect::union), answer)
}
