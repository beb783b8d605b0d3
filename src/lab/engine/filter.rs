//! Why an overlap does not count, in the order that the reasons are tried.

use super::defend::bypass;
use super::touch::Touch;
use super::{LiveBox, PlacedFighter, Run};
use crate::common::Result;
use crate::common::text::same_keyword;
use crate::lab::Reason;
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::scene::{BodyBox, Fighter, Flags, Kind, Level, Stance, Status};

impl LiveBox {
    /// Which side of a fighter it comes from: -1 for the left, 1 for the right, and 0 for dead
    /// centre.
    pub(super) fn side_of(&self, placed: &PlacedFighter) -> i64 {
        self.feet_x.map_or(-self.sign, |x| (x - placed.seen.feet.x).signum())
    }

    /// Whether it comes from the defender's back.
    pub(super) fn is_behind(&self, fighter: &Fighter, placed: &PlacedFighter) -> bool {
        !fighter.prop && self.side_of(placed) * fighter.sign() < 0
    }

    /// Whether the attacker has also gone past, and now faces away.
    pub(super) fn is_crossup(&self, fighter: &Fighter, placed: &PlacedFighter) -> bool {
        self.shot.is_none() && self.is_behind(fighter, placed) && self.sign != fighter.sign()
    }
}

impl PlacedFighter {
    /// What has switched a box off, if anything has.
    pub(crate) fn switched_off(&self, fighter: &Fighter, body_box: BodyBox) -> Option<Status> {
        let is_feet = body_box.hurt_box(fighter).is_some_and(|hurt| hurt.feet);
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
        placed: &PlacedFighter,
        body_box: BodyBox,
    ) -> Option<Reason> {
        let hit_box = live.hit_box(self.scene);
        let fighter = &self.scene.fighters[index];
        let proof = match hit_box.kind() {
            Kind::Grab => Status::GrabInvincible,
            Kind::Projectile => Status::ProjectileInvincible,
            _ => Status::NormalInvincible,
        };
        let is_out = self.state.fighters[index].is_knocked_out(fighter, placed.seen.tick)
            && !hit_box.has(Flags::IGNORE_KO);
        let knocked_out = is_out.then_some(Status::KnockedOut);
        if hit_box.has(Flags::IGNORE_ANIM) {
            return knocked_out.map(Reason::Off);
        }
        let invincible = placed.seen.is(fighter, proof).then_some(proof);
        placed.switched_off(fighter, body_box).or(knocked_out).or(invincible).map(Reason::Off)
    }

    fn flag_refusal(
        &self,
        live: &LiveBox,
        fighter: &Fighter,
        placed: &PlacedFighter,
    ) -> Option<Reason> {
        let hit_box = live.hit_box(self.scene);
        let stance = placed.stance(fighter);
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
            .or((live.is_crossup(fighter, placed) && !hit_box.has(Flags::CAN_CROSSUP))
                .then_some(Reason::NoCrossup))
    }

    pub(super) fn filter(
        &mut self,
        live: &LiveBox,
        index: usize,
        placed: &PlacedFighter,
        touch: &Touch,
        solids: &[Solid],
    ) -> Result<Option<Reason>> {
        let scene = self.scene;
        let fighter = &self.scene.fighters[index];
        let refusal = (self
            .mask_refusal(live, fighter.layer())
            .or(self.team_refusal(live, fighter))
            .or(self.reflect_refusal(live)))
        .or(self.off_refusal(live, index, placed, touch.body_box))
        .or(self.flag_refusal(live, fighter, placed));
        if refusal.is_some() {
            return Ok(refusal);
        }
        let meter = &mut self.state.meter;
        if live.hit_box(scene).has(Flags::DONT_HIT_FRONT) && !fighter.dummy {
            let far_half =
                solids.iter().filter_map(|solid| solid.past(placed.seen.feet.x, live.sign));
            let far_half: Vec<_> = far_half.collect();
            meter.spend(solids.iter().map(|solid| 40 * solid.corners().len()).sum())?;
            if !meter.any_overlap(&live.coverage.covered, &far_half)? {
                return Ok(Some(Reason::Flag(Flags::DONT_HIT_FRONT)));
            }
        }
        if scene.moves[live.action].wall_check
            && let Some(wall) = self.wall_refusal(live, fighter, placed, touch)?
        {
            return Ok(Some(wall));
        }
        Ok(bypass(live, live.hit_box(scene), fighter, placed, touch).map(Reason::Bypassed))
    }

    fn wall_refusal(
        &mut self,
        live: &LiveBox,
        fighter: &Fighter,
        placed: &PlacedFighter,
        touch: &Touch,
    ) -> Result<Option<Reason>> {
        let wall = self.wall_between(live.origin, touch.centre)?;
        // A low wall must not hide an enclosing box while it leaves the head open.
        if wall.is_some() && touch.body_box.encloses(fighter) {
            for hurt in placed.hurt_boxes().filter_map(|(_, solids)| Bounds::around(solids)) {
                if self.wall_between(live.origin, hurt.centre())?.is_none() {
                    return Ok(None);
                }
            }
        }
        Ok(wall.map(|name| Reason::Wall { name }))
    }

    /// The name of the first wall that crosses a line.
    fn wall_between(&mut self, from: Vector, to: Vector) -> Result<Option<String>> {
        let line = [Solid::new(vec![from, to], 0)];
        for (number, wall) in self.scene.walls.iter().enumerate() {
            if self.state.meter.overlap(&line, &wall.solid())? {
                return Ok(Some(wall.title(number)));
            }
        }
        Ok(None)
    }

    pub(super) fn potential_refusal(&self, live: &LiveBox, index: usize) -> Option<Reason> {
        let hit_box = live.hit_box(self.scene);
        let count = self.state.fighters[index].juggle?;
        (hit_box.potential < count && !hit_box.has(Flags::IGNORE_ANIM))
            .then_some(Reason::Potential { potential: hit_box.potential, count })
    }
}
