//! The outermost level of a piece of JSON, with whatever is inside it left as it was written.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// Taking every kind of value means that serde_json never has to describe a wrong one. Its code for
/// that prints fractions, which would add some kilobytes to every page.
pub(super) enum Outline<'a> {
    Object(Vec<(String, &'a RawValue)>),
    List(Vec<&'a RawValue>),
    Text(String),
    Fraction(f64),
    Other,
}

impl<'a> Outline<'a> {
    pub(super) fn of(json: &'a str) -> Self {
        let mut input = serde_json::Deserializer::from_str(json);
        let outline = input.deserialize_any(AnyValue).ok().filter(|_| input.end().is_ok());
        outline.unwrap_or(Self::Other)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Outline<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let members = std::iter::from_fn(|| object.next_entry().transpose());
        members.collect::<Result<_, _>>().map(Outline::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Outline::List)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Outline::Text(text.into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        Ok(Outline::Fraction(number))
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<Self::Value, E> {
        Ok(Outline::Other)
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<Self::Value, E> {
        Ok(Outline::Other)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Self::Value, E> {
        Ok(Outline::Other)
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(Outline::Other)
    }
}
