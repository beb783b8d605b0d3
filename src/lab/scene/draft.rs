//! The top of a lab file, and the check of all that it holds.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::check::*;
use super::layers::{self, Layers};
use super::{Attack, Fighter, Move, Network, Reaction, Wall};
use crate::common::file::{Version, is_default, named};
use crate::common::limits::{NAME_CHARS, NOTE_CHARS};
use crate::common::{InputError, Result, check_each, check_length, check_range};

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
    #[serde(rename = "reaction_ms", skip_serializing_if = "is_default")]
    pub(crate) reaction: Reaction,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Before,
    After,
}

/// The other version of a scene that has two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    /// Which of the two the scene that holds this is.
    pub shown: Side,
    /// What each is called, if anything.
    #[serde(default, skip_serializing_if = "is_default")]
    pub before: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: String,
    pub other: Draft,
}

impl Draft {
    /// Checks every value, spells names alike, and looks up what they refer to.
    pub(super) fn check(&mut self) -> Result<()> {
        check_length("title", &self.title, NAME_CHARS)?;
        check_length("note", &self.note, NOTE_CHARS)?;
        check_if_given("ticks", self.ticks, 1..=limits::TICKS)?;
        check_range("network.latency", self.network.latency, 0..=limits::LATENCY)?;
        check_if_given("network.rewind_limit", self.network.rewind_limit, 0..=limits::LATENCY)?;
        check_range("reaction_ms", self.reaction.ms, 0..=limits::REACTION)?;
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
        Ok(())
    }
}
