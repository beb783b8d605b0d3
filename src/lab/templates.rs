//! The moves and weapons in `data/lab/templates.json`, which a new move starts from. They are
//! invented, and from no game.

use std::sync::LazyLock;

use serde::Deserialize;

use super::scene::{Attack, Draft, Measure, Move, Phase};
use crate::common::{Result, file};

#[derive(Deserialize)]
pub struct Templates {
    /// Two fighters and no move.
    pub scene: Draft,
    pub moves: Vec<Template>,
    pub weapons: Vec<Weapon>,
}

#[derive(Debug, Deserialize)]
pub struct Template {
    /// Nothing for a move that strikes nobody.
    pub attack: Option<Attack>,
    #[serde(rename = "move")]
    pub action: Move,
}

#[derive(Debug, Deserialize)]
pub struct Weapon {
    pub name: String,
    /// Of its blade.
    length: i64,
    /// Frames that it adds to a move's startup and to its recovery.
    startup: i64,
    recovery: i64,
}

impl Templates {
    /// The one whose timings the moves are written for.
    pub fn usual_weapon(&self) -> &Weapon {
        self.weapons.iter().find(|weapon| weapon.startup == 0).unwrap_or(&self.weapons[0])
    }
}

impl Template {
    pub fn takes_weapon(&self) -> bool {
        self.action.boxes.iter().any(|own| own.blade_tip().is_some())
    }

    /// A move that takes no weapon is as it is with any.
    pub fn with(&self, weapon: &Weapon) -> Result<Move> {
        let mut action = self.action.clone();
        if self.takes_weapon() {
            action.name = format!("{} {}", weapon.name, action.name.to_ascii_lowercase());
            action.boxes.iter_mut().for_each(|own| own.set_measure(Measure::Length, weapon.length));
            for (phase, more) in
                [(Phase::Startup, weapon.startup), (Phase::Recovery, weapon.recovery)]
            {
                action.retime(phase, action.phase_length(phase).unwrap_or(0) + more)?;
            }
        }
        Ok(action)
    }
}

pub fn templates() -> &'static Templates {
    static TEMPLATES: LazyLock<Templates> = LazyLock::new(|| {
        file::read(include_str!("../../data/lab/templates.json")).expect("every template is tested")
    });
    &TEMPLATES
}
