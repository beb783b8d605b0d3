//! The six points on which the sources disagree, and the ways of settling all of them.

use std::fmt;
use std::str::FromStr;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

use crate::common::{InputError, Keyword, choose};

/// One point on which the sources disagree. It has two positions, and the first is the default.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Switch {
    /// A basic shot searches a `line` or a `cone`.
    Shot,
    /// A skill's cone is `smooth` or `banded`.
    Cone,
    /// Swings, basic attacks and spells with a box take monsters by `arrival` or `nearest` first.
    Order,
    /// A swing extends after meeting exactly `one` monster, or `any` number.
    Extend,
    /// The check line starts at the `feet` or the `chest`.
    CheckFrom,
    /// With a monster at arm's length, a shooting skill still `casts`, or the weapon `swings`.
    TooClose,
}

impl Switch {
    /// The words that files use for its first and its second position.
    pub fn positions(self) -> [&'static str; 2] {
        match self {
            Self::Shot => ["line", "cone"],
            Self::Cone => ["smooth", "banded"],
            Self::Order => ["arrival", "nearest"],
            Self::Extend => ["one", "any"],
            Self::CheckFrom => ["feet", "chest"],
            Self::TooClose => ["casts", "swings"],
        }
    }

    pub(crate) fn position(self, is_second: bool) -> &'static str {
        self.positions()[usize::from(is_second)]
    }

    /// Reads `shot=cone`, or `shot.cone` as an address has it. True is the second position.
    pub(crate) fn read_setting(text: &str) -> Result<(Self, bool), InputError> {
        let (name, position) = text.split_once(['=', '.']).unwrap_or((text, ""));
        let switch = Self::from_keyword(name)?;
        Ok((switch, choose(position, &switch.positions())? == 1))
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The position of every [`Switch`].
///
/// ```
/// use hitlens::{Reading, Switch};
///
/// let mine = Reading::Release.with(Switch::TooClose, true);
/// assert_eq!("too_close=swings".parse(), Ok(mine));
/// assert_eq!(mine.with(Switch::TooClose, false), Reading::Release);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// What OSMS Data Explorer published from the release client: every first position.
    #[default]
    Release,
    /// What MeowDB described, with details from older clients: every second position but that of
    /// [`Switch::TooClose`].
    Bands,
    /// Any other combination. [`Reading::with`] makes one.
    #[non_exhaustive]
    Mixed(u8),
}

const BANDS: u8 = 0b01_1111;
const NAMES: [&str; 2] = ["release", "bands"];

impl Reading {
    /// The word that files use, or `mixed`, which a file spells out switch by switch.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Release => NAMES[0],
            Self::Bands => NAMES[1],
            Self::Mixed(_) => "mixed",
        }
    }

    /// Whether a switch is in its second position.
    pub fn has(self, switch: Switch) -> bool {
        self.bits() & switch.bit() != 0
    }

    /// The same, with one switch in its second position or in its first.
    #[must_use]
    pub fn with(self, switch: Switch, is_second: bool) -> Self {
        let bit = if is_second { switch.bit() } else { 0 };
        Self::from_bits(self.bits() & !switch.bit() | bit)
    }

    pub(crate) fn flipped(self, switch: Switch) -> Self {
        self.with(switch, !self.has(switch))
    }

    /// The published account that this one is held against.
    pub(crate) fn other(self) -> Self {
        if self == Self::Release { Self::Bands } else { Self::Release }
    }

    /// One for each switch, in their order. Links hold these.
    pub(crate) fn bits(self) -> u8 {
        match self {
            Self::Release => 0,
            Self::Bands => BANDS,
            Self::Mixed(bits) => bits,
        }
    }

    pub(crate) fn from_bits(bits: u8) -> Self {
        match bits {
            0 => Self::Release,
            BANDS => Self::Bands,
            _ => Self::Mixed(bits),
        }
    }

    /// Each switch that is in its second position, and the word for that.
    pub(crate) fn changes(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let changed = Switch::VARIANTS.iter().filter(move |&&switch| self.has(switch));
        changed.map(|switch| (switch.keyword(), switch.position(true)))
    }

    fn named(name: &str) -> Result<Self, InputError> {
        Ok([Self::Release, Self::Bands][choose(name, &NAMES)?])
    }
}

/// As an address holds it: `bands`, or `shot.cone-too_close.swings`.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Mixed(_) = self else { return f.write_str(self.keyword()) };
        let settings = self.changes().map(|(switch, position)| format!("{switch}.{position}"));
        f.write_str(&settings.collect::<Vec<_>>().join("-"))
    }
}

/// Reads the same, and also `shot=cone,too_close=swings`.
impl FromStr for Reading {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if !text.contains(['=', '.']) {
            return Self::named(text);
        }
        text.split([',', '-']).try_fold(Self::Release, |reading, setting| {
            Switch::read_setting(setting).map(|(switch, is_second)| reading.with(switch, is_second))
        })
    }
}

impl Serialize for Reading {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Mixed(_) => out.collect_map(self.changes()),
            _ => out.serialize_str(self.keyword()),
        }
    }
}

impl<'de> Deserialize<'de> for Reading {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(NameOrSwitches)
    }
}

struct NameOrSwitches;

impl<'de> Visitor<'de> for NameOrSwitches {
    type Value = Reading;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"release or bands, or switches such as {"too_close": "swings"}"#)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Reading, E> {
        Reading::named(name).map_err(|error| E::custom(error.problem()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Reading, A::Error> {
        let (mut reading, mut given) = (Reading::Release, Vec::new());
        while let Some(key) = object.next_key::<String>()? {
            let switch =
                Switch::from_keyword(&key).map_err(|error| A::Error::custom(error.problem()))?;
            if given.contains(&switch) {
                return Err(A::Error::duplicate_field(switch.keyword()));
            }
            given.push(switch);
            reading = reading.with(switch, object.next_value_seed(switch)?);
        }
        Ok(reading)
    }
}

/// Reads one of this switch's positions. True is the second.
impl<'de> DeserializeSeed<'de> for Switch {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<bool, D::Error> {
        let position = choose(&String::deserialize(input)?, &self.positions());
        Ok(position.map_err(|error| D::Error::custom(error.problem()))? == 1)
    }
}
