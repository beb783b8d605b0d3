//! Fills a type from a [`Value`], and accepts the forms that people type.
//!
//! The type leads, because only it knows whether `"200"` is a number or a title. So there is no
//! list of keys here, and a new field is forgiven like any other.

use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, Expected, IntoDeserializer, Unexpected, Visitor};

use super::value::Value;
use crate::common::choose;
use crate::common::text::{listed, quoted, same_keyword, thousands, whole_number};

#[derive(Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error("{0}")]
    Wrong(String),
    #[error("it needs {0}")]
    MissingKey(&'static str),
    #[error("given twice; keep one")]
    RepeatedKey(&'static str),
}

impl Error for Mistake {
    fn custom<T: Display>(problem: T) -> Self {
        Self::Wrong(problem.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::MissingKey(key)
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::RepeatedKey(key)
    }

    fn unknown_field(_: &str, keys: &'static [&'static str]) -> Self {
        Self::Wrong(format!("unknown key; the keys here are {}", listed(keys, "and")))
    }

    fn invalid_type(_: Unexpected, right: &dyn Expected) -> Self {
        Self::Wrong(format!("expected {right}"))
    }

    fn invalid_value(found: Unexpected, right: &dyn Expected) -> Self {
        Self::invalid_type(found, right)
    }
}

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, Mistake>;

impl Value {
    /// Reads `200`, `200.0` and `"200"` alike.
    pub(super) fn whole_number(&self) -> Option<i64> {
        match self {
            Self::Text(text) => whole_number(text),
            Self::Number(number) => number.as_i64().or_else(|| {
                let number = number.as_f64()?;
                (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
            }),
            _ => None,
        }
    }

    fn integer<T: TryFrom<i64>>(&self, right: &str) -> Result<T, Mistake> {
        let number = self.whole_number().ok_or_else(|| self.is_not(&"a whole number"))?;
        T::try_from(number).map_err(|_| self.is_not(&right))
    }

    fn is_not(&self, right: &dyn Expected) -> Mistake {
        let found = match self {
            Self::Null | Self::Missing => return Mistake::Wrong(format!("missing; give {right}")),
            Self::Bool(on) => on.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => quoted(text),
            Self::List(items) => format!("a list of {}", thousands(items.len())),
            Self::Object(_) => "an object".into(),
        };
        Mistake::Wrong(format!("expected {right}, but found {found}"))
    }
}

impl<'de> IntoDeserializer<'de, Mistake> for &'de Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries(members: &[(String, Value)]) -> impl Iterator<Item = (&str, &Value)> {
    members.iter().map(|(key, value)| (key.as_str(), value))
}

impl<'de> Deserializer<'de> for &'de Value {
    type Error = Mistake;

    serde::forward_to_deserialize_any! {
        i8 i16 i128 u8 u16 u128 f32 char bytes byte_buf unit unit_struct identifier
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Value::Object(_) => self.deserialize_struct("", &[], visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Bool(on) => visitor.visit_bool(*on),
            Value::Text(text) => visitor.visit_str(text),
            Value::Null | Value::Missing | Value::Number(_) => {
                let mistake = self.is_not(&visitor);
                let number = self.whole_number().and_then(|number| number.try_into().ok());
                number.and_then(|number| visitor.visit_u64::<Mistake>(number).ok()).ok_or(mistake)
            }
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Value::Bool(on) => visitor.visit_bool(*on),
            Value::Text(word) if same_keyword(word, "true") => visitor.visit_bool(true),
            Value::Text(word) if same_keyword(word, "false") => visitor.visit_bool(false),
            _ => Err(self.is_not(&"true or false")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        let number = if let Value::Number(number) = self { number.as_f64() } else { None };
        visitor.visit_f64(number.ok_or_else(|| self.is_not(&"a number"))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_i32(self.integer("a number much nearer to zero")?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_i64(self.integer("a whole number")?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        let is_negative = self.whole_number().is_some_and(i64::is_negative);
        let right =
            if is_negative { "a number that is not negative" } else { "a much smaller number" };
        visitor.visit_u32(self.integer(right)?)
    }

    /// A `usize` comes here, and has 32 bits in a browser.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        if let Value::Text(text) = self {
            return visitor.visit_str(text);
        }
        let number = self.whole_number().ok_or_else(|| self.is_not(&"text in double quotes"))?;
        visitor.visit_str(&number.to_string())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Value::Null | Value::Missing => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Visited<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    /// A null list is empty.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Value::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            Value::Null => visitor.visit_seq(SeqDeserializer::new(<&[Value]>::default().iter())),
            _ => Err(self.is_not(&"a list in [ ]")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Visited<'de, V> {
        match self {
            Value::List(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.is_not(&visitor)),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Visited<'de, V> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Value::Object(members) => visitor.visit_map(MapDeserializer::new(entries(members))),
            _ => Err(self.is_not(&"an object in { }")),
        }
    }

    /// A field's key may be in any letter case, and a null is the same as leaving the field out.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Visited<'de, V> {
        let members = match self {
            Value::Object(members) => members,
            Value::Null | Value::Missing => return Err(self.is_not(&visitor)),
            _ => return Err(self.is_not(&"an object in { }")),
        };
        let fields = entries(members)
            .filter(|(_, value)| !matches!(value, Value::Null))
            .map(|(key, value)| (key.trim().to_ascii_lowercase(), value));
        visitor.visit_map(MapDeserializer::new(fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Visited<'de, V> {
        match self {
            Value::Object(tagged) => {
                let tagged = MapDeserializer::new(entries(tagged));
                visitor.visit_enum(MapAccessDeserializer::new(tagged))
            }
            Value::Text(typed) if let Ok(index) = choose(typed, variants) => {
                visitor.visit_enum(variants[index].into_deserializer())
            }
            _ => Err(self.is_not(&listed(variants, "or").as_str())),
        }
    }
}
