//! Enums that files, addresses and forms name by a word.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::text::{listed, quoted, same_keyword};
use super::{InputError, Result};

/// Any enum that derives strum's list of variants and their names.
pub trait Keyword: Copy + PartialEq + VariantArray + Into<&'static str> + Send + Sync {
    /// The word that files, addresses and JSON output use.
    fn keyword(self) -> &'static str {
        self.into()
    }

    fn from_keyword(typed: &str) -> Result<Self> {
        let words: Vec<_> = Self::VARIANTS.iter().map(|variant| variant.keyword()).collect();
        Ok(Self::VARIANTS[choose(typed, &words)?])
    }
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str> + Send + Sync> Keyword for T {}

/// Finds a typed word among `words`, whatever its letter case and stray spaces.
pub fn choose(typed: &str, words: &[&str]) -> Result<usize> {
    let problem = || format!("expected {}, but found {}", listed(words, "or"), quoted(typed));
    let index = words.iter().position(|word| same_keyword(typed, word));
    index.ok_or_else(|| InputError::because(problem()))
}

/// The way that someone looks.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Facing {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    #[default]
    Right,
}

impl Facing {
    /// The other way.
    pub fn turned(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// What an attack did to one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// It shares no area with the attack's shape.
    Outside,
    /// It is inside, but of a kind that the attack ignores. It takes no slot.
    Immune,
    /// It is a candidate, but the slots ran out before its turn.
    Cut,
    /// It took a slot, and something stood in the way.
    Blocked,
    /// It is hit.
    Hit,
}
