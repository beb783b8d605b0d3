//! What forms offer, and what they take.

use std::ops::RangeInclusive;

use crate::common::text::{range_text, whole_number};
use crate::common::{InputError, Keyword, Result};

/// Whether more is to come from the field that gave a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The text is still being typed, or the slider is still moving.
    Live,
    /// The value was picked, ticked, or typed and then finished.
    Final,
}

/// One option of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    /// Neighbours with the same group go under one heading.
    pub group: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl Into<String>) -> Self {
        Self { value, label: label.into(), group: String::new() }
    }

    pub fn under(self, group: impl Into<String>) -> Self {
        Self { group: group.into(), ..self }
    }
}

impl Choice<String> {
    /// A choice for each name, labelled with spaces for its underscores.
    pub fn names<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> Vec<Self> {
        let choice = |name: T| Self::new(name.as_ref().into(), name.as_ref().replace('_', " "));
        names.into_iter().map(choice).collect()
    }
}

impl Choice<usize> {
    /// A choice for each label, whose value is its index.
    pub fn numbered(labels: impl IntoIterator<Item = impl Into<String>>) -> Vec<Self> {
        labels.into_iter().enumerate().map(|(index, label)| Self::new(index, label)).collect()
    }
}

/// An enum that a form can offer.
pub trait Choices: Keyword {
    fn choices() -> Vec<Choice<Self>> {
        let choice = |&variant: &Self| Choice::new(variant, variant.keyword().replace('_', " "));
        Self::VARIANTS.iter().map(choice).collect()
    }
}

impl<T: Keyword> Choices for T {}

pub fn number_in(text: &str, range: RangeInclusive<i32>) -> Result<i32> {
    let range = (*range.start()).into()..=(*range.end()).into();
    let number = whole_number(text).filter(|number| range.contains(number));
    let problem = || InputError::because(format!("type a whole number {}", range_text(&range)));
    number.map(|number| number as i32).ok_or_else(problem)
}
