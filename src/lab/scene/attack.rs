//! What a hit does to whoever takes it.

use serde::{Deserialize, Serialize};

use super::MaybeTicks;
use super::check::{AMOUNTS, ROWS, VELOCITIES, check_if_given, check_units, tidy_name};
use crate::common::file::is_default;
use crate::common::{Result, check_range};
use crate::lab::limits;

/// A row of the attack table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    pub row: i64,
    pub damage: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub knockback: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub poise: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub element: String,
    /// The defender is juggled from then on.
    #[serde(skip_serializing_if = "is_default")]
    pub launch: bool,
    /// Ticks for which a defender who flinches can neither act nor defend.
    #[serde(skip_serializing_if = "is_default")]
    pub hit_stun: MaybeTicks,
    /// Ticks for which a defender who guards or blocks cannot act.
    #[serde(skip_serializing_if = "is_default")]
    pub block_stun: MaybeTicks,
    /// Ticks for which both are frozen before that.
    #[serde(skip_serializing_if = "is_default")]
    pub hit_stop: i64,
}

impl Attack {
    pub fn has_stun(&self) -> bool {
        self.hit_stun != MaybeTicks::Unknown || self.block_stun != MaybeTicks::Unknown
    }

    pub(super) fn check(&mut self) -> Result<()> {
        check_range("row", self.row, ROWS)?;
        check_range("damage", self.damage, AMOUNTS)?;
        check_units("knockback", self.knockback, VELOCITIES)?;
        check_range("poise", self.poise, AMOUNTS)?;
        check_if_given("hit_stun", self.hit_stun.known(), 0..=limits::STUN)?;
        check_if_given("block_stun", self.block_stun.known(), 0..=limits::STUN)?;
        check_range("hit_stop", self.hit_stop, 0..=limits::STUN)?;
        tidy_name("element", &mut self.element)
    }
}
