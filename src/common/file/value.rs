//! A file's JSON in memory.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Number;

use crate::common::limits;
use crate::common::text::without_overrides;

/// Any JSON. `serde_json::Value` cannot stand here: it silently drops a key that is given twice,
/// and at three times this size it takes over 1 GB for some files within the size limit.
pub(super) enum Value {
    Null,
    Bool(bool),
    Number(Number),
    Text(String),
    List(Box<[Value]>),
    Object(Box<[(String, Value)]>),
    /// No file holds this. It stands for a key that was left out, to learn what that key takes.
    Missing,
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, on: bool) -> Result<Value, E> {
        Ok(Value::Bool(on))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Number::from_f64(number).map_or(Value::Null, Value::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(without_overrides(text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        gather(|| list.next_element()).map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let plain = |(key, value): (String, _)| (without_overrides(&key), value);
        gather(|| Ok(object.next_entry()?.map(plain))).map(Value::Object)
    }
}

fn gather<T, E: Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Box<[T]>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        if items.len() == limits::LIST_ITEMS {
            return Err(E::custom("too many items"));
        }
        items.push(item);
    }
    // Shrinking the list in place would leave a hole in memory after each of millions of short ones.
    Ok(items.drain(..).collect())
}
