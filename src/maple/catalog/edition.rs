use serde::Deserialize;

use crate::common::file::named::{self, Named};

/// Which figures this build has, and where they came from.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    /// It rises whenever a figure changes.
    #[serde(rename = "edition")]
    pub number: u32,
    /// The latest version of the game that the figures cover.
    pub game_version: String,
    /// The version that the first edition covered.
    #[serde(default)]
    pub first_game_version: String,
    /// The version that the skills were read from.
    pub skills_version: String,
    pub(crate) changes: Vec<Change>,
    /// What each skill's `source` stands for.
    #[serde(with = "named")]
    pub sources: Named<String>,
    /// Whom to credit when showing the figures.
    pub credits: Vec<Credit>,
    /// Whose game it is.
    pub notice: String,
}

/// What one edition changed. A changed range passive is listed under the skills and weapons that
/// use it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Change {
    pub edition: u32,
    /// The version of the game that the edition covered.
    pub game_version: String,
    /// What players are told. The lists below are only for links, and name what can change a verdict.
    pub notes: Vec<ChangeNote>,
    pub skills: Vec<u32>,
    pub monsters: Vec<u32>,
    /// Keys of weapon types and of box sets.
    pub weapons: Vec<String>,
}

/// One thing that an edition changed, with what it happened to.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ChangeNote {
    pub what: String,
    pub skills: Vec<u32>,
    pub monsters: Vec<u32>,
    pub maps: Vec<u32>,
    /// The names of weapons.
    pub items: Vec<String>,
}

/// One source of the figures or the rules.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Credit {
    /// Who it is.
    pub name: String,
    /// Where it is.
    pub url: String,
    /// What came from it.
    #[serde(rename = "for")]
    pub thanks_for: String,
}

impl Edition {
    /// The sentence that a skill's `source` stands for.
    pub fn source(&self, key: &str) -> Option<&str> {
        self.sources.iter().find(|(name, _)| name == key).map(|(_, text)| text.as_str())
    }
}
