//! Keeping a picture quick to draw, however many shapes a tick has.

use std::sync::Arc;

use crate::lab::engine::PlacedTick;
use crate::lab::geometry::{Bounds, Solid};

/// An example has about fifty shapes in a tick.
const MOST_SHAPES: usize = 600;

fn boxed(solids: &mut Vec<Solid>) {
    *solids = Vec::from_iter(Bounds::around(&*solids).map(Bounds::solid));
}

/// A copy with one upright box around each group of shapes, if there are too many to draw.
pub(super) fn simplified(placed_tick: &PlacedTick) -> Option<PlacedTick> {
    let boxes = placed_tick
        .fighters
        .iter()
        .flat_map(|placed| placed.boxes.iter())
        .map(|(_, solids)| solids.len());
    if boxes.chain(placed_tick.boxes.iter().map(|live| live.coverage.pose.len())).sum::<usize>()
        <= MOST_SHAPES
    {
        return None;
    }
    let mut placed_tick = placed_tick.clone();
    placed_tick
        .fighters
        .iter_mut()
        .flat_map(|placed| Arc::make_mut(&mut placed.boxes))
        .for_each(|(_, solids)| boxed(solids));
    for live in &mut placed_tick.boxes {
        boxed(&mut live.coverage.pose);
        boxed(Arc::make_mut(&mut live.coverage.covered));
    }
    Some(placed_tick)
}
