//! The top of a lab file, and the one check that makes a [`Scene`] of it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::check::*;
use super::layers::{self, Layers, SCENERY_LAYER};
use super::{Comparison, Fighter, Move, Scene};
use crate::common::file::{Version, is_default, named};
use crate::common::limits::{NAME_CHARS, NOTE_CHARS};
use crate::common::{InputError, Result, check_each, check_length, check_range};
use crate::lab::geometry::{Solid, Vector};
use crate::lab::limits;

/// What a lab scene holds, which may not have been checked yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    pub(crate) version: Version,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ticks: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) friendly_fire: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) network: Network,
    #[serde(deserialize_with = "named::deserialize", serialize_with = "layers::serialize")]
    #[serde(skip_serializing_if = "layers::are_usual")]
    pub(crate) layers: Layers,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) attacks: Vec<Attack>,
    pub(crate) fighters: Vec<Fighter>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) walls: Vec<Wall>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) moves: Vec<Move>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) comparison: Option<Box<Comparison>>,
}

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
    pub hit_stun: i64,
    /// Ticks for which a defender who guards or blocks cannot act.
    #[serde(skip_serializing_if = "is_default")]
    pub block_stun: i64,
    /// Ticks for which both are frozen before that.
    #[serde(skip_serializing_if = "is_default")]
    pub hit_stop: i64,
}

impl Attack {
    fn check(&mut self) -> Result<()> {
        check_range("row", self.row, ROWS)?;
        check_range("damage", self.damage, AMOUNTS)?;
        check_range("knockback", self.knockback, VELOCITIES)?;
        check_range("poise", self.poise, AMOUNTS)?;
        check_range("hit_stun", self.hit_stun, 0..=limits::STUN)?;
        check_range("block_stun", self.block_stun, 0..=limits::STUN)?;
        check_range("hit_stop", self.hit_stop, 0..=limits::STUN)?;
        tidy_name("element", &mut self.element)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub from: Vector,
    pub to: Vector,
    #[serde(skip_serializing_if = "is_default")]
    pub layer: Option<String>,
}

impl Wall {
    /// Half its thickness. With none, a line could slip through the joint of two walls.
    const RADIUS: i64 = 20;

    pub fn ends(&self) -> [Vector; 2] {
        [self.from, self.to]
    }

    pub fn solid(&self) -> Solid {
        Solid::new(self.ends().into(), Self::RADIUS)
    }

    pub fn layer(&self) -> &str {
        self.layer.as_deref().unwrap_or(SCENERY_LAYER)
    }

    pub fn title(&self, index: usize) -> String {
        if self.name.is_empty() { format!("Wall {}", index + 1) } else { self.name.clone() }
    }

    fn check(&mut self, layers: &[&str]) -> Result<()> {
        tidy_name("name", &mut self.name)?;
        check_pair("from", self.from, LENGTHS)?;
        check_pair("to", self.to, LENGTHS)?;
        if self.from == self.to {
            return Err(InputError::because("it has no length; from and to must differ"));
        }
        let layer = layers[look_up("layer", "layer", self.layer(), layers)?];
        self.layer = (layer != SCENERY_LAYER).then(|| layer.into());
        Ok(())
    }
}

/// Who decides, in a game over a network.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Judge {
    Screen,
    #[default]
    Server,
    Rewound,
}

impl Judge {
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen => "The attacker's screen",
            Self::Server => "The server, now",
            Self::Rewound => "The server, rewound",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Network {
    /// Ticks by which the attacker's picture of a defender is older than the server's, when the
    /// attack gets there.
    pub latency: i64,
    /// The most ticks that the server will go back.
    #[serde(skip_serializing_if = "is_default")]
    pub rewind_limit: Option<i64>,
    pub judge: Judge,
}

impl Network {
    /// How many ticks old the defenders are, as the judge sees them.
    pub fn lag(self) -> i64 {
        match self.judge {
            Judge::Screen => self.latency,
            Judge::Server => 0,
            Judge::Rewound => self.latency.min(self.rewind_limit.unwrap_or(self.latency)),
        }
    }
}

impl Draft {
    /// Checks every value, spells names alike, and looks up what they refer to.
    pub(crate) fn checked(mut self) -> Result<Scene> {
        check_length("title", &self.title, NAME_CHARS)?;
        check_length("note", &self.note, NOTE_CHARS)?;
        check_if_given("ticks", self.ticks, 1..=limits::TICKS)?;
        check_range("network.latency", self.network.latency, 0..=limits::LATENCY)?;
        check_if_given("network.rewind_limit", self.network.rewind_limit, 0..=limits::LATENCY)?;
        check_each("attacks", &mut self.attacks, (limits::MOVES, "rows"), Attack::check)?;
        let rows: Vec<_> = self.attacks.iter().map(|attack| attack.row).collect();
        check_unique("attacks", "row", &rows)?;

        self.layers = layers::completed(&self.layers)?;
        let layers: Vec<&str> = self.layers.iter().map(|(name, _)| name.as_str()).collect();
        check_each("moves", &mut self.moves, (limits::MOVES, "moves"), |one| one.check(&layers))?;
        let moves: Vec<&str> = self.moves.iter().map(|action| action.name.as_str()).collect();
        check_unique("moves", "name", &moves)?;

        let limit = (limits::FIGHTERS, "fighters");
        check_each("fighters", &mut self.fighters, limit, |one| one.check(&moves, &layers))?;
        let names: Vec<&str> = self.fighters.iter().map(|fighter| fighter.name.as_str()).collect();
        check_unique("fighters", "name", &names)?;
        if names.is_empty() {
            let problem = r#"a lab scene needs at least one, such as [{"name": "Attacker"}]"#;
            return Err(InputError::invalid("fighters", problem));
        }
        for fighter in &self.fighters {
            for act in &fighter.acts {
                let checked = self.moves[act.action].check_bones(fighter);
                checked.map_err(|error| error.under(&format!("moves[{}]", act.action)))?;
            }
        }

        check_each("walls", &mut self.walls, (limits::WALLS, "walls"), |one| one.check(&layers))?;
        for (index, wall) in self.walls.iter().enumerate() {
            if names.contains(&wall.title(index).as_str()) {
                let problem = "a fighter has the same, and the log could not tell them apart";
                return Err(InputError::invalid(format!("walls[{index}].name"), problem));
            }
        }
        if let Some(comparison) = &mut self.comparison {
            comparison.check().map_err(|error| error.under("comparison"))?;
        }
        Ok(Scene(self))
    }
}
