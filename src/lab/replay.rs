//! A scene with all that it gave: what the page shows and the command prints.

use super::engine::{Frame, Part};
use super::geometry::{Bounds, Solid};
use super::scene::fields::Read;
use super::scene::{Judge, Search};
use super::{Event, Log, Scene};

/// Events that say the same thing on one tick after another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub first: Event,
    pub last_tick: u32,
    pub regions: Vec<String>,
}

/// The closest that a hit box came to a hurt box, when none overlapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NearMiss {
    pub gap: i64,
    pub tick: u32,
    pub fighter: usize,
}

/// A scene, run once, with every tick kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) scene: Scene,
    pub(crate) log: Log,
    pub(crate) frames: Vec<Frame>,
    pub(crate) entries: Vec<Entry>,
}

fn fold(events: &[Event]) -> Vec<Entry> {
    let (mut entries, mut open) = (Vec::<Entry>::new(), Vec::<usize>::new());
    for event in events {
        open.retain(|&index| entries[index].last_tick + 1 >= event.tick);
        let says_the_same = |first: &Event| {
            (first.hit_box, &first.reason, &first.remarks, first.damage)
                == (event.hit_box, &event.reason, &event.remarks, event.damage)
                && (&first.attacker, &first.attack, &first.defender) == (&event.attacker, &event.attack, &event.defender)
        };
        let index = open.iter().copied().find(|&index| says_the_same(&entries[index].first)).unwrap_or_else(|| {
            open.push(entries.len());
            entries.push(Entry { first: event.clone(), last_tick: 0, regions: Vec::new() });
            entries.len() - 1
        });
        let entry = &mut entries[index];
        entry.last_tick = event.tick;
        entry.regions.extend((!event.region.is_empty() && !entry.regions.contains(&event.region)).then(|| event.region.clone()));
    }
    entries
}

impl Replay {
    /// Runs a scene.
    ///
    /// # Errors
    /// As for [`Scene::run`].
    pub fn new(scene: Scene) -> Read<Self> {
        let (mut run, mut frames) = (scene.start(), Vec::new());
        while let Some(frame) = run.next_frame()? {
            frames.push(frame);
        }
        let log = run.finish()?;
        Ok(Self { entries: fold(&log.events), log, frames, scene })
    }

    /// Every event.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The same scene as another judge sees it.
    pub(crate) fn judged_by(&self, judge: Judge) -> Read<Self> {
        let mut scene = self.scene.clone();
        scene.network.judge = judge;
        Self::new(scene)
    }

    pub(crate) fn is_fighter(&self, name: &str) -> bool {
        self.scene.fighters.iter().any(|fighter| fighter.name == name)
    }

    /// False for an event that only follows from another, and for passing through a wall.
    pub(crate) fn is_telling(&self, event: &Event) -> bool {
        !event.reason.is_routine() && (self.is_fighter(&event.defender) || event.outcome == crate::Verdict::Blocked)
    }

    /// The first overlap with a fighter that a sweep would find, if a static search left no such event.
    pub(crate) fn tunnelling(&self) -> Option<Event> {
        let mut scene = self.scene.clone();
        let mut still = scene.moves.iter_mut().filter(|action| action.search == Search::Static).peekable();
        still.peek()?;
        still.for_each(|action| action.search = Search::Swept);
        scene
            .run()
            .ok()?
            .events
            .into_iter()
            .find(|event| event.outcome != crate::Verdict::Outside && self.is_fighter(&event.defender))
    }

    pub(crate) fn near_miss(&self) -> Option<NearMiss> {
        // It gives up after this many exact distances, so that explaining is no slower than running.
        let (mut best, mut allowance) = (None::<NearMiss>, 100_000);
        for (tick, frame) in (0..).zip(&self.frames) {
            let strikes = frame.boxes.iter().filter(|live| live.hit_box(&self.scene).kind.can_hit());
            for (live, bounds) in strikes.filter_map(|live| Some((live, live.reach.bounds()?))) {
                for (fighter, figure) in frame.figures.iter().enumerate().filter(|(fighter, _)| *fighter != live.owner) {
                    for solid in
                        figure.parts.iter().filter(|(part, _)| matches!(part, Part::Hurt(_))).flat_map(|(_, solids)| solids)
                    {
                        let could_beat =
                            |best: Option<NearMiss>, own: Bounds| best.is_none_or(|best| own.gap(solid.bounds) < best.gap);
                        let covered: &[Solid] = if could_beat(best, bounds) { &live.reach.covered } else { &[] };
                        for own in covered {
                            if could_beat(best, own.bounds) {
                                allowance -= 1;
                                let gap = own.gap(solid);
                                best = best.filter(|best| best.gap <= gap).or(Some(NearMiss { gap, tick, fighter }));
                            }
                        }
                        if allowance < 0 {
                            return None;
                        }
                    }
                }
            }
        }
        best
    }
}
