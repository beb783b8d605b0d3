//! A scene with all that it gave: what the page shows and the command prints.

mod entries;
mod misses;

use std::sync::OnceLock;

use super::engine::{PlacedTick, PlacementCache};
use super::scene::{Judge, Network};
use super::{Event, Log, Scene};
use crate::common::{Result, Verdict};
use crate::lab::limits;

pub(super) use entries::LogEntry;
pub(super) use misses::NearMiss;

/// A scene, run once, with every tick kept.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) scene: Scene,
    pub(crate) log: Log,
    pub(crate) placed_ticks: Vec<PlacedTick>,
    pub(crate) entries: Vec<LogEntry>,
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
    /// What the hits on screen come to, if they are of a chain of moves.
    pub is_combo: Option<bool>,
    pub tick: u32,
}

impl Headline {
    /// As much as fits in a corner of the canvas.
    pub fn brief(&self) -> String {
        match self.is_combo {
            Some(true) => format!("{} A true combo.", self.outcome),
            Some(false) => format!("{} Not a combo.", self.outcome),
            None => self.outcome.clone(),
        }
    }
}

/// A scene always gives the same replay.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        (&self.scene, self.is_unfinished) == (&other.scene, other.is_unfinished)
    }
}

impl Replay {
    /// Runs a scene.
    ///
    /// # Errors
    /// If the run goes past [`limits::WORK`] or [`limits::EVENTS`].
    pub fn new(scene: Scene) -> Result<Self> {
        Self::within(scene, limits::WORK)
    }

    pub(crate) fn within(scene: Scene, work: usize) -> Result<Self> {
        let mut run = scene.start_within(work);
        let mut placed_ticks = Vec::new();
        while let Some(placed_tick) = run.next_tick()? {
            placed_ticks.push(placed_tick);
        }
        let log = run.finish()?;
        Ok(Self::of(scene, placed_ticks, log))
    }

    /// Runs as much of a scene as a page has time for, so that any sound scene can be opened and
    /// made lighter.
    pub(crate) fn for_page(scene: Scene) -> Result<Self> {
        let mut run = scene.start_within(limits::PAGE_WORK);
        let mut placed_ticks = Vec::new();
        let mut cache = PlacementCache::default();
        let is_unfinished = loop {
            match run.next_tick_with(&mut cache) {
                Ok(Some(placed_tick)) => placed_ticks.push(placed_tick),
                Ok(None) => break false,
                Err(_) => break true,
            }
        };
        let mut log = run.log().clone();
        log.events.retain(|event| (event.tick as usize) < placed_ticks.len());
        if placed_ticks.is_empty() {
            placed_ticks.extend(scene.at_rest().start().next_tick()?);
        }
        Ok(Self { is_unfinished, ..Self::of(scene, placed_ticks, log) })
    }

    fn of(scene: Scene, placed_ticks: Vec<PlacedTick>, log: Log) -> Self {
        let entries = entries::fold(&log.events);
        let near_misses = misses::find(&scene, &placed_ticks, &entries);
        let headline = OnceLock::new();
        Self { scene, log, placed_ticks, entries, near_misses, is_unfinished: false, headline }
    }

    /// The scene that was run.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn last_tick(&self) -> u32 {
        self.placed_ticks.len() as u32 - 1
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
            && (self.is_fighter(&event.defender) || event.outcome == Verdict::Blocked)
    }
}
