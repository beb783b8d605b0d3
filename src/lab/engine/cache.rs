//! Arcs and bodies that have been placed already. They are most of a run's work, and the runs of one
//! chart have the same ones.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::Hash;
use std::sync::Arc;

use super::Moment;
use super::body_box::BodyBoxes;
use super::search::Coverage;
use crate::common::Result;
use crate::lab::geometry::Vector;

/// It forgets everything of a kind once it holds this many, so that its size has a bound.
const ROOM: usize = 256;

/// All that the place of a fighter's boxes depends on.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PoseKey {
    fighter: usize,
    feet: Vector,
    /// A move, and the ticks since it began.
    playing: Option<(usize, i64)>,
}

impl PoseKey {
    pub(super) fn new(fighter: usize, moment: Moment) -> Self {
        let playing = moment.act.map(|act| (act.action, moment.tick - act.tick));
        Self { fighter, feet: moment.feet, playing }
    }
}

/// It must only be shared by runs that have the same moves and bodies.
#[derive(Default)]
pub(crate) struct PlacementCache {
    /// By a box of the move, and the two poses that it goes between.
    sweeps: HashMap<(usize, [PoseKey; 2]), Coverage>,
    /// By a pose, and whether the block box and the parry box are up.
    bodies: HashMap<(PoseKey, [bool; 2]), Arc<BodyBoxes>>,
}

fn recall<K: Eq + Hash, V: Clone, E>(
    known: &mut HashMap<K, V>,
    key: K,
    make: impl FnOnce() -> Result<V, E>,
) -> Result<V, E> {
    if let Some(value) = known.get(&key) {
        return Ok(value.clone());
    }
    if known.len() == ROOM {
        known.clear();
    }
    Ok(known.entry(key).or_insert(make()?).clone())
}

impl PlacementCache {
    pub(super) fn sweep(
        &mut self,
        hit_box: usize,
        way: [PoseKey; 2],
        make: impl FnOnce() -> Result<Coverage>,
    ) -> Result<Coverage> {
        recall(&mut self.sweeps, (hit_box, way), make)
    }

    pub(super) fn body(
        &mut self,
        key: PoseKey,
        defences: [bool; 2],
        make: impl FnOnce() -> BodyBoxes,
    ) -> Arc<BodyBoxes> {
        let Ok(boxes) =
            recall(&mut self.bodies, (key, defences), || Ok::<_, Infallible>(Arc::new(make())));
        boxes
    }
}
