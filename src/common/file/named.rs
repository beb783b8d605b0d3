//! `#[serde(with = "named")]`: an object whose keys are names, kept as a list in the file's order.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::common::text::{quoted, same_keyword};
use crate::common::{InputError, Result, check_length, check_limit, limits};

pub type Named<T> = Vec<(String, T)>;

pub const MOST_NAMES: usize = 200;

pub fn serialize<T: Serialize, S: Serializer>(all: &Named<T>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(all.iter().map(|(name, value)| (name, value)))
}

pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Named<T>, D::Error> {
    let mut all: Named<T> = pairs(input)?;
    for (name, _) in &mut all {
        *name = name.trim().into();
    }
    let names: Vec<_> = all.iter().map(|(name, _)| name.as_str()).collect();
    check_names(&names).map_err(|error| D::Error::custom(error.problem()))?;
    Ok(all)
}

pub fn check_names(names: &[&str]) -> Result<()> {
    check_limit("", names.len(), MOST_NAMES, "entries")?;
    for (index, name) in names.iter().enumerate() {
        check_length("", name, limits::NAME_CHARS)?;
        if names[..index].iter().any(|earlier| same_keyword(name, earlier)) {
            return Err(InputError::because(format!("{} is given twice; keep one", quoted(name))));
        }
    }
    Ok(())
}

/// Every member of an object, even if two have the same key.
pub(super) fn pairs<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Named<T>, D::Error> {
    struct Pairs<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Pairs<T> {
        type Value = Named<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object in { }")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Named<T>, A::Error> {
            std::iter::from_fn(|| object.next_entry().transpose()).collect()
        }
    }

    input.deserialize_map(Pairs(PhantomData))
}
