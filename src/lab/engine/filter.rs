//! Why an overlap does not count, in the order that the reasons are tried.

use super::contact::Touch;
use super::defend::bypass;
use super::{LiveBox, Part, PlacedFighter, Run};
use crate::common::Result;
use crate::common::text::same_keyword;
use crate::lab::Reason;
use crate::lab::geometry::Solid;
use crate::lab::scene::{Fighter, Flags, Kind, Level, Stance, Status};

impl LiveBox {
    /// Which side of a figure it comes from: -1 for the left, 1 for the right, and 0 for dead
    /// centre.
    pub(super) fn side_of(&self, figure: &PlacedFighter) -> i64 {
        self.feet_x.map_or(-self.sign, |x| (x - figure.seen.feet.x).signum())
    }

    /// Whether it comes from the defender's back.
    pub(super) fn is_behind(&self, fighter: &Fighter, figure: &PlacedFighter) -> bool {
        !fighter.prop && self.side_of(figure) * fighter.sign() < 0
    }

    /// Whether the attacker has also gone past, and now faces away.
    pub(super) fn is_crossup(&self, fighter: &Fighter, figure: &PlacedFighter) -> bool {
        self.shot.is_none() && self.is_behind(fighter, figure) && self.sign != fighter.sign()
    }
}

impl PlacedFighter {
    /// What has switched a box off, if anything has.
    pub(crate) fn switched_off(&self, fighter: &Fighter, part: Part) -> Option<Status> {
        let is_feet = part.hurt_box(fighter).is_some_and(|hurt| hurt.feet);
        [Status::Dodge, Status::DodgeButFeet, Status::SpawnProtection, Status::Cutscene]
            .into_iter()
            .find(|&status| {
                self.seen.is(fighter, status) && !(is_feet && status == Status::DodgeButFeet)
            })
    }
}

impl Run<'_> {
    pub(super) fn mask_refusal(&self, live: &LiveBox, layer: &str) -> Option<Reason> {
        let own = live.hit_box(self.scene).layer();
        (!self.scene.tests_against(own, layer))
            .then(|| Reason::Mask { own: own.into(), layer: layer.into() })
    }

    pub(super) fn team_refusal(&self, live: &LiveBox, fighter: &Fighter) -> Option<Reason> {
        let attacker = &self.scene.fighters[live.owner];
        let is_ally = !fighter.team.is_empty() && same_keyword(&fighter.team, &attacker.team);
        (is_ally && !self.scene.friendly_fire).then_some(Reason::Team)
    }

    pub(super) fn weapon_refusal(&self, live: &LiveBox) -> Option<Reason> {
        let is_armed = self.scene.fighters[live.thrower].armed;
        let flag =
            if is_armed { Flags::DONT_HIT_IF_HAVE_WEAPON } else { Flags::DONT_HIT_IF_NO_WEAPON };
        live.hit_box(self.scene).has(flag).then_some(Reason::Flag(flag))
    }

    fn reflect_refusal(&self, live: &LiveBox) -> Option<Reason> {
        (live.hit_box(self.scene).kind() == Kind::Reflect).then_some(Reason::ReflectOnly)
    }

    /// The filters that apply to walls too.
    pub(super) fn box_refusal(&self, live: &LiveBox, layer: &str) -> Option<Reason> {
        self.mask_refusal(live, layer).or(self.reflect_refusal(live)).or(self.weapon_refusal(live))
    }

    fn off_refusal(
        &self,
        live: &LiveBox,
        index: usize,
        figure: &PlacedFighter,
        part: Part,
    ) -> Option<Reason> {
        let (hit_box, fighter) = (live.hit_box(self.scene), &self.scene.fighters[index]);
        let proof = match hit_box.kind() {
            Kind::Grab => Status::GrabInvincible,
            Kind::Projectile => Status::ProjectileInvincible,
            _ => Status::NormalInvincible,
        };
        let is_out = self.state.fighters[index].is_knocked_out(fighter, figure.seen.tick)
            && !hit_box.has(Flags::IGNORE_KO);
        let unless_ignored =
            |status: Option<Status>| status.filter(|_| !hit_box.has(Flags::IGNORE_ANIM));
        let off = unless_ignored(figure.switched_off(fighter, part))
            .or(is_out.then_some(Status::KnockedOut));
        off.or(unless_ignored(figure.seen.is(fighter, proof).then_some(proof))).map(Reason::Off)
    }

    fn flag_refusal(
        &self,
        live: &LiveBox,
        fighter: &Fighter,
        figure: &PlacedFighter,
    ) -> Option<Reason> {
        let (hit_box, stance) = (live.hit_box(self.scene), figure.stance(fighter));
        let flag = match stance {
            Stance::Standing => Flags::DONT_HIT_STANDING,
            Stance::Crouching => Flags::DONT_HIT_CROUCHING,
            Stance::JumpStart => Flags::DONT_HIT_JUMP_START,
            Stance::Airborne => Flags::DONT_HIT_AIR,
        };
        (hit_box.has(flag).then_some(Reason::Flag(flag)))
            .or((hit_box.level == Level::AirOnly && stance != Stance::Airborne)
                .then_some(Reason::AirOnly))
            .or(self.weapon_refusal(live))
            .or((live.is_crossup(fighter, figure) && !hit_box.has(Flags::CAN_CROSSUP))
                .then_some(Reason::NoCrossup))
    }

    pub(super) fn filter(
        &mut self,
        live: &LiveBox,
        index: usize,
        figure: &PlacedFighter,
        touch: &Touch,
        solids: &[Solid],
    ) -> Result<Option<Reason>> {
        let (scene, fighter) = (self.scene, &self.scene.fighters[index]);
        let refusal = (self
            .mask_refusal(live, fighter.layer())
            .or(self.team_refusal(live, fighter))
            .or(self.reflect_refusal(live)))
        .or(self.off_refusal(live, index, figure, touch.part))
        .or(self.flag_refusal(live, fighter, figure));
        if refusal.is_some() {
            return Ok(refusal);
        }
        let meter = &mut self.state.meter;
        if live.hit_box(scene).has(Flags::DONT_HIT_FRONT) && !fighter.dummy {
            let far_half =
                solids.iter().filter_map(|solid| solid.past(figure.seen.feet.x, live.sign));
            let far_half: Vec<_> = far_half.collect();
            meter.spend(solids.iter().map(|solid| 40 * solid.corners().len()).sum())?;
            if !meter.any_overlap(&live.reach.covered, &far_half)? {
                return Ok(Some(Reason::Flag(Flags::DONT_HIT_FRONT)));
            }
        }
        let line = [Solid::new(vec![live.origin, touch.centre], 0)];
        for (number, wall) in
            scene.walls.iter().enumerate().filter(|_| scene.moves[live.action].wall_check)
        {
            if meter.overlap(&line, &wall.solid())? {
                return Ok(Some(Reason::Wall { name: wall.title(number) }));
            }
        }
        Ok(bypass(live, live.hit_box(scene), figure, touch).map(Reason::Bypassed))
    }

    pub(super) fn potential_refusal(&self, live: &LiveBox, index: usize) -> Option<Reason> {
        let (hit_box, count) = (live.hit_box(self.scene), self.state.fighters[index].juggle?);
        (hit_box.potential < count && !hit_box.has(Flags::IGNORE_ANIM))
            .then_some(Reason::Potential { potential: hit_box.potential, count })
    }
}
