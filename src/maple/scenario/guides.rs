//! The answers to "Why did I miss?" in `data/guides.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{AttackChoice, Scenario};
use crate::maple::catalog::catalog;
use crate::maple::geometry::Point;
use crate::maple::targeting::Method;

/// One way to miss, with a scene that shows it.
#[derive(Deserialize)]
pub struct Guide {
    /// The last part of its page's address, which never changes.
    pub key: String,
    pub title: String,
    /// More words for the search to find it by.
    pub words: String,
    concerns: Concern,
    pub why: String,
    pub fix: String,
    /// The monster that is missed until the fix is made, which a test holds it to.
    pub missed: usize,
    /// Where the fix puts the player.
    stand: Point,
    /// How high the fix has them jump from there.
    #[serde(default)]
    jump: u32,
    pub scenario: Scenario,
}

/// The attacks that can miss in a guide's way.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Concern {
    All,
    Shots,
    Terrain,
}

pub fn guides() -> &'static [Guide] {
    static ALL: LazyLock<Vec<Guide>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../data/guides.json")).expect("the data is tested")
    });
    &ALL
}

impl Guide {
    pub fn path(&self) -> String {
        format!("guides/{}/", self.key)
    }

    pub fn fixed(&self) -> Scenario {
        let mut scenario = self.scenario.clone();
        scenario.player.feet = self.stand;
        scenario.player.jump = self.jump;
        scenario
    }

    pub fn concerns(&self, attack: &AttackChoice) -> bool {
        let Ok(loadout) = attack.loadout(&catalog().figures) else { return false };
        match self.concerns {
            Concern::All => true,
            Concern::Shots => {
                loadout.skill.is_some_and(|skill| skill.shape.is_shot())
                    || matches!(loadout.attack().method, Method::BasicShot { .. })
            }
            Concern::Terrain => loadout.attack().checks_terrain,
        }
    }
}
