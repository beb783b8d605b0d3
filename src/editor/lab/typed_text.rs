//! Reading what is typed into the lab's text boxes, and showing values there. Blank text is `None`.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::text::whole_number;
use crate::common::{InputError, Result, file};
use crate::lab::limits;
use crate::lab::rows::columns::thousandths;
use crate::lab::scene::Measure;
use crate::lab::scene::check::LENGTHS;

pub(super) fn number(text: &str) -> Result<Option<i64>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    whole_number(text).map(Some).ok_or_else(|| InputError::because("type a whole number"))
}

pub(super) fn length(text: &str) -> Result<Option<i64>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let problem =
        || format!("type a length in units, such as 0.85, within ±{}", limits::LENGTH / 1000);
    let length = thousandths(text).filter(|length| LENGTHS.contains(length));
    length.map(Some).ok_or_else(|| InputError::because(problem()))
}

/// A box's place or size, for which blank text is 0.
pub(super) fn measured(measure: Measure, text: &str) -> Result<i64> {
    let value = length(text)?.unwrap_or(0);
    if matches!(measure, Measure::Length | Measure::Thickness) && value < 0 {
        return Err(InputError::because("a size cannot be negative"));
    }
    Ok(value)
}

pub(super) fn json<T: DeserializeOwned>(text: &str) -> Result<Option<T>> {
    if text.trim().is_empty() { Ok(None) } else { file::read(text) }
}

pub(super) fn text_of(value: Option<impl Serialize>) -> String {
    value.map_or(String::new(), |value| file::inline(&value))
}
