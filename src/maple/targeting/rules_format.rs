//! How files, addresses and links write the rules.

use std::fmt;
use std::str::FromStr;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use super::rules::{Rules, Switch};
use crate::common::{InputError, Keyword, choose};

const NAMED: [(&str, Rules); 2] = [("release", Rules::RELEASE), ("bands", Rules::BANDS)];

const _: () = assert!(Switch::VARIANTS.len() <= 8, "a link holds the switches in one byte");

impl Switch {
    /// Reads `shot=cone`, or `shot.cone` as an address has it. True is the second position.
    pub(crate) fn read_setting(text: &str) -> Result<(Self, bool), InputError> {
        let (name, position) = text.split_once(['=', '.']).unwrap_or((text, ""));
        let switch = Self::from_keyword(name)?;
        Ok((switch, choose(position, &switch.positions())? == 1))
    }

    /// `shot.cone`, as an address has it.
    pub(crate) fn setting(self, is_second: bool) -> String {
        format!("{}.{}", self.keyword(), self.position(is_second))
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl Rules {
    /// The word that files use, if these are one source's rules.
    pub(crate) fn name(self) -> Option<&'static str> {
        NAMED.into_iter().find(|&(_, rules)| rules == self).map(|(name, _)| name)
    }

    fn named(name: &str) -> Result<Self, InputError> {
        Ok(NAMED[choose(name, &NAMED.map(|(name, _)| name))?].1)
    }

    /// The byte that a link holds.
    pub(crate) fn to_byte(self) -> u8 {
        self.changed().map(Switch::bit).sum()
    }

    /// Reads a link's byte, unless it sets a switch that this release does not have.
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        let mut rules = Self::RELEASE;
        for &switch in Switch::VARIANTS {
            rules = rules.with(switch, byte & switch.bit() != 0);
        }
        (rules.to_byte() == byte).then_some(rules)
    }
}

/// As an address holds them: `bands`, or `shot.cone-too_close.swings`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        let settings: Vec<_> = self.changed().map(|switch| switch.setting(true)).collect();
        f.write_str(&settings.join("-"))
    }
}

/// Reads `bands`, `shot.cone-too_close.swings` or `shot=cone,too_close=swings`.
impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if !text.contains(['=', '.']) {
            return Self::named(text);
        }
        let mut rules = Self::RELEASE;
        for setting in text.split([',', '-']) {
            let (switch, is_second) = Switch::read_setting(setting)?;
            rules = rules.with(switch, is_second);
        }
        Ok(rules)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.name() {
            Some(name) => out.serialize_str(name),
            None => out.collect_map(self.changed().map(|one| (one.keyword(), one.position(true)))),
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(NameOrSwitches)
    }
}

struct NameOrSwitches;

impl<'de> Visitor<'de> for NameOrSwitches {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"release or bands, or switches such as {"too_close": "swings"}"#)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Rules, E> {
        Rules::named(name).map_err(|error| E::custom(error.problem()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Rules, A::Error> {
        let mut rules = Rules::RELEASE;
        let mut given = Vec::new();
        while let Some(key) = object.next_key::<String>()? {
            let switch =
                Switch::from_keyword(&key).map_err(|error| A::Error::custom(error.problem()))?;
            if given.contains(&switch) {
                return Err(A::Error::duplicate_field(switch.keyword()));
            }
            given.push(switch);
            rules = rules.with(switch, object.next_value_seed(PositionOf(switch))?);
        }
        Ok(rules)
    }
}

/// Reads one of a switch's positions. True is the second.
struct PositionOf(Switch);

impl<'de> DeserializeSeed<'de> for PositionOf {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<bool, D::Error> {
        let position = choose(&String::deserialize(input)?, &self.0.positions());
        Ok(position.map_err(|error| D::Error::custom(error.problem()))? == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_of_links_that_exist_keep_their_meaning() {
        let settings =
            "shot.cone cone.banded order.nearest extend.any check_from.chest too_close.swings";
        for (bit, setting) in settings.split(' ').enumerate() {
            assert_eq!(Rules::from_byte(1 << bit), Some(setting.parse().unwrap()));
        }
        assert_eq!(Rules::from_byte(0b1_1111), Some(Rules::BANDS));
        assert_eq!(Rules::from_byte(0b1000_0000), None);
        assert_eq!(Rules::default(), Rules::RELEASE);
    }
}
