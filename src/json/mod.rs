//! One ordered JSON tree for every file that is read or written.
//!
//! Derived readers cannot accept hand-typed forms and name the place of a mistake without costing the browser
//! a copy of the parser for every type, so serde_json fills this tree and [`Field`] reads it.

mod field;
mod parse;
mod print;

use std::borrow::Cow;

pub(crate) use field::{Field, choose};
pub(crate) use parse::{parse, parse_without};

use crate::geometry::{Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    Int(i64),
    /// A number that is not whole or is vast. Nothing uses its value.
    OtherNumber,
    Text(Cow<'a, str>),
    List(Vec<Json<'a>>),
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// An object without its null members.
    pub(crate) fn object(members: Vec<(&'a str, Json<'a>)>) -> Self {
        Self::Object(
            members.into_iter().filter(|(_, value)| *value != Self::Null).map(|(key, value)| (key.into(), value)).collect(),
        )
    }

    /// A list, or null if it would be empty.
    pub(crate) fn list(items: impl IntoIterator<Item = impl Into<Json<'a>>>) -> Self {
        let items: Vec<_> = items.into_iter().map(Into::into).collect();
        if items.is_empty() { Self::Null } else { Self::List(items) }
    }

    /// An object whose keys are names, or null if it would be empty.
    pub(crate) fn named(members: impl Iterator<Item = (&'a String, Json<'a>)>) -> Self {
        let members: Vec<_> = members.map(|(name, value)| (name.into(), value)).collect();
        if members.is_empty() { Self::Null } else { Self::Object(members) }
    }

    /// `true`, or null for the default.
    pub(crate) fn flag(set: bool) -> Self {
        if set { Self::Bool(true) } else { Self::Null }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The value at a path such as `moves.0.search`.
    pub(crate) fn at(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, |place, step| match place {
            Self::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => place.get(step),
        })
    }

    /// Sets the value at a path, making any object on the way. Nothing if a list has no such item.
    pub(crate) fn put(&mut self, path: &'a str, value: Self) -> Option<()> {
        let mut place = self;
        for step in path.split('.') {
            place = match place {
                Self::List(items) => items.get_mut(step.parse::<usize>().ok()?)?,
                Self::Object(members) => {
                    let index = members.iter().position(|(key, _)| key == step).unwrap_or(members.len());
                    members.extend((index == members.len()).then(|| (step.into(), Self::Object(Vec::new()))));
                    &mut members[index].1
                }
                _ => return None,
            };
        }
        *place = value;
        Some(())
    }

    pub(crate) fn into_owned(self) -> Json<'static> {
        match self {
            Self::Null => Json::Null,
            Self::Bool(value) => Json::Bool(value),
            Self::Int(number) => Json::Int(number),
            Self::OtherNumber => Json::OtherNumber,
            Self::Text(text) => text.into_owned().into(),
            Self::List(items) => Json::List(items.into_iter().map(Self::into_owned).collect()),
            Self::Object(members) => {
                Json::Object(members.into_iter().map(|(key, value)| (key.into_owned().into(), value.into_owned())).collect())
            }
        }
    }

    pub(crate) fn members(&self) -> &[(Cow<'a, str>, Json<'a>)] {
        if let Self::Object(members) = self { members } else { &[] }
    }
}

impl From<i32> for Json<'_> {
    fn from(number: i32) -> Self {
        Self::Int(number.into())
    }
}

impl From<i64> for Json<'_> {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<String> for Json<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<u32> for Json<'_> {
    fn from(number: u32) -> Self {
        Self::Int(number.into())
    }
}

impl<'a> From<&'a str> for Json<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Json<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl From<Point> for Json<'_> {
    fn from(point: Point) -> Self {
        Self::list([point.x, point.y])
    }
}

impl<S: Copy> From<Rect<S>> for Json<'_> {
    fn from(area: Rect<S>) -> Self {
        Self::list(area.edges())
    }
}

impl<'a, T: Into<Json<'a>>> From<Option<T>> for Json<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
