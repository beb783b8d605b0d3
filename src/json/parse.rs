use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Json;
use crate::{InputError, limits};

pub(crate) fn parse(text: &str) -> Result<Json<'_>, InputError> {
    parse_without(text, &[])
}

/// Parses JSON, passing over the members named in `skipped` without keeping them.
pub(crate) fn parse_without<'a>(text: &'a str, skipped: &[&str]) -> Result<Json<'a>, InputError> {
    if text.trim().is_empty() {
        return Err(InputError::Unreadable("the file is empty".into()));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let parsed = Builder { depth: 0, skipped }.deserialize(&mut reader).and_then(|json| reader.end().map(|()| json));
    parsed.map_err(|error| {
        if error.is_data() {
            InputError::PastLimit { place: format!("line {}", error.line()), limit: limits::DEPTH, unit: "levels of nesting" }
        } else if error.is_eof() {
            InputError::Unreadable(format!(
                "the file is cut off at line {}, column {}. Get the whole file, or close its brackets",
                error.line(),
                error.column()
            ))
        } else {
            InputError::Unreadable(format!(
                "this is not valid JSON: {error}. Check the commas, brackets and straight double quotes there"
            ))
        }
    })
}

#[derive(Clone, Copy)]
struct Builder<'s> {
    depth: usize,
    skipped: &'s [&'s str],
}

impl Builder<'_> {
    fn deeper<E: Error>(self) -> Result<Self, E> {
        if self.depth == limits::DEPTH { Err(E::custom("too deep")) } else { Ok(Self { depth: self.depth + 1, ..self }) }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Json<'de>;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Json<'de>, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json<'de>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json<'de>, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json<'de>, E> {
        Ok(Json::Int(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json<'de>, E> {
        Ok(value.try_into().map_or(Json::OtherNumber, Json::Int))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json<'de>, E> {
        Ok(if value.fract() == 0.0 && value.abs() < 1e15 { Json::Int(value as i64) } else { Json::OtherNumber })
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Json<'de>, E> {
        Ok(Json::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'de>, E> {
        Ok(Json::Text(Cow::Owned(text.into())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json<'de>, A::Error> {
        let inner = self.deeper()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json<'de>, A::Error> {
        let inner = self.deeper()?;
        let mut members = Vec::new();
        while let Some(Json::Text(key)) = object.next_key_seed(inner)? {
            if self.skipped.contains(&key.as_ref()) {
                object.next_value::<IgnoredAny>()?;
            } else {
                members.push((key, object.next_value_seed(inner)?));
            }
        }
        // An export is a great many small objects, and their spare room adds up.
        members.shrink_to_fit();
        Ok(Json::Object(members))
    }
}
