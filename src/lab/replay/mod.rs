//! A scene with all that it gave: what the page shows and the command prints.

mod misses;

use super::engine::{Frame, Memory};
use super::scene::{Judge, Network};
use super::{Event, Log, Scene};
use crate::common::Result;
use crate::lab::limits;
use std::sync::OnceLock;

pub(super) use misses::NearMiss;

/// Events that say the same thing on one tick after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub first: Event,
    pub last_tick: u32,
    pub regions: Vec<String>,
}

/// A scene, run once, with every tick kept.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) scene: Scene,
    pub(crate) log: Log,
    pub(crate) frames: Vec<Frame>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) near_misses: Vec<NearMiss>,
    /// It reached a limit, so its frames and its log end early.
    pub(crate) is_unfinished: bool,
    pub(crate) headline: OnceLock<Headline>,
}

/// The answer in brief, and the tick that shows it best.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Headline {
    pub outcome: String,
    pub cause: String,
    pub tick: u32,
}

/// A scene always gives the same replay.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        (&self.scene, self.is_unfinished) == (&other.scene, other.is_unfinished)
    }
}

fn fold(events: &[Event]) -> Vec<Entry> {
    let (mut entries, mut open) = (Vec::<Entry>::new(), Vec::<usize>::new());
    for event in events {
        open.retain(|&index| entries[index].last_tick + 1 >= event.tick);
        let says_the_same = |first: &Event| {
            (first.hit_box, &first.reason, &first.remarks, first.damage)
                == (event.hit_box, &event.reason, &event.remarks, event.damage)
                && (&first.attacker, &first.attack, &first.defender)
                    == (&event.attacker, &event.attack, &event.defender)
        };
        let index = open
            .iter()
            .copied()
            .find(|&index| says_the_same(&entries[index].first))
            .unwrap_or_else(|| {
                open.push(entries.len());
                entries.push(Entry { first: event.clone(), last_tick: 0, regions: Vec::new() });
                entries.len() - 1
            });
        let entry = &mut entries[index];
        entry.last_tick = event.tick;
        if !event.region.is_empty() && !entry.regions.contains(&event.region) {
            entry.regions.push(event.region.clone());
        }
    }
    entries
}

impl Replay {
    /// Runs a scene.
    ///
    /// # Errors
    /// As for [`Scene::run`].
    pub fn new(scene: Scene) -> Result<Self> {
        Self::within(scene, limits::WORK)
    }

    pub(crate) fn within(scene: Scene, work: usize) -> Result<Self> {
        let (mut run, mut frames) = (scene.start_within(work), Vec::new());
        while let Some(frame) = run.next_frame()? {
            frames.push(frame);
        }
        let log = run.finish()?;
        Ok(Self::of(scene, frames, log))
    }

    /// Runs as much of a scene as a page has time for, so that any sound scene can be opened and
    /// made lighter.
    pub(crate) fn for_page(scene: Scene) -> Result<Self> {
        let (mut run, mut frames) = (scene.start_within(limits::PAGE_WORK), Vec::new());
        let mut memory = Memory::default();
        while let Ok(Some(frame)) = run.next_frame_with(&mut memory) {
            frames.push(frame);
        }
        let (is_unfinished, mut log) = ((frames.len() as i64) < scene.length(), run.log().clone());
        log.events.retain(|event| (event.tick as usize) < frames.len());
        if frames.is_empty() {
            frames.extend(scene.at_rest().start().next_frame()?);
        }
        Ok(Self { is_unfinished, ..Self::of(scene, frames, log) })
    }

    fn of(scene: Scene, frames: Vec<Frame>, log: Log) -> Self {
        let (entries, (near_misses, is_unfinished, headline)) =
            (fold(&log.events), Default::default());
        let replay = Self { scene, log, frames, entries, near_misses, is_unfinished, headline };
        Self { near_misses: replay.find_near_misses(), ..replay }
    }

    /// The scene that was run.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn last_tick(&self) -> u32 {
        self.frames.len() as u32 - 1
    }

    /// Every event.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The log as another judge has it.
    pub(crate) fn judged_by(&self, judge: Judge) -> Result<Log> {
        let network = Network { judge, ..self.scene.network };
        if network.lag() == self.scene.network.lag() && !self.is_unfinished {
            Ok(self.log.clone())
        } else {
            self.scene.judged_by(judge).start_within(limits::EXPLAINING_WORK).finish()
        }
    }

    pub(crate) fn is_fighter(&self, name: &str) -> bool {
        self.scene.fighter_named(name).is_some()
    }

    /// False for an event that only follows from another, and for passing through a wall.
    pub(crate) fn is_telling(&self, event: &Event) -> bool {
        !event.reason.is_routine()
            && (self.is_fighter(&event.defender)
                || event.outcome == crate::common::Verdict::Blocked)
    }
}
