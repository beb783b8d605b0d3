//! HaRepacker's JSON, and maplestory.io's map JSON, read straight into a tree.

use quick_xml::escape::unescape;
use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::tree::{Imported, Tree, Value};
use crate::common::text::whole_number;
use crate::common::{file, limits};

pub(super) fn tree(text: &str) -> Imported<Tree<'_>> {
    let mut tree = Tree::new();
    let mut input = serde_json::Deserializer::from_str(text);
    let root = NodeReader { tree: &mut tree, index: Tree::ROOT, depth: 0 };
    let outcome = root.deserialize(&mut input).and_then(|_| input.end());
    tree.check_size()?;
    outcome.map_err(|error| file::syntax_error(text, &error))?;
    Ok(tree)
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// Adds a node's children to the tree, and gives the node's own value, or nothing for a null.
struct NodeReader<'t, 'a> {
    tree: &'t mut Tree<'a>,
    index: usize,
    depth: usize,
}

impl<'a> NodeReader<'_, 'a> {
    fn child<E: Error>(&mut self, name: Cow<'a, str>) -> Result<NodeReader<'_, 'a>, E> {
        if self.depth == limits::DEPTH || self.tree.check_size().is_err() {
            return Err(E::custom("too deep or too large"));
        }
        let index = self.tree.add(self.index, name, Value::None);
        Ok(NodeReader { tree: self.tree, index, depth: self.depth + 1 })
    }
}

impl<'a> DeserializeSeed<'a> for NodeReader<'_, 'a> {
    type Value = Option<Value<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for NodeReader<'_, 'a> {
    type Value = Option<Value<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_bool<E>(self, on: bool) -> Result<Self::Value, E> {
        Ok(Some(Value::Number(on.into())))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(Some(Value::Number(number)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Some(number.try_into().map_or(Value::None, Value::Number)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        let is_whole = number.fract() == 0.0 && number.abs() < 1e15;
        Ok(Some(if is_whole { Value::Number(number as i64) } else { Value::Fraction(number) }))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Self::Value, E> {
        Ok(Some(Value::Text(text.into())))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(Value::Text(text.to_owned().into())))
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
        for number in 0u32.. {
            let item = list.next_element_seed(self.child(number.to_string().into())?)?;
            let has_ended = item.is_none();
            self.tree.finish_last_child(self.index, item.flatten());
            if has_ended {
                break;
            }
        }
        Ok(Some(Value::None))
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self::Value, A::Error> {
        let (mut value, mut kind, mut x, mut y) = (None, None, None, None);
        while let Some(Key(key)) = object.next_key()? {
            let attribute = match key.as_ref() {
                "_value" => Some(&mut value),
                "_dirType" => Some(&mut kind),
                "_x" => Some(&mut x),
                "_y" => Some(&mut y),
                // The rest of these are pictures, pointers to pictures, and the key again.
                other if other.starts_with('_') => {
                    object.next_value::<IgnoredAny>()?;
                    continue;
                }
                _ => None,
            };
            let mut found = object.next_value_seed(self.child(key)?)?;
            if let Some(attribute) = attribute {
                *attribute = found.take();
            }
            self.tree.finish_last_child(self.index, found);
        }
        let number = |value: Option<Value>| match value? {
            Value::Number(number) => Some(number),
            Value::Text(text) => whole_number(&text),
            _ => None,
        };
        let is_link = matches!(kind, Some(Value::Text(kind)) if kind.eq_ignore_ascii_case("uol"));
        Ok(Some(match (value, number(x).zip(number(y))) {
            (Some(Value::Text(path)), _) if is_link => Value::Link(path),
            // Older versions of HaRepacker escape text in JSON as they do in XML.
            (Some(Value::Text(text)), _) if text.contains('&') => Value::Text(
                unescape(&text).map_or_else(|_| text.to_string(), Cow::into_owned).into(),
            ),
            (Some(value @ (Value::Text(_) | Value::Number(_) | Value::Fraction(_))), _) => value,
            (_, Some((x, y))) => Value::Vector(x, y),
            _ => Value::None,
        }))
    }
}
