//! The part of the stage that a view starts with.

use crate::common::picture::ViewArea;
use crate::lab::geometry::{Bounds, Vector};
use crate::lab::scene::Kind;
use crate::lab::{Replay, limits};

/// How much of a box that rises above everyone stays in view.
const GLIMPSE: i64 = 150;
/// Room on each side for a name or a verdict.
const SIDE_MARGIN: i64 = 280;

/// Everyone at every tick, the walls, and some of every box that stays with its owner. A raised
/// weapon may leave the top of the view, so that the fighters fill it.
pub fn framing(replay: &Replay) -> ViewArea {
    let bodies = bodies_and_walls(replay);
    let lowered = |Bounds { low, high }| {
        let top = high.y.min(low.y.max(bodies.high.y) + GLIMPSE);
        Bounds { low, high: Vector { y: top, ..high } }
    };
    with_margins(boxes(replay).map(lowered).fold(bodies, Bounds::union))
}

/// A view in which every handle of a move can be reached.
pub fn framing_whole_boxes(replay: &Replay) -> ViewArea {
    with_margins(boxes(replay).fold(bodies_and_walls(replay), Bounds::union))
}

fn bodies_and_walls(replay: &Replay) -> Bounds {
    let placed = replay.placed_ticks.iter().flat_map(|placed_tick| &placed_tick.fighters);
    let bodies = placed
        .flat_map(|placed| [Bounds::at(placed.now.feet)].into_iter().chain(placed.hurt_bounds()));
    let walls = replay.scene.walls.iter().map(|wall| wall.solid().bounds);
    bodies.chain(walls).fold(Bounds::at(replay.scene.fighters[0].at()), Bounds::union)
}

fn boxes(replay: &Replay) -> impl Iterator<Item = Bounds> {
    (replay.placed_ticks.iter().flat_map(|placed_tick| &placed_tick.boxes))
        .filter(|live| live.shot.is_none() && live.coverage.flight.is_none())
        .filter(|live| live.hit_box(&replay.scene).kind() != Kind::Proximity)
        .filter_map(|live| live.coverage.bounds())
}

/// With room for verdicts above, and for names below.
fn with_margins(all: Bounds) -> ViewArea {
    let height = (all.high.y - all.low.y).max(1_000);
    let low = all.low - Vector::new(SIDE_MARGIN, height / 5);
    let high = all.high + Vector::new(SIDE_MARGIN, height / 6);
    let edges = [low.x, -high.y, high.x, -low.y];
    ViewArea::from_edges(edges.map(|edge| edge.clamp(-limits::LENGTH, limits::LENGTH) as i32))
}
