//! The answers to "Why did I miss?" in `data/guides.json`.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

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
    /// The answers to the three questions that lead to it.
    pub clues: Vec<Clue>,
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

/// Something that a player remembers of a miss, from the most telling to the least. Their keywords
/// go in addresses, and are permanent.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Clue {
    Wall,
    Slope,
    Above,
    Below,
    Flying,
    Close,
    Crowd,
    Ahead,
    Clear,
    Alone,
}

impl Clue {
    /// The three questions, each with its parameter in an address and its answers.
    pub const QUESTIONS: [(&str, &str, &[Self]); 3] = [
        (
            "Where was it?",
            "where",
            &[Self::Close, Self::Ahead, Self::Above, Self::Below, Self::Flying],
        ),
        ("What was between you?", "between", &[Self::Clear, Self::Wall, Self::Slope]),
        ("Were other monsters near?", "others", &[Self::Alone, Self::Crowd]),
    ];

    pub fn answer(self) -> &'static str {
        match self {
            Self::Close => "Right next to me",
            Self::Ahead => "Farther ahead",
            Self::Above => "On a ledge above",
            Self::Below => "Below me",
            Self::Flying => "Flying, or very short",
            Self::Clear => "Nothing",
            Self::Wall => "A wall",
            Self::Slope => "A slope",
            Self::Alone => "No",
            Self::Crowd => "Yes",
        }
    }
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
