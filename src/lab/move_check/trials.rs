//! The runs of one check.

use std::sync::Arc;

use super::{Cure, Staging};
use crate::common::{Result, Verdict, check_limit};
use crate::lab::engine::{PlacedTick, PlacementCache};
use crate::lab::geometry::{Solid, Vector};
use crate::lab::scene::{Draft, Stance};
use crate::lab::{Event, Log, Reason, Scene, limits};

/// A free projectile is followed this far, since many fly until the scene ends.
pub(super) const FARTHEST_SHOT: i64 = 20_000;
/// Steps that it takes to set a run up.
const STAGING_WORK: usize = 2_000;

/// What the move did at one distance.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trial {
    /// Ticks from its start to its first hit.
    pub lands_after: Option<i64>,
    /// It reached the defender, and a wall or armor kept it from landing.
    pub is_stopped: bool,
    pub repeats: bool,
    pub passes_wall: bool,
    /// It passed through a wall, or was stopped by one.
    pub meets_wall: bool,
}

/// All that a move's boxes cover with nobody in the way.
pub(super) struct Path {
    /// For each box on each tick.
    pub covered: Vec<Arc<Vec<Solid>>>,
    /// A projectile went past [`FARTHEST_SHOT`].
    pub is_cut_short: bool,
}

pub(super) struct Trials<'a> {
    /// As [`Scene::to_check`] makes it.
    scene: &'a Scene,
    stance: Stance,
    cache: PlacementCache,
    work: usize,
}

impl<'a> Trials<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, stance: Stance::Standing, cache: PlacementCache::default(), work: 0 }
    }

    pub fn set_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.cache = PlacementCache::default();
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.work = self.work.saturating_add(steps);
        let unit = "steps of work. Use fewer frames or boxes";
        check_limit("the check", self.work, limits::CHECK_WORK, unit)
    }

    pub fn staged(&self, distance: i64, cure: Option<Cure>) -> Draft {
        let mut scene = self.scene.draft();
        Staging { action: 0, stance: self.stance, distance }.place(&mut scene);
        if let Some(cure) = cure {
            cure.apply(&mut scene.moves[0]);
        }
        scene
    }

    /// Runs a scene until its move has no box left, and shows each tick to `watch`.
    fn play(&mut self, scene: Draft, mut watch: impl FnMut(&PlacedTick)) -> Result<Log> {
        let scene = scene.checked()?;
        let active_until = scene.moves[0].active().map_or(0, |active| active.until);
        let mut run = scene.start();
        let mut spent = 0;
        self.spend(STAGING_WORK)?;
        while let Some(placed) = run.next_tick_with(&mut self.cache)? {
            self.spend(run.work_done() - spent)?;
            spent = run.work_done();
            let now = placed.fighters[0].now;
            let is_recovering = now.act.is_some_and(|act| now.tick - act.tick >= active_until);
            watch(&placed);
            if is_recovering && placed.boxes.is_empty() || !run.has_boxes_left() {
                break;
            }
        }
        Ok(run.log().clone())
    }

    pub fn path(&mut self, cure: Option<Cure>) -> Result<Path> {
        let mut scene = self.staged(0, cure);
        scene.fighters.truncate(1);
        scene.ticks = Some(limits::TICKS);
        let (checked, attacker) = (self.scene, &self.scene.fighters[0]);
        let mut path = Path { covered: Vec::new(), is_cut_short: false };
        self.play(scene, |placed| {
            for live in placed.boxes.iter().filter(|live| live.hit_box(checked).kind().can_hit()) {
                let is_too_far = live.shot.is_some()
                    && live.coverage.bounds().is_some_and(|bounds| {
                        let ahead = [bounds.low, bounds.high]
                            .map(|at| (at.x - attacker.x) * attacker.sign());
                        ahead[0].min(ahead[1]) > FARTHEST_SHOT
                    });
                path.is_cut_short |= is_too_far;
                if !is_too_far {
                    path.covered.push(live.coverage.covered.clone());
                }
            }
        })?;
        Ok(path)
    }

    pub fn run(&mut self, distance: i64, cure: Option<Cure>) -> Result<Trial> {
        let scene = self.scene;
        let action = &scene.moves[0];
        // From the attacker to where each box sets out, if it is a free projectile.
        let mut launches: Vec<Option<[Vector; 2]>> = vec![None; action.boxes.len()];
        let log = self.play(self.staged(distance, cure), |placed| {
            for live in placed.boxes.iter().filter(|live| live.shot.is_some()) {
                let launch =
                    placed.fighters[0].hurt_bounds().map(|body| [body.centre(), live.origin]);
                launches[live.index] = launches[live.index].or(launch);
            }
        })?;
        let met: Vec<_> =
            log.events.iter().filter(|event| event.defender == scene.fighters[1].name).collect();
        let hits: Vec<_> =
            met.iter().copied().filter(|event| event.outcome == Verdict::Hit).collect();
        let repeats = action.boxes.iter().enumerate().any(|(index, own)| {
            hits.iter().filter(|hit| hit.hit_box == index).count() as i64 > own.hits.max(1)
        });
        let is_walled = |line: [Vector; 2]| {
            let line = Solid::new(line.into(), 0);
            scene.walls.iter().any(|wall| wall.solid().overlaps(&line))
        };
        let passes_wall =
            |hit: &&Event| is_walled(hit.line) || launches[hit.hit_box].is_some_and(is_walled);
        let passes_wall = hits.iter().any(passes_wall);
        let is_stopped_by_wall =
            |event: &Event| matches!(event.reason, Reason::Wall { .. } | Reason::Scenery);
        Ok(Trial {
            lands_after: hits.first().map(|hit| i64::from(hit.tick) - hit.planned),
            is_stopped: hits.is_empty()
                && met.iter().any(|event| matches!(event.outcome, Verdict::Blocked | Verdict::Cut)),
            repeats,
            passes_wall,
            meets_wall: passes_wall || log.events.iter().any(is_stopped_by_wall),
        })
    }
}
