//! For `#[serde(deserialize_with)]`: a skill or a monster, by its id or by its name.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, Visitor};

use crate::common::text::{listed, quoted, same_keyword, whole_number};
use crate::maple::catalog::catalog;

struct IdOrName {
    noun: &'static str,
    /// The ids that a name could mean, leaving out any that would give the same answers.
    meanings: fn(&str) -> Vec<u32>,
}

impl Visitor<'_> for IdOrName {
    type Value = Option<u32>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a {}'s id, which is a whole number, or its name", self.noun)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_u64<E: Error>(self, id: u64) -> Result<Self::Value, E> {
        id.try_into().map(Some).map_err(|_| E::custom("no id is so large"))
    }

    fn visit_str<E: Error>(self, typed: &str) -> Result<Self::Value, E> {
        if let Some(id) = whole_number(typed).and_then(|id| id.try_into().ok()) {
            return Ok(Some(id));
        }
        let noun = self.noun;
        let name = quoted(typed);
        match &(self.meanings)(&typed.replace('’', "'"))[..] {
            [id] => Ok(Some(*id)),
            [] => Err(E::custom(format!(
                "no {noun} is named {name}. `hitlens list {noun}s` gives every name and id"
            ))),
            ids => Err(E::custom(format!(
                "several {noun}s are named {name}; give the id {}",
                listed(ids.iter().map(u32::to_string), "or")
            ))),
        }
    }
}

pub(super) fn skill<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
    let meanings = |name: &str| {
        let named = catalog().distinct_skills().filter(|skill| same_keyword(name, &skill.name));
        named.map(|skill| skill.id).collect()
    };
    input.deserialize_any(IdOrName { noun: "skill", meanings })
}

pub(super) fn monster<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
    let meanings = |name: &str| {
        let named = catalog().monsters().iter().filter(|kind| same_keyword(name, &kind.name));
        let mut named: Vec<_> = named.collect();
        named.dedup_by(|a, b| (&a.poses, a.undead) == (&b.poses, b.undead));
        named.iter().map(|kind| kind.id).collect()
    };
    input.deserialize_any(IdOrName { noun: "monster", meanings })
}
