//! What a defender does about a box that has passed the filters, and how it lands.

use super::ledger::Target;
use super::touch::{Touch, defence_box, give_reason};
use super::{LiveBox, PlacedFighter, Run};
use crate::common::text::same_keyword;
use crate::common::{Facing, Result};
use crate::lab::scene::{
    Attack, BodyBox, Fighter, Flags, HitBox, HurtBox, Kind, Level, Stance, Status,
};
use crate::lab::{Reason, Remark};

#[derive(Default)]
struct Landing {
    remarks: Vec<Remark>,
    damage: Option<u32>,
    sent: Option<Facing>,
}

/// Why no guard or block box can stop a box, if so.
fn unblockable(hit_box: &HitBox) -> Option<Remark> {
    let is_unblockable = hit_box.level == Level::Unblockable || hit_box.has(Flags::UNBLOCKABLE);
    (hit_box.kind() == Kind::Grab)
        .then_some(Remark::Grab)
        .or(is_unblockable.then_some(Remark::Unblockable))
}

/// Why a guard does not stop a box, if so.
fn beats_guard(
    live: &LiveBox,
    hit_box: &HitBox,
    fighter: &Fighter,
    placed: &PlacedFighter,
) -> Option<Remark> {
    unblockable(hit_box).or(match (placed.stance(fighter), hit_box.level) {
        (Stance::Airborne | Stance::JumpStart, _) => Some(Remark::NotGrounded),
        _ if live.is_behind(fighter, placed) => Some(Remark::GuardedWrongWay),
        (Stance::Crouching, Level::Overhead) => Some(Remark::Overhead),
        (Stance::Standing, Level::Low) => Some(Remark::Low),
        _ => None,
    })
}

/// Why a parry box or a block box lets a hit box by, if it does.
pub(super) fn bypass(
    live: &LiveBox,
    hit_box: &HitBox,
    fighter: &Fighter,
    placed: &PlacedFighter,
    touch: &Touch,
) -> Option<Remark> {
    let is_on_far_side = if touch.body_box.encloses(fighter) {
        live.is_behind(fighter, placed)
    } else {
        live.side_of(placed) * (touch.centre.x - placed.seen.feet.x) < 0
    };
    match touch.body_box {
        BodyBox::Hurt(_) => None,
        _ if hit_box.has(Flags::IGNORE_ANIM) => Some(Remark::IgnoresAnimation),
        _ if is_on_far_side => Some(Remark::GuardedWrongWay),
        BodyBox::Block => unblockable(hit_box),
        BodyBox::Parry => None,
    }
}

impl Run<'_> {
    /// Settles and logs every touch on one fighter. True if the box connected, whether or not it
    /// hit.
    pub(super) fn defend(
        &mut self,
        live: &LiveBox,
        index: usize,
        placed: &PlacedFighter,
        touches: &mut [Touch],
    ) -> Result<bool> {
        let fighter = &self.scene.fighters[index];
        let tick = self.state.tick;
        let mut landing = Landing::default();
        let stop = defence_box(touches).or_else(|| {
            let is_open = touches.iter().any(|touch| touch.reason.is_none());
            is_open.then(|| self.defence_stance(live, fighter, placed, &mut landing.remarks))?
        });
        let connects = touches.iter().any(|touch| touch.reason.is_none());
        if connects {
            self.ledger(live).record(live.index, Target::Fighter(index), tick);
        }
        if let Some(stop) = stop {
            match live.shot {
                Some(shot) => self.state.shots[shot].gone |= stop == Reason::Parried,
                None => self.state.fighters[live.owner].parried |= stop == Reason::Parried,
            }
            if matches!(stop, Reason::Guarded | Reason::BlockBox) {
                let attack = self.stop_both(live, index);
                self.state.fighters[index].block_stun = attack.block_stun.played();
            }
            give_reason(touches, &stop);
        }
        let open = touches.iter_mut().filter(|touch| touch.reason.is_none());
        let best = open
            .filter_map(|touch| Some((touch.body_box.hurt_box(fighter)?, touch)))
            .min_by_key(|(hurt, touch)| (-hurt.priority, touch.distance));
        if let Some((hurt, touch)) = best {
            touch.reason = Some(if hurt.armored {
                Reason::ArmoredRegion
            } else {
                self.land(live, index, placed, hurt, &mut landing)
            });
            give_reason(touches, &Reason::OtherRegion { chosen: hurt.region.clone() });
        }
        self.log_regions(live, fighter, touches, landing)?;
        Ok(connects)
    }

    /// Starts the hit stop of a box's attack row, and gives that row. A free projectile does not
    /// freeze its owner.
    fn stop_both(&mut self, live: &LiveBox, defender: usize) -> Attack {
        let attack = self.scene.attack(live.hit_box(self.scene)).cloned().unwrap_or_default();
        for index in [defender].into_iter().chain(live.shot.is_none().then_some(live.owner)) {
            let fighter_state = &mut self.state.fighters[index];
            fighter_state.hit_stop = fighter_state.hit_stop.max(attack.hit_stop);
        }
        attack
    }

    /// One event for each region, from whichever of its boxes got farthest.
    fn log_regions(
        &mut self,
        live: &LiveBox,
        fighter: &Fighter,
        touches: &[Touch],
        mut landing: Landing,
    ) -> Result<()> {
        let settled = touches.iter().filter_map(|touch| Some((touch, touch.reason.as_ref()?)));
        let mut settled: Vec<_> = settled.collect();
        settled.sort_by_key(|(_, reason)| -reason.weight());
        let mut logged = Vec::new();
        for (touch, reason) in settled {
            let region = touch.body_box.region(fighter);
            if !logged.contains(&region) {
                logged.push(region);
                let event = self.log_event(live, &fighter.name, region, reason.clone())?;
                event.line[1] = touch.centre;
                if event.outcome == crate::common::Verdict::Hit {
                    Landing { remarks: event.remarks, damage: event.damage, sent: event.sent } =
                        std::mem::take(&mut landing);
                }
            }
        }
        Ok(())
    }

    /// Guard, and then a counter stance. One that does not stop the hit leaves a remark.
    fn defence_stance(
        &self,
        live: &LiveBox,
        fighter: &Fighter,
        placed: &PlacedFighter,
        remarks: &mut Vec<Remark>,
    ) -> Option<Reason> {
        let hit_box = live.hit_box(self.scene);
        let is = |status| placed.seen.is(fighter, status);
        if hit_box.has(Flags::IGNORE_ANIM) {
            remarks.push(Remark::IgnoresAnimation);
            return None;
        }
        if is(Status::Guard) || is(Status::WalkBack) {
            let Some(remark) = beats_guard(live, hit_box, fighter, placed) else {
                return Some(Reason::Guarded);
            };
            remarks.push(remark);
        }
        if is(Status::Counter) {
            if !hit_box.has(Flags::BREAK_COUNTER) {
                return Some(Reason::Countered);
            }
            remarks.push(Remark::BrokeCounter);
        }
        None
    }

    fn land(
        &mut self,
        live: &LiveBox,
        index: usize,
        placed: &PlacedFighter,
        hurt: &HurtBox,
        landing: &mut Landing,
    ) -> Reason {
        let hit_box = live.hit_box(self.scene);
        let fighter = &self.scene.fighters[index];
        let row = self.scene.attack(hit_box);
        let is_behind = live.is_behind(fighter, placed);
        let attack = self.stop_both(live, index);
        let own = fighter.elements.iter().find(|(name, _)| same_keyword(name, &attack.element));
        let element = own.map_or(100, |(_, percent)| *percent);
        let bonus = if is_behind { hurt.behind_bonus } else { 0 };
        let damage = attack.damage * hurt.damage_percent * (100 + bonus) * element / 1_000_000;
        landing.damage = row.map(|_| damage as u32);

        let has_armor = placed.seen.is(fighter, Status::Armor) && !hit_box.has(Flags::IGNORE_ANIM);
        let armor_holds = has_armor && !hit_box.has(Flags::BREAK_ARMOR);
        let fighter_state = &mut self.state.fighters[index];
        fighter_state.damage += damage;
        fighter_state.worn_poise += if armor_holds { 0 } else { attack.poise };
        let poise_holds = fighter_state.worn_poise < fighter.poise;
        let flinches = !(armor_holds || poise_holds || fighter.prop);
        let launches = flinches && attack.launch && fighter_state.juggle.is_none();
        let is_finished = fighter
            .health
            .is_some_and(|health| (health..health + damage).contains(&fighter_state.damage));
        if flinches {
            let away = Some(-live.side_of(placed)).filter(|&side| side != 0).unwrap_or(live.sign);
            fighter_state.interrupted = true;
            fighter_state.worn_poise = 0;
            fighter_state.sliding = attack.knockback * away;
            fighter_state.hit_stun = attack.hit_stun.played();
            fighter_state.block_stun = 0;
            let goes_right = (away < 0) == (attack.knockback < 0);
            landing.sent = Some(if goes_right { Facing::Right } else { Facing::Left });
        }
        if let Some(count) = fighter_state.juggle.or(launches.then_some(0)) {
            let step = self.ledger(live).juggle_step(hit_box.increment, hit_box.increment_limit);
            self.state.fighters[index].juggle = Some(count + step);
        }
        let remarks = [
            (has_armor && !armor_holds, Remark::BrokeArmor),
            (live.is_crossup(fighter, placed), Remark::Crossup),
            (hurt.damage_percent != 100 && row.is_some(), Remark::Multiplier(hurt.damage_percent)),
            (bonus > 0 && row.is_some(), Remark::FromBehind(bonus)),
            (element != 100, Remark::Element(element)),
            (launches, Remark::Launched),
            (is_finished, Remark::KnockOut),
        ];
        landing
            .remarks
            .extend(remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark));
        match (armor_holds, poise_holds) {
            (true, _) => Reason::Armor,
            (_, true) => Reason::Poise,
            _ => Reason::Landed,
        }
    }
}
