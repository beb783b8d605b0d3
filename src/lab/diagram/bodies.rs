//! Fighters, and the boxes on them that can be struck.

use super::{DrawOptions, Overlay};
use crate::common::Verdict;
use crate::common::picture::palette::{
    BACKGROUND, CREATURE, GRID_MAJOR, IMMUNE, MONSTER, QUIET, SHARED, TERRAIN, TEXT,
};
use crate::common::picture::{Color, Painter, Stroke};
use crate::lab::engine::{PlacedFighter, PlacedTick, Posture};
use crate::lab::geometry::Solid;
use crate::lab::scene::{BodyBox, Fighter, HurtBox};
use crate::lab::{Event, Replay};

/// A struck region. It is solid, so that the boxes of one region read as one shape.
const STRUCK: Color = Color::solid(0x8a8063);
/// The length that a weapon is drawn at, if no box gives it one. It is decoration, and strikes nothing.
const WEAPON: i64 = 900;

impl Painter {
    /// Each region is one silhouette, with the highest priority on top. Faint lines show the boxes
    /// that it is made of.
    fn hurt_boxes(&mut self, fighter: &Fighter, placed: &PlacedFighter, events: &[Event]) {
        let hurt = placed.boxes.iter().filter_map(|(body_box, solids)| {
            Some((
                body_box.hurt_box(fighter)?,
                placed.switched_off(fighter, *body_box).is_some(),
                solids,
            ))
        });
        let mut hurt: Vec<_> = hurt.collect();
        hurt.sort_by_key(|(own, ..)| own.priority);
        let mut regions: Vec<(&HurtBox, bool, Vec<&Solid>)> = Vec::new();
        for (own, is_off, solids) in hurt {
            match regions.iter_mut().find(|(first, off, _)| {
                (&first.region, first.armored, *off) == (&own.region, own.armored, is_off)
            }) {
                Some((.., all)) => all.extend(solids),
                None => regions.push((own, is_off, solids.iter().collect())),
            }
        }
        for (own, is_off, solids) in &regions {
            let mut hits = events.iter().filter(|event| event.outcome == Verdict::Hit);
            let is_struck =
                hits.any(|hit| hit.defender == fighter.name && hit.region == own.region);
            let (fill, stroke) = if is_struck {
                (STRUCK, Stroke::solid(SHARED, 3.0))
            } else if *is_off || placed.knocked_out {
                (BACKGROUND, Stroke::dashed(IMMUNE, 2.5))
            } else {
                (if own.armored { GRID_MAJOR } else { CREATURE }, Stroke::solid(MONSTER, 2.5))
            };
            self.solids(solids.iter().copied(), None, Some(stroke));
            self.solids(solids.iter().copied(), Some(fill), None);
        }
        let solids = regions.into_iter().flat_map(|(.., solids)| solids);
        self.solids(solids, None, Some(Stroke::solid(MONSTER.faded(14), 1.0)));
    }

    pub(super) fn fighter(
        &mut self,
        replay: &Replay,
        fighter: &Fighter,
        placed: &PlacedFighter,
        options: &DrawOptions,
        events: &[Event],
    ) {
        if options.shows(Overlay::Hurt) {
            if placed.now.feet != placed.seen.feet {
                let mut solids = Posture::at(&replay.scene, fighter, placed.now).hurt_solids();
                solids.truncate(placed.boxes.iter().map(|(_, solids)| solids.len()).sum());
                self.solids(&solids, None, Some(Stroke::dashed(QUIET.faded(45), 1.0)));
            }
            self.hurt_boxes(fighter, placed, events);
        }
        let posture = Posture::at(&replay.scene, fighter, placed.now);
        let opacity = if options.shows(Overlay::Hurt) { 40 } else { 90 };
        self.segments(posture.skeleton(), Stroke::solid(QUIET.faded(opacity), 1.5));
        let moves = fighter.acts.iter().map(|act| &replay.scene.moves[act.action]);
        let blade = moves.flat_map(|action| &action.boxes).filter_map(|own| own.blade_tip()).max();
        let weapon = if fighter.armed { posture.weapon(blade.unwrap_or(WEAPON)) } else { None };
        self.segments(weapon, Stroke::solid(TEXT.faded(75), 2.0));
        self.feet(self.at(placed.seen.feet));
    }

    pub(super) fn defences(&mut self, placed_tick: &PlacedTick) {
        for (body_box, solids) in placed_tick.fighters.iter().flat_map(|placed| placed.boxes.iter())
        {
            match body_box {
                BodyBox::Parry => {
                    self.solids(solids, Some(TERRAIN.faded(12)), Some(Stroke::dashed(TERRAIN, 2.0)))
                }
                BodyBox::Block => {
                    self.solids(solids, Some(TERRAIN.faded(20)), Some(Stroke::solid(TERRAIN, 2.0)))
                }
                BodyBox::Hurt(_) => {}
            }
        }
    }
}
