//! A serde deserializer for JSON as people type it.
//!
//! It is led by the type that it fills, because only the type knows whether `"200"` is a number or
//! a title. So it needs no list of keys, and a new field is forgiven like any other. It also
//! notes where a mistake is, since serde_path_to_error would take a page past its size limit.

use std::fmt::Display;
use std::vec;

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    self, DeserializeSeed, Deserializer, Error, Expected, IntoDeserializer, MapAccess, SeqAccess,
    Visitor,
};
use serde_json::value::RawValue;

use super::{Outline, items, members};
use crate::common::choose;
use crate::common::text::{listed, quoted, same_keyword, shortened, thousands, whole_number};

/// Far more than any list may hold. It bounds memory until each list's own limit is checked.
const MOST_ITEMS: usize = 1_000_000;

/// Boxed, because derived readers copy it on every path by which they can fail.
type Mistake<'de> = Box<Details<'de>>;

#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub(super) struct Details<'de> {
    problem: String,
    /// The part of the file that it is in, once that is known.
    pub within: Option<&'de str>,
    /// The key that an object should not have had.
    pub unknown_key: Option<String>,
    /// The key that an object lacks.
    pub missing_key: Option<&'static str>,
}

impl Error for Mistake<'_> {
    fn custom<T: Display>(problem: T) -> Self {
        let problem = problem.to_string();
        Box::new(Details { problem, within: None, unknown_key: None, missing_key: None })
    }

    fn missing_field(key: &'static str) -> Self {
        Box::new(Details { missing_key: Some(key), ..*Self::custom(format!("it needs {key}")) })
    }

    fn unknown_field(key: &str, keys: &'static [&'static str]) -> Self {
        let problem = format!("unknown key; the keys here are {}", listed(keys, "and"));
        Box::new(Details { unknown_key: Some(key.into()), ..*Self::custom(problem) })
    }

    fn duplicate_field(key: &'static str) -> Self {
        Box::new(Details {
            unknown_key: Some(key.into()),
            ..*Self::custom("given twice; keep one")
        })
    }

    fn invalid_type(_: de::Unexpected, right: &dyn Expected) -> Self {
        Self::custom(format!("expected {right}"))
    }

    fn invalid_value(found: de::Unexpected, right: &dyn Expected) -> Self {
        Self::invalid_type(found, right)
    }
}

type Outcome<'de, V> = Result<<V as Visitor<'de>>::Value, Mistake<'de>>;

#[derive(Clone, Copy)]
pub(super) struct Forgiving<'de> {
    json: &'de str,
    /// An object within the file that is read as if it had this key, set to null.
    added_null: Option<(&'de str, &'static str)>,
}

impl<'de> Forgiving<'de> {
    /// `json` must be valid, with no space around it.
    pub(super) fn new(json: &'de str) -> Self {
        Self { json, added_null: None }
    }

    pub(super) fn with_null_in(self, object: &'de str, key: &'static str) -> Self {
        Self { added_null: Some((object, key)), ..self }
    }

    fn string(self) -> Option<String> {
        let Outline::Text(text) = self.json.starts_with('"').then(|| Outline::of(self.json))?
        else {
            return None;
        };
        Some(text)
    }

    fn whole_number(self) -> Option<i64> {
        if let Some(text) = self.string() {
            return whole_number(&text);
        }
        self.json.parse().ok().or_else(|| {
            let Outline::Fraction(number) = Outline::of(self.json) else { return None };
            (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
        })
    }

    fn expected(self, right: &dyn Display) -> Mistake<'de> {
        let found = match (self.string(), items(self.json)) {
            _ if self.json == "null" => return Mistake::custom(format!("missing; give {right}")),
            _ if self.json.starts_with('{') => "an object".into(),
            (Some(text), _) => quoted(&text),
            (_, Some(items)) => format!("a list of {}", thousands(items.len())),
            _ => shortened(self.json, 40),
        };
        Mistake::custom(format!("expected {right}, but found {found}"))
    }

    fn integer<T: TryFrom<i64>>(self, right: &str) -> Result<T, Mistake<'de>> {
        let number = self.whole_number().ok_or_else(|| self.expected(&"a whole number"))?;
        T::try_from(number).map_err(|_| self.expected(&right))
    }

    /// A null list is empty.
    fn list(self) -> Result<Parts<'de>, Mistake<'de>> {
        let found = if self.json == "null" { Some(Vec::new()) } else { items(self.json) };
        let found = found.filter(|items| items.len() <= MOST_ITEMS);
        let found = found.ok_or_else(|| self.expected(&"a list in [ ], within its limit"))?;
        Ok(self.parts(found.into_iter().map(|item| (String::new(), item)).collect()))
    }

    fn object(self) -> Result<Vec<(String, &'de RawValue)>, Mistake<'de>> {
        members(self.json).ok_or_else(|| self.expected(&"an object in { }"))
    }

    /// The fields of a struct: their keys in lower case, and a null the same as one left out.
    fn fields(self) -> Result<Parts<'de>, Mistake<'de>> {
        let mut fields = self.object()?;
        fields.retain(|(_, value)| value.get() != "null");
        for (key, _) in &mut fields {
            *key = key.trim().to_ascii_lowercase();
        }
        if let Some((object, key)) = self.added_null
            && std::ptr::eq(object, self.json)
        {
            fields.push((key.into(), RawValue::NULL));
        }
        Ok(self.parts(fields))
    }

    fn parts(self, parts: Vec<(String, &'de RawValue)>) -> Parts<'de> {
        Parts { rest: parts.into_iter(), whole: self }
    }

    /// Reads this part of the file, and marks any mistake as being in it unless it is in a smaller
    /// part.
    pub(super) fn read<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mistake<'de>> {
        seed.deserialize(self).map_err(|mistake| self.claim(mistake))
    }

    fn claim(self, mut mistake: Mistake<'de>) -> Mistake<'de> {
        mistake.within.get_or_insert(self.json);
        mistake
    }
}

/// The items of a list, or the members of an object.
struct Parts<'de> {
    rest: vec::IntoIter<(String, &'de RawValue)>,
    whole: Forgiving<'de>,
}

impl<'de> Parts<'de> {
    fn next_part(&mut self) -> Option<Forgiving<'de>> {
        Some(Forgiving { json: self.rest.next()?.1.get(), ..self.whole })
    }
}

impl<'de> SeqAccess<'de> for Parts<'de> {
    type Error = Mistake<'de>;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake<'de>> {
        self.next_part().map(|item| item.read(seed)).transpose()
    }
}

impl<'de> MapAccess<'de> for Parts<'de> {
    type Error = Mistake<'de>;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake<'de>> {
        let next = self.rest.as_slice().first();
        next.map(|(key, _)| seed.deserialize(key.as_str().into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<S::Value, Mistake<'de>> {
        self.next_part().expect("a value is asked for only after its key").read(seed)
    }
}

impl<'de> Deserializer<'de> for Forgiving<'de> {
    type Error = Mistake<'de>;

    serde::forward_to_deserialize_any! {
        i8 i16 i128 u8 u16 u128 f32 f64 char bytes byte_buf unit unit_struct identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        match self.json.as_bytes()[0] {
            b'{' => self.deserialize_struct("", &[], visitor),
            b'[' => self.deserialize_seq(visitor),
            b't' | b'f' => self.deserialize_bool(visitor),
            b'"' => self.deserialize_string(visitor),
            _ => {
                let mistake = self.expected(&(&visitor as &dyn Expected));
                let number = self.whole_number().and_then(|number| number.try_into().ok());
                number.and_then(|number| visitor.visit_u64::<Mistake>(number).ok()).ok_or(mistake)
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        let word = self.string().unwrap_or_else(|| self.json.into());
        if !same_keyword(&word, "true") && !same_keyword(&word, "false") {
            return Err(self.expected(&"true or false"));
        }
        visitor.visit_bool(same_keyword(&word, "true"))
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        visitor.visit_i32(self.integer("a number much nearer to zero")?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        visitor.visit_i64(self.integer("a whole number")?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        visitor.visit_u32(self.integer("a whole number, not negative and below four billion")?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        self.deserialize_string(visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        let text = self.string().or_else(|| Some(self.whole_number()?.to_string()));
        visitor.visit_string(text.ok_or_else(|| self.expected(&"text in double quotes"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        if self.json == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        visitor.visit_seq(self.list()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<'de, V> {
        match self.list() {
            Ok(items) if items.rest.len() == length => visitor.visit_seq(items),
            _ => Err(self.expected(&(&visitor as &dyn Expected))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Outcome<'de, V> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        visitor.visit_map(self.parts(self.object()?))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Outcome<'de, V> {
        if self.json == "null" {
            return Err(self.expected(&(&visitor as &dyn Expected)));
        }
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Outcome<'de, V> {
        if let Ok(tagged) = self.object() {
            return visitor.visit_enum(MapAccessDeserializer::new(self.parts(tagged)));
        }
        let index = self.string().and_then(|typed| choose(&typed, variants).ok());
        let index = index.ok_or_else(|| self.expected(&listed(variants, "or")))?;
        visitor.visit_enum(variants[index].into_deserializer())
    }
}
