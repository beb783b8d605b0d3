//! Why a box overlapped nobody. The log cannot say, since it holds only overlaps.

use std::collections::{HashMap, HashSet};

use super::LogEntry;
use crate::common::Verdict;
use crate::lab::Scene;
use crate::lab::engine::{LiveBox, PlacedTick};
use crate::lab::geometry::{Solid, units};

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

/// One for each box that could have hit, was live, and met no fighter.
pub(super) fn find(
    scene: &Scene,
    placed_ticks: &[PlacedTick],
    entries: &[LogEntry],
) -> Vec<NearMiss> {
    let key = |live: &LiveBox| (live.thrower, scene.moves[live.action].name.as_str(), live.index);
    let firsts = entries.iter().map(|entry| &entry.first);
    let met = firsts.filter(|event| {
        event.outcome != Verdict::Outside && scene.fighter_named(&event.defender).is_some()
    });
    let met: HashSet<_> =
        met.map(|event| (event.thrower, event.attack.as_str(), event.hit_box)).collect();
    let mut misses = Vec::new();
    let mut places = HashMap::new();
    let mut steps = 0;
    for (tick, placed_tick) in (0..).zip(placed_ticks) {
        for live in placed_tick
            .boxes
            .iter()
            .filter(|live| live.hit_box(scene).kind().can_hit() && !met.contains(&key(live)))
        {
            let known = *places.entry(key(live)).or_insert(misses.len());
            if known == misses.len() {
                let source = format!("{}, {}", key(live).1, live.hit_box(scene).title(live.index));
                let miss = NearMiss { source, defender: String::new(), tick, gap: i64::MAX };
                misses.push(miss);
            }
            let best = &mut misses[known];
            for (index, placed) in
                placed_tick.fighters.iter().enumerate().filter(|(index, _)| *index != live.owner)
            {
                let hurt = placed.hurt_boxes().flat_map(|(_, solids)| solids);
                let pairs = hurt.flat_map(|other: &Solid| {
                    live.coverage.covered.iter().map(move |own| (own, other))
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
                        best.gap = gap;
                        best.tick = tick;
                        best.defender.clone_from(&scene.fighters[index].name);
                    }
                }
            }
        }
    }
    misses.into_iter().filter(|miss| miss.gap < i64::MAX).collect()
}
