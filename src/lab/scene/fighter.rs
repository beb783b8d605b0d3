//! A fighter or a prop: where it is, what it does, and when it can be hurt.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::check::*;
use super::{BODY_LAYER, Body, Bone, HurtBox, PROP_LAYER, Span, Status, Volume, When, stand_in};
use crate::common::file::is_default;
use crate::common::file::named::{self, Named};
use crate::common::text::whole_number;
use crate::common::{Facing, Keyword, Result, check_each, check_range};
use crate::lab::geometry::Vector;
use crate::lab::limits;

/// How a fighter holds itself.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stance {
    #[default]
    Standing,
    Crouching,
    JumpStart,
    Airborne,
}

/// How far a fighter is from its starting place at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waypoint {
    pub tick: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    x: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    y: i64,
}

impl Waypoint {
    pub fn at(self) -> Vector {
        Vector::new(self.x, self.y)
    }
}

/// Starting a move, which ends any move before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedAct {
    #[serde(default)]
    pub tick: i64,
    #[serde(rename = "move")]
    pub name: String,
}

/// Starting a move, as the engine has it: with the move's index in place of its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Act {
    /// When the file has it start.
    pub planned: i64,
    /// When it counts as having started, which a stun or a hit stop makes later.
    pub tick: i64,
    pub action: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fighter {
    pub name: String,
    #[serde(deserialize_with = "length")]
    pub x: i64,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "length")]
    pub y: i64,
    pub facing: Facing,
    /// Empty for none.
    #[serde(skip_serializing_if = "is_default")]
    pub team: String,
    /// In place of the usual one for a fighter or a prop.
    #[serde(skip_serializing_if = "is_default")]
    pub layer: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub armed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub prop: bool,
    /// Every box reaches it, wherever the box is.
    #[serde(skip_serializing_if = "is_default")]
    pub dummy: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stance: Stance,
    /// Its count, if it starts the scene juggled.
    #[serde(skip_serializing_if = "is_default")]
    pub juggle: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub poise: i64,
    /// The percent of damage that it takes from each element.
    #[serde(with = "named", skip_serializing_if = "is_default")]
    pub elements: Named<i64>,

    #[serde(skip_serializing_if = "is_default")]
    pub guard: When,
    #[serde(skip_serializing_if = "is_default")]
    pub dodge: When,
    #[serde(skip_serializing_if = "is_default")]
    pub dodge_but_feet: When,
    #[serde(skip_serializing_if = "is_default")]
    pub parry: When,
    #[serde(skip_serializing_if = "is_default")]
    pub block: When,
    #[serde(skip_serializing_if = "is_default")]
    pub armor: When,
    #[serde(skip_serializing_if = "is_default")]
    pub counter: When,
    #[serde(skip_serializing_if = "is_default")]
    pub walk_back: When,
    #[serde(skip_serializing_if = "is_default")]
    pub spawn_protection: When,
    #[serde(skip_serializing_if = "is_default")]
    pub cutscene: When,
    #[serde(skip_serializing_if = "is_default")]
    pub knocked_out: When,
    #[serde(skip_serializing_if = "is_default")]
    pub normal_invincible: When,
    #[serde(skip_serializing_if = "is_default")]
    pub grab_invincible: When,
    #[serde(skip_serializing_if = "is_default")]
    pub projectile_invincible: When,

    #[serde(skip_serializing_if = "is_default")]
    pub path: Vec<Waypoint>,
    #[serde(rename = "acts", skip_serializing_if = "is_default")]
    pub named_acts: Vec<NamedAct>,

    // These four say how its body differs from the stand-in's.
    #[serde(skip_serializing_if = "is_default")]
    pub bones: Option<Vec<Bone>>,
    #[serde(skip_serializing_if = "is_default")]
    pub hurt: Option<Vec<HurtBox>>,
    #[serde(skip_serializing_if = "is_default")]
    pub block_box: Option<Volume>,
    #[serde(skip_serializing_if = "is_default")]
    pub parry_box: Option<Volume>,

    // The check works these two out for the engine.
    #[serde(skip)]
    pub acts: Vec<Act>,
    #[serde(skip)]
    pub body: Arc<Body>,
}

impl Fighter {
    /// Standing on the floor, in the stand-in body.
    pub fn new(name: &str, x: i64, facing: Facing) -> Self {
        Self { name: name.into(), x, facing, ..Self::default() }
    }

    pub fn at(&self) -> Vector {
        Vector::new(self.x, self.y)
    }

    pub fn sign(&self) -> i64 {
        self.facing.sign().into()
    }

    /// Adds an act in its order, in place of any other on the same tick.
    pub fn plan(&mut self, act: NamedAct) {
        self.named_acts.retain(|other| other.tick != act.tick);
        let place = self.named_acts.partition_point(|other| other.tick < act.tick);
        self.named_acts.insert(place, act);
    }

    /// Gives it a move in place of its first, if it has one.
    pub fn open_with(&mut self, name: String) {
        match self.named_acts.first_mut() {
            Some(act) => act.name = name,
            None => self.named_acts.push(NamedAct { tick: 0, name }),
        }
    }

    /// Its hurt boxes, as a list of its own to change.
    pub fn hurt_mut(&mut self) -> &mut Vec<HurtBox> {
        self.hurt.get_or_insert_with(|| self.body.hurt.clone())
    }

    /// Takes away every status, such as a guard or spawn protection.
    pub fn clear_statuses(&mut self) {
        Status::VARIANTS.iter().for_each(|&status| *self.span_mut(status) = None);
    }

    pub fn layer(&self) -> &str {
        self.layer.as_deref().unwrap_or(self.usual_layer())
    }

    fn usual_layer(&self) -> &'static str {
        if self.prop { PROP_LAYER } else { BODY_LAYER }
    }

    pub fn is(&self, status: Status, tick: i64) -> bool {
        self.span(status).is_some_and(|span| span.contains(tick))
    }

    pub fn span(&self, status: Status) -> Option<Span> {
        match status {
            Status::Guard => self.guard.0,
            Status::Dodge => self.dodge.0,
            Status::DodgeButFeet => self.dodge_but_feet.0,
            Status::Parry => self.parry.0,
            Status::Block => self.block.0,
            Status::Armor => self.armor.0,
            Status::Counter => self.counter.0,
            Status::WalkBack => self.walk_back.0,
            Status::SpawnProtection => self.spawn_protection.0,
            Status::Cutscene => self.cutscene.0,
            Status::KnockedOut => self.knocked_out.0,
            Status::NormalInvincible => self.normal_invincible.0,
            Status::GrabInvincible => self.grab_invincible.0,
            Status::ProjectileInvincible => self.projectile_invincible.0,
        }
    }

    pub fn span_mut(&mut self, status: Status) -> &mut Option<Span> {
        match status {
            Status::Guard => &mut self.guard.0,
            Status::Dodge => &mut self.dodge.0,
            Status::DodgeButFeet => &mut self.dodge_but_feet.0,
            Status::Parry => &mut self.parry.0,
            Status::Block => &mut self.block.0,
            Status::Armor => &mut self.armor.0,
            Status::Counter => &mut self.counter.0,
            Status::WalkBack => &mut self.walk_back.0,
            Status::SpawnProtection => &mut self.spawn_protection.0,
            Status::Cutscene => &mut self.cutscene.0,
            Status::KnockedOut => &mut self.knocked_out.0,
            Status::NormalInvincible => &mut self.normal_invincible.0,
            Status::GrabInvincible => &mut self.grab_invincible.0,
            Status::ProjectileInvincible => &mut self.projectile_invincible.0,
        }
    }

    pub(super) fn check(&mut self, moves: &[&str], layers: &[&str]) -> Result<()> {
        tidy_required_name("name", &mut self.name)?;
        check_position(self.at())?;
        tidy_name("team", &mut self.team)?;
        if let Some(number) = whole_number(&self.team) {
            self.team = number.to_string();
        }
        let layer = layers[look_up("layer", "layer", self.layer(), layers)?];
        self.layer = (layer != self.usual_layer()).then(|| layer.into());
        check_if_given("juggle", self.juggle, 0..=127)?;
        check_if_given("health", self.health, 1..=*AMOUNTS.end())?;
        check_range("poise", self.poise, AMOUNTS)?;
        for (name, percent) in &self.elements {
            check_range(&format!("elements.{name}"), *percent, PERCENTS)?;
        }
        for &status in Status::VARIANTS {
            self.span(status).map_or(Ok(()), |span| span.check(status.keyword()))?;
        }
        let ticks = check_each("path", &self.path, (limits::KEYS, "points"), |point| {
            check_range("tick", point.tick, TICKS)?;
            check_position(point.at()).map(|()| point.tick)
        })?;
        check_rising("path", "tick", &ticks)?;
        self.acts = check_each("acts", &mut self.named_acts, (limits::PARTS, "acts"), |act| {
            check_range("tick", act.tick, TICKS)?;
            tidy_required_name("move", &mut act.name)?;
            let action = resolve("move", "move", &mut act.name, moves)?;
            Ok(Act { planned: act.tick, tick: act.tick, action })
        })?;
        check_rising("acts", "tick", &self.acts.iter().map(|act| act.tick).collect::<Vec<_>>())?;
        self.check_body()
    }

    /// What a fighter leaves out comes from the stand-in, unless it is a prop or has its own bones.
    fn check_body(&mut self) -> Result<()> {
        let none = Body::default();
        let usual = if self.prop { &none } else { stand_in() };
        let base = if self.bones.is_some() { &none } else { usual };
        let body = Body {
            bones: self.bones.take().unwrap_or_else(|| base.bones.clone()),
            hurt: self.hurt.take().unwrap_or_else(|| base.hurt.clone()),
            block_box: self.block_box.take(),
            parry_box: self.parry_box.take(),
        };
        let body = body.checked()?;
        self.bones = (body.bones != usual.bones).then(|| body.bones.clone());
        let base = if self.bones.is_some() { &none } else { usual };
        self.hurt = (body.hurt != base.hurt).then(|| body.hurt.clone());
        self.block_box.clone_from(&body.block_box);
        self.parry_box.clone_from(&body.parry_box);
        self.body = Arc::new(body);
        Ok(())
    }
}
