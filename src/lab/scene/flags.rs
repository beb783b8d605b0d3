//! The HitFlags column.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::common::text::{quoted, same_keyword, whole_number};

/// Bits that have no name are kept, and have no effect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags(pub u32);

impl Flags {
    pub const UNBLOCKABLE: u32 = 0x4;
    pub const BREAK_ARMOR: u32 = 0x8;
    pub const BREAK_COUNTER: u32 = 0x10;
    pub const CAN_CROSSUP: u32 = 0x20;
    pub const DONT_HIT_STANDING: u32 = 0x40;
    pub const DONT_HIT_CROUCHING: u32 = 0x80;
    pub const DONT_HIT_AIR: u32 = 0x100;
    pub const DONT_HIT_FRONT: u32 = 0x200;
    pub const DONT_HIT_JUMP_START: u32 = 0x400;
    pub const DONT_HIT_IF_HAVE_WEAPON: u32 = 0x800;
    pub const DONT_HIT_IF_NO_WEAPON: u32 = 0x1000;
    pub const IGNORE_KO: u32 = 0x4000;
    pub const IGNORE_ANIM: u32 = 0x8000;
    /// Those whose meaning is known.
    pub const KNOWN: u32 = 0xDFFC;

    /// The name and meaning of each bit, from 0x4 up.
    const NAMES: [(&str, &str); 14] = [
        ("UNBLOCKABLE", "Passes guard and block boxes, and keeps its type"),
        ("BREAK_ARMOR", "Armor does not hold"),
        ("BREAK_COUNTER", "A counter stance does not catch it"),
        ("CAN_CROSSUP", "May land once the attacker is past the defender"),
        ("DONT_HIT_STANDING", "Misses a standing defender"),
        ("DONT_HIT_CROUCHING", "Misses a crouching defender"),
        ("DONT_HIT_AIR", "Misses an airborne defender"),
        ("DONT_HIT_FRONT", "Hits only the half past the centre line"),
        ("DONT_HIT_JUMP_START", "Misses during pre-jump frames"),
        ("DONT_HIT_IF_HAVE_WEAPON", "Off while the attacker is armed"),
        ("DONT_HIT_IF_NO_WEAPON", "Off while the attacker is unarmed"),
        ("GET_TARGET_SIDE", "Unknown: kept, with no effect"),
        ("IGNORE_KO", "Hits a defender who is knocked out"),
        ("IGNORE_ANIM", "Lands whatever the defender is doing"),
    ];

    /// Each bit that has a name, with the name and its meaning.
    pub fn named() -> impl Iterator<Item = (u32, &'static str, &'static str)> {
        Self::NAMES
            .into_iter()
            .enumerate()
            .map(|(index, (name, meaning))| (4 << index, name, meaning))
    }

    pub fn name(bit: u32) -> &'static str {
        Self::named().find(|(named, ..)| *named == bit).map_or("", |(_, name, _)| name)
    }

    pub fn meaning(bit: u32) -> &'static str {
        Self::named().find(|(named, ..)| *named == bit).map_or("", |(.., meaning)| meaning)
    }

    /// Reads `A|B`, `A, B`, `0x18`, `24` or `A|B=0x18`, where the number decides. Blank or
    /// `unknown` is nothing.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        if text.trim().is_empty() || same_keyword(text, "unknown") {
            return Ok(None);
        }
        let mut bits = 0;
        for word in text.rsplit('=').next().unwrap_or(text).split(['|', ',']).map(str::trim) {
            let number = match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
                Some(hex) => u32::from_str_radix(hex, 16).ok(),
                None => word.parse().ok().or(same_keyword(word, "none").then_some(0)),
            };
            let named =
                || Self::named().find(|(_, name, _)| same_keyword(word, name)).map(|(bit, ..)| bit);
            bits |= number.or_else(named).ok_or_else(|| {
                format!(
                    "{} is no flag; give names such as BREAK_ARMOR|CAN_CROSSUP, a number such \
                    as 0x28, or NONE",
                    quoted(word)
                )
            })?;
        }
        Ok(Some(Self(bits)))
    }

    /// The names, and then any other bits in hex.
    pub fn words(self) -> Vec<String> {
        let set = Self::named().filter(|(bit, ..)| self.0 & bit != 0);
        let mut words: Vec<String> = set.map(|(_, name, _)| name.into()).collect();
        let unnamed = self.0 & !0xFFFC;
        words.extend((unnamed != 0).then(|| format!("{unnamed:#x}")));
        words.extend((self.0 == 0).then(|| "NONE".into()));
        words
    }
}

pub(super) fn none() -> Option<Flags> {
    Some(Flags(0))
}

pub(super) fn are_none(flags: &Option<Flags>) -> bool {
    *flags == none()
}

pub(super) fn serialize<S: Serializer>(flags: &Option<Flags>, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&flags.map_or("unknown".into(), |flags| flags.words().join("|")))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Flags>, D::Error> {
    let typed = String::deserialize(input)?;
    let typed = whole_number(&typed).map_or(typed, |bits| bits.to_string());
    Flags::parse(&typed).map_err(D::Error::custom)
}
