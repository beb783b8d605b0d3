//! Why a box overlapped nobody. The log cannot say, since it holds only overlaps.

use super::{Event, Replay};
use crate::common::Verdict;
use crate::lab::engine::LiveBox;
use crate::lab::geometry::{Solid, units};
use crate::lab::limits;
use std::collections::{HashMap, HashSet};

/// It gives up after this many steps, so that explaining is no slower than running.
const MOST_STEPS: usize = 6_000_000;

/// The closest that a box came to a hurt box.
#[derive(Clone, Debug, PartialEq)]
pub struct NearMiss {
    /// The move and the box.
    pub source: String,
    pub defender: String,
    pub tick: u32,
    pub gap: i64,
}

impl NearMiss {
    pub(crate) fn sentence(&self) -> String {
        let Self { defender, tick, gap, .. } = self;
        let how = if *gap == 0 {
            format!("only touches {defender}")
        } else {
            format!("is {} from {defender}", units(*gap))
        };
        format!("At its nearest, on tick {tick}, it {how}.")
    }
}

impl Replay {
    /// The first overlap with a fighter that a sweep would find, where a move's search is static.
    pub(crate) fn tunnelling(&self) -> Option<Event> {
        let swept = self.scene.swept()?;
        let mut events =
            swept.start_within(limits::EXPLAINING_WORK).finish().ok()?.events.into_iter();
        events.find(|event| event.outcome != Verdict::Outside && self.is_fighter(&event.defender))
    }

    /// One for each box that could have hit, was live, and met no fighter.
    pub(super) fn find_near_misses(&self) -> Vec<NearMiss> {
        let key = |live: &LiveBox| {
            (live.thrower, self.scene.moves[live.action].name.as_str(), live.index)
        };
        let firsts = self.entries.iter().map(|entry| &entry.first);
        let met = firsts
            .filter(|event| event.outcome != Verdict::Outside && self.is_fighter(&event.defender));
        let met: HashSet<_> =
            met.map(|event| (event.thrower, event.attack.as_str(), event.hit_box)).collect();
        let (mut misses, mut places, mut steps) = (Vec::new(), HashMap::new(), 0);
        for (tick, frame) in (0..).zip(&self.frames) {
            for live in frame.boxes.iter().filter(|live| {
                live.hit_box(&self.scene).kind().can_hit() && !met.contains(&key(live))
            }) {
                let known = *places.entry(key(live)).or_insert(misses.len());
                if known == misses.len() {
                    let source =
                        format!("{}, {}", key(live).1, live.hit_box(&self.scene).title(live.index));
                    let miss = NearMiss { source, defender: String::new(), tick, gap: i64::MAX };
                    misses.push(miss);
                }
                let best = &mut misses[known];
                for (index, figure) in
                    frame.figures.iter().enumerate().filter(|(index, _)| *index != live.owner)
                {
                    let hurt = figure.hurt_boxes().flat_map(|(_, solids)| solids);
                    let pairs = hurt.flat_map(|other: &Solid| {
                        live.reach.covered.iter().map(move |own| (own, other))
                    });
                    // Trying the likeliest pair first rules most of the others out by their bounds.
                    let likeliest =
                        pairs.clone().min_by_key(|(own, other)| own.bounds.gap(other.bounds));
                    for (own, other) in likeliest.into_iter().chain(pairs) {
                        steps += 1;
                        if steps > MOST_STEPS {
                            return Vec::new();
                        } else if own.bounds.gap(other.bounds) >= best.gap {
                            continue;
                        }
                        steps += 8 * (own.corners().len() + 1) * (other.corners().len() + 1);
                        let gap = own.gap(other);
                        if gap < best.gap {
                            (best.gap, best.tick) = (gap, tick);
                            best.defender.clone_from(&self.scene.fighters[index].name);
                        }
                    }
                }
            }
        }
        misses.into_iter().filter(|miss| miss.gap < i64::MAX).collect()
    }
}
