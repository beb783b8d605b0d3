//! Form fields. A field shows the scene's own value, so the two cannot differ. The one exception is
//! text that was just refused, which stays with its reason until anything else changes.

use std::ops::RangeInclusive;

use super::history::Burst;
use super::{Document, Editor};
use crate::common::text::{range_text, whole_number};
use crate::common::{InputError, Keyword, Result};

/// How a value was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// Typed, and then finished with Enter or by leaving the field.
    Typed,
    /// While it is still being typed, or a slider is still moving.
    Live,
    /// Picked from a list, or ticked.
    Chosen,
}

pub(super) struct Refused<F> {
    field: F,
    text: String,
    problem: String,
}

impl<D: Document> Editor<D> {
    /// What a field shows, and what is wrong with that, if anything is.
    pub fn field(&self, field: D::Field) -> (String, Option<String>) {
        match &self.refused {
            Some(refused) if refused.field == field => {
                (refused.text.clone(), Some(refused.problem.clone()))
            }
            _ => (self.shown.read(field).unwrap_or_default(), None),
        }
    }

    pub fn set_field(&mut self, field: D::Field, text: &str, entry: Entry) {
        let burst = (entry == Entry::Live).then_some(Burst::Field(field));
        match self.try_edit(&D::write(field, text), burst) {
            Err(error) if entry == Entry::Typed => {
                self.refused = Some(Refused { field, text: text.into(), problem: error.problem() });
            }
            outcome => _ = self.report(outcome),
        }
    }
}

/// One option of a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub value: String,
    pub label: String,
    /// Neighbours with the same group go under one heading.
    pub group: String,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self { value: value.to_string(), label: label.into(), group: String::new() }
    }

    pub fn under(self, group: impl Into<String>) -> Self {
        Self { group: group.into(), ..self }
    }

    /// Each name, with spaces for its underscores.
    pub fn names<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> Vec<Self> {
        let choice = |name: T| Self::new(name.as_ref(), name.as_ref().replace('_', " "));
        names.into_iter().map(choice).collect()
    }

    /// Each name, with its index as its value.
    pub fn numbered<'a>(names: impl Iterator<Item = &'a String>) -> Vec<Self> {
        names.enumerate().map(|(index, name)| Self::new(index, name)).collect()
    }
}

pub fn number_in(text: &str, range: RangeInclusive<i32>) -> Result<i32> {
    let range = (*range.start()).into()..=(*range.end()).into();
    let number = whole_number(text).filter(|number| range.contains(number));
    let problem = || InputError::because(format!("type a whole number {}", range_text(&range)));
    number.map(|number| number as i32).ok_or_else(problem)
}

/// An enum that a form can offer.
pub trait Choices: Keyword {
    fn choices() -> Vec<Choice> {
        Choice::names(Self::VARIANTS.iter().map(|variant| variant.keyword()))
    }
}

impl<T: Keyword> Choices for T {}
