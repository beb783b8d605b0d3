//! Running a scene tick by tick.

use super::cache::{PlacementCache, PoseKey};
use super::ledger::Target;
use super::search::{Coverage, at_last_frame, sweep};
use super::state::{FighterState, Shot, State};
use super::{LiveBox, Pause, PlacedFighter, PlacedTick, Posture};
use crate::common::{Result, check_limit};
use crate::lab::geometry::Bounds;
use crate::lab::scene::{REST_TICKS, Scene, Search};
use crate::lab::{Event, Log, Reason, limits};

/// A scene part of the way through.
///
/// ```
/// # let scene = hitlens::lab::presets()[0].after();
/// let mut run = scene.start();
/// run.step()?;
/// let saved = run.save();
/// let first = run.finish()?;
/// run.restore(&saved);
/// assert_eq!((run.tick(), run.finish()?), (1, first));
/// # Ok::<(), hitlens::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Run<'a> {
    pub(super) scene: &'a Scene,
    pub(super) state: State,
    pub(super) log: Log,
    length: i64,
}

/// A run as it was between two ticks, with its log so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot<'a>(Run<'a>);

impl Scene {
    /// A run that is about to play tick 0.
    pub fn start(&self) -> Run<'_> {
        Run { scene: self, state: State::new(self), log: Log::default(), length: self.tick_count() }
    }

    /// A new run that is allowed less work than [`limits::WORK`].
    pub(crate) fn start_within(&self, work: usize) -> Run<'_> {
        let mut run = self.start();
        run.state.meter.limit = work;
        run
    }

    /// Plays the whole scene.
    ///
    /// # Errors
    /// If it goes past [`limits::WORK`] or [`limits::EVENTS`].
    pub fn run(&self) -> Result<Log> {
        self.start().finish()
    }
}

impl<'a> Run<'a> {
    /// The tick that the next step plays.
    pub fn tick(&self) -> u32 {
        self.state.tick as u32
    }

    /// What has happened so far.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Everything that later ticks depend on.
    pub fn save(&self) -> Snapshot<'a> {
        Snapshot(self.clone())
    }

    /// Goes back, or forward, to a saved state.
    pub fn restore(&mut self, saved: &Snapshot<'a>) {
        self.clone_from(&saved.0);
    }

    /// Plays one tick. False if the scene had already ended.
    ///
    /// # Errors
    /// If the run goes past [`limits::WORK`] or [`limits::EVENTS`].
    pub fn step(&mut self) -> Result<bool> {
        Ok(self.next_tick()?.is_some())
    }

    /// Plays to the end, and gives the whole log.
    ///
    /// # Errors
    /// If the run goes past [`limits::WORK`] or [`limits::EVENTS`].
    pub fn finish(&mut self) -> Result<Log> {
        while self.step()? {}
        Ok(self.log.clone())
    }

    /// Whether any box could still be live, after at least one tick has been played.
    pub(crate) fn has_boxes_left(&self) -> bool {
        let mut fighters = self.state.fighters.iter().zip(&self.scene.fighters);
        !self.state.shots.is_empty()
            || fighters.any(|(state, fighter)| state.has_moves_left(fighter, self.state.tick - 1))
    }

    /// Whether a box of the tick just played had been spent on a fighter before that tick.
    pub(crate) fn was_spent(&self, live: &LiveBox, fighter: usize) -> bool {
        if live.shot.is_some() {
            return false;
        }
        let ledger = &self.state.ledgers[self.state.fighters[live.owner].swing];
        let action = &self.scene.moves[live.action];
        let refusal =
            ledger.refusal(action, live.index, Target::Fighter(fighter), self.state.tick - 1);
        matches!(refusal, Some(Reason::Spent { .. }))
    }

    pub(crate) fn work_done(&self) -> usize {
        self.state.meter.spent
    }

    pub(crate) fn next_tick(&mut self) -> Result<Option<PlacedTick>> {
        self.next_tick_with(&mut PlacementCache::default())
    }

    pub(crate) fn next_tick_with(
        &mut self,
        cache: &mut PlacementCache,
    ) -> Result<Option<PlacedTick>> {
        let scene = self.scene;
        let state = &mut self.state;
        state.meter.spend(0)?;
        if state.tick >= self.length {
            return Ok(None);
        }
        let mut placed_tick = PlacedTick { fighters: Vec::new(), boxes: Vec::new() };
        for (index, fighter_state) in state.fighters.iter_mut().enumerate() {
            fighter_state.advance(scene, &scene.fighters[index], state.tick, &mut state.meter)?;
            let placed = PlacedFighter::new(scene, index, fighter_state, cache);
            placed.boxes.iter().try_for_each(|(_, solids)| state.meter.spend_on(solids))?;
            placed_tick.fighters.push(placed);
        }
        for owner in 0..scene.fighters.len() {
            self.place_boxes(owner, &mut placed_tick.boxes, cache)?;
        }
        self.fly(&mut placed_tick.boxes)?;
        self.meet_projectiles(&mut placed_tick.boxes, &placed_tick.fighters)?;
        let mut waiting = Vec::new();
        for live in placed_tick.boxes.iter_mut().filter(|live| !live.stopped) {
            if self.is_parried(live, &placed_tick.fighters)? {
                self.strike(live, &placed_tick.fighters)?
            } else {
                waiting.push(live)
            }
        }
        waiting.into_iter().try_for_each(|live| self.strike(live, &placed_tick.fighters))?;
        self.drop_spent_shots();
        self.state.tick += 1;
        if scene.ticks.is_none() && self.state.fighters.iter().any(FighterState::is_busy) {
            self.length = self.length.max(self.state.tick + REST_TICKS).min(limits::TICKS);
        }
        Ok(Some(placed_tick))
    }

    /// Adds a fighter's live boxes, highest priority first, and fires its free projectiles.
    fn place_boxes(
        &mut self,
        owner: usize,
        boxes: &mut Vec<LiveBox>,
        cache: &mut PlacementCache,
    ) -> Result<()> {
        if matches!(self.state.fighters[owner].moment(0).pause, Some(Pause::HitStop { .. })) {
            return Ok(());
        }
        if self.state.fighters[owner].act.is_some_and(|act| act.tick == self.state.tick) {
            self.state.fighters[owner].swing = self.state.new_swing();
        }
        let fighter = &self.scene.fighters[owner];
        let State { tick, fighters, shots, meter, .. } = &mut self.state;
        let fighter_state = &fighters[owner];
        let Some(act) = fighter_state.act else { return Ok(()) };
        let action = &self.scene.moves[act.action];
        let now = fighter_state.moment(0);
        let sign = fighter.sign();
        let posture = Posture::at(self.scene, fighter, now);
        let mut by_priority: Vec<_> = action.boxes.iter().enumerate().collect();
        by_priority.sort_by_key(|(_, hit_box)| -hit_box.priority);
        for (index, hit_box) in by_priority {
            let span = action.live(hit_box).filter(|span| {
                span.contains(*tick - act.tick) && !fighter_state.cancelled.contains(&index)
            });
            let Some(span) = span else { continue };
            let skipped = at_last_frame(fighter, action, hit_box, now);
            let posture = skipped.as_ref().unwrap_or(&posture);
            let pose = posture.hit_box(hit_box);
            meter.spend_on(&pose)?;
            let coverage = match (hit_box.flight, action.search) {
                (Some(flight), _) => {
                    if *tick - act.tick == span.from
                        && let Some(bounds) = Bounds::around(&pose)
                    {
                        shots.push(Shot {
                            owner,
                            action: act.action,
                            hit_box: index,
                            solids: pose,
                            velocity: flight.velocity.facing(sign),
                            origin: bounds.centre(),
                            born: *tick,
                            thrower: owner,
                            planned: act.planned,
                            swing: fighter_state.swing,
                            struck: Vec::new(),
                            gone: false,
                        });
                    }
                    continue;
                }
                (_, Search::Static) => Coverage::still(pose),
                (_, Search::Swept) => {
                    let way = [fighter_state.moment(1), now];
                    let keys = way.map(|moment| PoseKey::new(owner, moment));
                    cache.sweep(index, keys, || sweep(fighter, action, hit_box, way, meter))?
                }
                (_, Search::Hitscan) => Coverage::flying(pose, posture.aim(hit_box, action.range)),
            };
            let origin = posture.origin();
            let feet_x = Some(now.feet.x);
            boxes.push(LiveBox {
                owner,
                thrower: owner,
                planned: act.planned,
                action: act.action,
                index,
                shot: None,
                coverage,
                origin,
                feet_x,
                sign,
                stopped: false,
            });
        }
        Ok(())
    }

    /// Logs what became of a box, and gives the event back for the rest of its details.
    pub(super) fn log_event(
        &mut self,
        live: &LiveBox,
        defender: &str,
        region: &str,
        reason: Reason,
    ) -> Result<&mut Event> {
        let events = &mut self.log.events;
        let action = &self.scene.moves[live.action];
        let unit = "events. Use fewer ticks, boxes or fighters";
        check_limit("the log", events.len() + 1, limits::EVENTS, unit)?;
        Ok(events.push_mut(Event {
            tick: self.state.tick as u32,
            attacker: self.scene.fighters[live.owner].name.clone(),
            attack: action.name.clone(),
            hit_box: live.index,
            defender: defender.into(),
            region: region.into(),
            outcome: reason.outcome(),
            damage: Some(0),
            thrower: live.thrower,
            planned: live.planned,
            box_title: action.boxes[live.index].title(live.index),
            reason,
            remarks: Vec::new(),
            sent: None,
            line: [
                live.origin,
                Bounds::around(&live.coverage.pose).map_or(live.origin, Bounds::centre),
            ],
        }))
    }
}
