//! One live box against everything that it overlaps, nearest first.

use super::ledger::{Ledger, Target};
use super::touch::{Touch, defence_box, give_reason};
use super::{LiveBox, PlacedFighter, Run};
use crate::common::Result;
use crate::lab::Reason;
use crate::lab::geometry::{Bounds, Solid};
use crate::lab::scene::{BodyBox, Kind, Search, Status};

fn nearest(touches: &[Touch]) -> Option<i64> {
    touches.iter().filter(|touch| touch.reason.is_none()).map(|touch| touch.distance).min()
}

/// What a box that is nowhere near a dummy counts as overlapping.
fn nearest_hurt_box<'a>(
    live: &LiveBox,
    placed: &'a PlacedFighter,
) -> Option<(Touch, &'a Vec<Solid>)> {
    let own = live.coverage.bounds()?;
    let hurt = placed.hurt_boxes();
    let placed =
        hurt.filter_map(|(body_box, solids)| Some((*body_box, Bounds::around(solids)?, solids)));
    let (body_box, bounds, solids) = placed.min_by_key(|(_, bounds, _)| bounds.gap(own))?;
    let distance = (bounds.centre() - live.origin).length();
    Some((Touch { body_box, centre: bounds.centre(), distance, reason: None }, solids))
}

/// Adds what a box meets on a dummy wherever it is: a hurt box, and any block box or parry box.
fn meet_dummy<'a>(
    live: &LiveBox,
    placed: &'a PlacedFighter,
    met: &mut Vec<(Touch, &'a Vec<Solid>)>,
) {
    if !met.iter().any(|(touch, _)| matches!(touch.body_box, BodyBox::Hurt(_))) {
        met.extend(nearest_hurt_box(live, placed));
    }
    // They are no farther than the hurt boxes, so that a ray stops at them too.
    let Some(distance) = met.iter().map(|(touch, _)| touch.distance).min() else { return };
    for &(body_box, ref solids) in placed.boxes.iter() {
        if matches!(body_box, BodyBox::Block | BodyBox::Parry)
            && let Some(bounds) = Bounds::around(solids)
        {
            met.retain(|(touch, _)| touch.body_box != body_box);
            met.push((Touch { body_box, centre: bounds.centre(), distance, reason: None }, solids));
        }
    }
}

impl Run<'_> {
    pub(super) fn ledger(&mut self, live: &LiveBox) -> &mut Ledger {
        let swing = live
            .shot
            .map_or(self.state.fighters[live.owner].swing, |shot| self.state.shots[shot].swing);
        &mut self.state.ledgers[swing]
    }

    fn name_of(&self, target: Target) -> String {
        match target {
            Target::Fighter(index) => self.scene.fighters[index].name.clone(),
            Target::Wall(index) => self.scene.walls[index].title(index),
        }
    }

    /// `own` is the bounds of the live box's reach.
    fn touch(
        &mut self,
        live: &LiveBox,
        own: Option<Bounds>,
        body_box: BodyBox,
        solids: &[Solid],
    ) -> Result<Option<Touch>> {
        let meter = &mut self.state.meter;
        let near =
            Bounds::around(solids).filter(|bounds| own.is_some_and(|own| own.gap(*bounds) < 0));
        meter.spend(1 + live.coverage.covered.len() / 8)?;
        match near {
            Some(bounds) if meter.any_overlap(&live.coverage.covered, solids)? => Ok(Some(Touch {
                body_box,
                centre: bounds.centre(),
                distance: live.coverage.distance(solids, live.origin, meter)?,
                reason: None,
            })),
            _ => Ok(None),
        }
    }

    /// Everything that the box overlaps, with a reason on whatever is filtered out.
    fn search(
        &mut self,
        live: &LiveBox,
        placed_fighters: &[PlacedFighter],
    ) -> Result<Vec<(Target, Vec<Touch>)>> {
        let mut found = Vec::new();
        let own = live.coverage.bounds();
        for (index, placed) in
            placed_fighters.iter().enumerate().filter(|(index, _)| *index != live.owner)
        {
            let mut met = Vec::new();
            for (body_box, solids) in placed.boxes.iter() {
                met.extend(self.touch(live, own, *body_box, solids)?.map(|touch| (touch, solids)));
            }
            if self.scene.fighters[index].dummy {
                meet_dummy(live, placed, &mut met);
            }
            let mut touches = Vec::new();
            for (touch, solids) in met {
                let reason = self.filter(live, index, placed, &touch, solids)?;
                touches.push(Touch { reason, ..touch });
            }
            found.push((Target::Fighter(index), touches));
        }
        for (index, wall) in self.scene.walls.iter().enumerate() {
            let touch = self.touch(live, own, BodyBox::Block, &[wall.solid()])?;
            let reason = self.box_refusal(live, wall.layer());
            let touches = touch.map(|touch| Touch { reason, ..touch }).into_iter().collect();
            found.push((Target::Wall(index), touches));
        }
        found.retain(|(_, touches)| !touches.is_empty());
        found.sort_by_key(|(_, touches)| nearest(touches).unwrap_or(touches[0].distance));
        Ok(found)
    }

    /// Whether a box meets a parry box. Those that do go first, since a parry ends the whole move.
    pub(super) fn is_parried(
        &mut self,
        live: &LiveBox,
        placed_fighters: &[PlacedFighter],
    ) -> Result<bool> {
        let anyone_parries = placed_fighters
            .iter()
            .flat_map(|placed| placed.boxes.iter())
            .any(|(body_box, _)| *body_box == BodyBox::Parry);
        Ok(anyone_parries
            && live.hit_box(self.scene).kind().can_hit()
            && self
                .search(live, placed_fighters)?
                .iter()
                .any(|(_, touches)| defence_box(touches) == Some(Reason::Parried)))
    }

    pub(super) fn strike(
        &mut self,
        live: &mut LiveBox,
        placed_fighters: &[PlacedFighter],
    ) -> Result<()> {
        let action = &self.scene.moves[live.action];
        if live.hit_box(self.scene).kind() == Kind::Proximity {
            return self.threaten(live, placed_fighters);
        }
        let is_ray = action.search == Search::Hitscan && live.shot.is_none();
        let mut first: Option<(Target, i64)> = None;
        for (target, mut touches) in self.search(live, placed_fighters)? {
            if is_ray && let Some(distance) = nearest(&touches) {
                let (by, stop) = *first.get_or_insert((target, distance));
                let beyond = touches.iter_mut().filter(|touch| {
                    touch.reason.is_none() && (by != target || touch.distance > stop)
                });
                let reason = Reason::Shadowed { by: self.name_of(by), same_body: by == target };
                beyond.for_each(|touch| touch.reason = Some(reason.clone()));
            }
            let is_staggered = live.shot.is_none() && self.state.fighters[live.owner].parried;
            if let Some(reason) = is_staggered
                .then_some(Reason::Staggered)
                .or_else(|| self.repeat_refusal(live, target))
            {
                give_reason(&mut touches, &reason);
            }
            let connects = match target {
                Target::Fighter(index) => {
                    self.defend(live, index, &placed_fighters[index], &mut touches)?
                }
                Target::Wall(_) => self.strike_wall(live, target, &touches[0])?,
            };
            if connects {
                self.spend_shot(live, target);
            }
        }
        if let Some((_, distance)) = first {
            live.coverage.stop_at(distance);
        }
        Ok(())
    }

    /// A free projectile strikes one thing unless its move says otherwise.
    fn slots(&self, live: &LiveBox) -> Option<usize> {
        self.scene.moves[live.action].targets.or(live.shot.map(|_| 1)).map(|slots| slots as usize)
    }

    /// The filters that depend on what the swing has already done.
    fn repeat_refusal(&mut self, live: &LiveBox, target: Target) -> Option<Reason> {
        let action = &self.scene.moves[live.action];
        let tick = self.state.tick;
        let struck = live.shot.map(|shot| self.state.shots[shot].struck.clone());
        let struck = struck.unwrap_or_else(|| self.ledger(live).targets());
        let is_full = !struck.contains(&target)
            && self.slots(live).is_some_and(|slots| struck.len() >= slots);
        let no_slot = is_full.then(|| Reason::NoSlot {
            taken_by: struck.iter().map(|&other| self.name_of(other)).collect(),
        });
        let potential = if let Target::Fighter(index) = target {
            self.potential_refusal(live, index)
        } else {
            None
        };
        no_slot
            .or_else(|| self.ledger(live).refusal(action, live.index, target, tick))
            .or(potential)
    }

    fn strike_wall(&mut self, live: &LiveBox, wall: Target, touch: &Touch) -> Result<bool> {
        let tick = self.state.tick;
        if touch.reason.is_none() {
            self.ledger(live).record(live.index, wall, tick);
        }
        self.log_event(
            live,
            &self.name_of(wall),
            "",
            touch.reason.clone().unwrap_or(Reason::Scenery),
        )?;
        Ok(touch.reason.is_none())
    }

    /// A free projectile is gone once it has nothing left to strike.
    fn spend_shot(&mut self, live: &LiveBox, target: Target) {
        let (Some(shot), Some(slots)) = (live.shot, self.slots(live)) else { return };
        let shot = &mut self.state.shots[shot];
        let action = &self.scene.moves[live.action];
        shot.struck.extend((!shot.struck.contains(&target)).then_some(target));
        let ledger = &self.state.ledgers[shot.swing];
        shot.gone |= shot.struck.len() >= slots
            && shot.struck.iter().all(|&target| ledger.is_used_up(action, live.index, target));
    }

    /// A proximity box reaches any height, and never hits.
    fn threaten(&mut self, live: &LiveBox, placed_fighters: &[PlacedFighter]) -> Result<()> {
        for (index, placed) in placed_fighters.iter().enumerate() {
            let fighter = &self.scene.fighters[index];
            let both = live.coverage.bounds().zip(placed.hurt_bounds());
            let is_within = both.is_some_and(|(ours, theirs)| ours.gap_across(theirs) < 0);
            if index == live.owner || fighter.prop || !(is_within || fighter.dummy) {
                continue;
            }
            let refusal = self
                .mask_refusal(live, fighter.layer())
                .or(self.team_refusal(live, fighter))
                .or(self.weapon_refusal(live));
            let holds = refusal.is_none() && placed.seen.is(fighter, Status::WalkBack);
            self.state.fighters[index].held |= holds;
            let reason = if holds { Reason::ProximityGuard } else { Reason::Proximity };
            self.log_event(live, &fighter.name, "", refusal.unwrap_or(reason))?;
        }
        Ok(())
    }
}
