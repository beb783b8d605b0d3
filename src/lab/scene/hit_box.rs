//! A hit box: one row of the Street Fighter IV table, and what action games add to it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::check::*;
use super::{ATTACK_LAYER, Flags, Volume, flags};
use crate::common::file::named::{self, Named};
use crate::common::file::{self, is, is_default, number};
use crate::common::limits::NOTE_CHARS;
use crate::common::{InputError, Result, check_length, check_range};
use crate::lab::geometry::Vector;
use crate::lab::limits;

/// The name that a box uses for the centre of the stage, in place of a bone's.
pub const STAGE: &str = "stage";
/// With a number in hex after it, the name of a body part that the table does not document. Such a
/// box follows the first bone.
pub const UNKNOWN_PART: &str = "part_";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Proximity,
    Normal,
    Grab,
    Projectile,
    Reflect,
}

impl Kind {
    pub fn can_hit(self) -> bool {
        !matches!(self, Self::Proximity | Self::Reflect)
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    #[default]
    Mid,
    Overhead,
    Low,
    Unblockable,
    AirOnly,
}

/// What makes a box a free projectile, which leaves its owner at its first frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    /// Thousandths a tick, with x the way that its owner faces.
    pub velocity: Vector,
    #[serde(default = "number::<{ limits::TICKS }>")]
    #[serde(skip_serializing_if = "is::<{ limits::TICKS }>")]
    pub ticks: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ex: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HitBox {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub start: i64,
    pub end: i64,
    /// Empty for the skeleton's first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bone: String,
    /// Empty for none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_bone: String,
    /// From the bone, whichever way that has turned.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "length")]
    pub x: i64,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "length")]
    pub y: i64,
    /// Used if it has no `shape`. 0 is the size of the bone's hurt box.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "length")]
    pub half_width: i64,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "length")]
    pub half_height: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Option<Volume>,
    #[serde(skip_serializing_if = "is_default")]
    pub flight: Option<Flight>,
    #[serde(skip_serializing_if = "is_default")]
    pub layer: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "is_default")]
    pub kind: Option<Kind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Level,
    /// Nothing if they are unknown, which runs as none.
    #[serde(with = "flags", default = "flags::none", skip_serializing_if = "flags::are_none")]
    pub flags: Option<Flags>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_row: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub priority: i64,
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub id: i64,
    #[serde(default = "number::<-1>", skip_serializing_if = "is::<-1>")]
    pub juggle: i64,
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub hits: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub potential: i64,
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub increment: i64,
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub increment_limit: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reflect: i64,
    /// Imported cells that the rest would not give back as they came, each as JSON text under its
    /// column's key.
    #[serde(with = "named", default, skip_serializing_if = "is_default")]
    pub kept: Named<String>,
}

impl Default for HitBox {
    fn default() -> Self {
        file::read(r#"{"start": 0, "end": 0}"#).expect("every other key has a default")
    }
}

impl HitBox {
    pub fn at(&self) -> Vector {
        Vector::new(self.x, self.y)
    }

    pub fn kind(&self) -> Kind {
        self.kind.unwrap_or(if self.flight.is_some() { Kind::Projectile } else { Kind::Normal })
    }

    pub fn layer(&self) -> &str {
        self.layer.as_deref().unwrap_or(ATTACK_LAYER)
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags.is_some_and(|flags| flags.0 & flag != 0)
    }

    /// For people, who count from 1.
    pub fn title(&self, index: usize) -> String {
        if self.name.is_empty() { format!("box {}", index + 1) } else { self.name.clone() }
    }

    pub(super) fn check(&mut self, layers: &[&str]) -> Result<()> {
        tidy_name("name", &mut self.name)?;
        tidy_name("bone", &mut self.bone)?;
        tidy_name("second_bone", &mut self.second_bone)?;
        check_position(self.at())?;
        check_units("half_width", self.half_width, SIZES)?;
        check_units("half_height", self.half_height, SIZES)?;
        let numbers = [
            ("start", self.start, FRAMES),
            ("end", self.end, FRAMES),
            ("attack_row", self.attack_row, ROWS),
            ("priority", self.priority, BYTES),
            ("id", self.id, BYTES),
            ("juggle", self.juggle, BYTES),
            ("hits", self.hits, BYTES),
            ("potential", self.potential, BYTES),
            ("increment", self.increment, BYTES),
            ("increment_limit", self.increment_limit, BYTES),
            ("effect", self.effect, BYTES),
            ("reflect", self.reflect, BYTES),
        ];
        for (key, value, range) in numbers {
            check_range(key, value, range)?;
        }
        self.shape.iter_mut().try_for_each(|shape| shape.check("shape"))?;
        if let Some(flight) = self.flight {
            check_pair("flight.velocity", flight.velocity, VELOCITIES)?;
            check_range("flight.ticks", flight.ticks, 1..=limits::TICKS)?;
            if self.kind() != Kind::Projectile {
                let problem =
                    "a box with a flight is a projectile; take the flight out to change its type";
                return Err(InputError::invalid("type", problem));
            }
        }
        self.kind = Some(self.kind()).filter(|&kind| kind != Kind::Normal);
        let layer = layers[look_up("layer", "layer", self.layer(), layers)?];
        self.layer = (layer != ATTACK_LAYER).then(|| layer.into());
        for (key, json) in &self.kept {
            let place = format!("kept.{key}");
            check_length(&place, json, NOTE_CHARS)?;
            let problem = "a kept cell is JSON inside the quotes, such as \"0.5\"";
            file::check_syntax(json).map_err(|_| InputError::invalid(place, problem))?;
        }
        Ok(())
    }
}
