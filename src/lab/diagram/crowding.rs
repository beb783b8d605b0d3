//! Keeping a picture quick to draw, however many shapes a tick has.

use std::sync::Arc;

use crate::lab::engine::Frame;
use crate::lab::geometry::{Bounds, Solid, Vector};

/// An example has about fifty shapes in a tick.
const MOST_SHAPES: usize = 600;

fn boxed(solids: &mut Vec<Solid>) {
    let corners = |Bounds { low, high }| {
        vec![low, Vector::new(low.x, high.y), high, Vector::new(high.x, low.y)]
    };
    *solids = Vec::from_iter(Bounds::around(&*solids).map(|bounds| Solid::new(corners(bounds), 0)));
}

/// If a frame has too many shapes, the same with one upright box around each group of them.
pub(super) fn simplified(frame: &Frame) -> Option<Frame> {
    let parts =
        frame.figures.iter().flat_map(|figure| figure.parts.iter()).map(|(_, solids)| solids.len());
    if parts.chain(frame.boxes.iter().map(|live| live.reach.pose.len())).sum::<usize>()
        <= MOST_SHAPES
    {
        return None;
    }
    let mut frame = frame.clone();
    frame
        .figures
        .iter_mut()
        .flat_map(|figure| Arc::make_mut(&mut figure.parts))
        .for_each(|(_, solids)| boxed(solids));
    for live in &mut frame.boxes {
        boxed(&mut live.reach.pose);
        boxed(Arc::make_mut(&mut live.reach.covered));
    }
    Some(frame)
}
