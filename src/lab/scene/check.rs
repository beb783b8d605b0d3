//! The ranges of a lab file's numbers, and the checks that its parts share.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::common::limits::NAME_CHARS;
use crate::common::text::{listed, one_line, quoted, same_keyword};
use crate::common::{InputError, Result, check_length, check_range};
use crate::lab::geometry::{Vector, units};
use crate::lab::limits;

type Range = RangeInclusive<i64>;

pub const LENGTHS: Range = -limits::LENGTH..=limits::LENGTH;
pub const SIZES: Range = 0..=limits::LENGTH;
pub const VELOCITIES: Range = -limits::VELOCITY..=limits::VELOCITY;
pub const TICKS: Range = 0..=limits::TICKS;
pub const FRAMES: Range = 0..=limits::FRAMES;
pub const BYTES: Range = -128..=127;
pub const AMOUNTS: Range = 0..=1_000_000;
pub const PERCENTS: Range = 0..=1_000;
pub const DEGREES: Range = -36_000..=36_000;
/// Any 32 bits, signed or not, as real dumps have.
pub const ROWS: Range = i32::MIN as i64..=u32::MAX as i64;

pub fn check_if_given(place: &str, value: Option<i64>, range: Range) -> Result<()> {
    value.map_or(Ok(()), |value| check_range(place, value, range))
}

/// Checks a length. The message gives it in units, which is how the page shows it.
pub fn check_units(place: &str, thousandths: i64, range: Range) -> Result<()> {
    if range.contains(&thousandths) {
        return Ok(());
    }
    let [least, most, found] = [*range.start(), *range.end(), thousandths].map(units);
    let problem = format!("expected from {least} to {most} units, but found {found} units");
    Err(InputError::invalid(place, problem))
}

/// Checks a pair of lengths.
pub fn check_pair(place: &str, pair: Vector, range: Range) -> Result<()> {
    let checked = check_units("[0]", pair.x, range.clone()).and(check_units("[1]", pair.y, range));
    checked.map_err(|error| error.under(place))
}

pub fn check_position(at: Vector) -> Result<()> {
    check_units("x", at.x, LENGTHS).and(check_units("y", at.y, LENGTHS))
}

/// Checks a name that may be blank, and trims it.
pub fn tidy_name(place: &str, name: &mut String) -> Result<()> {
    *name = name.trim().into();
    check_length(place, name, NAME_CHARS)
}

pub fn tidy_required_name(place: &str, name: &mut String) -> Result<()> {
    tidy_name(place, name)?;
    if name.is_empty() {
        return Err(InputError::invalid(place, "it is blank; give a name"));
    }
    Ok(())
}

/// Where `name` is among `names`, in any letter case if none is exact.
pub fn position_of(name: &str, names: &[&str]) -> Option<usize> {
    let exact = names.iter().position(|known| *known == name);
    exact.or_else(|| names.iter().position(|known| same_keyword(name, known)))
}

/// Where `name` is among `names`, or else a message that lists them.
pub fn look_up(place: &str, kind: &str, name: &str, names: &[&str]) -> Result<usize> {
    position_of(name, names).ok_or_else(|| {
        let known = match names.len() {
            0 => "there are none".into(),
            1..=40 => format!("there are {}", one_line(&listed(names, "and"))),
            count => format!("check it against the {count} that there are"),
        };
        InputError::invalid(place, format!("no {kind} is named {}; {known}", quoted(name)))
    })
}

/// Looks a name up, and spells it as `names` does.
pub fn resolve(place: &str, kind: &str, name: &mut String, names: &[&str]) -> Result<usize> {
    let index = look_up(place, kind, name, names)?;
    *name = names[index].into();
    Ok(index)
}

/// Refuses the second of two items in `list` that have the same `key`.
pub fn check_unique<T: PartialEq>(list: &str, key: &str, values: &[T]) -> Result<()> {
    let repeat = (0..values.len()).find(|&index| values[..index].contains(&values[index]));
    let Some(index) = repeat else { return Ok(()) };
    let problem = "an earlier one has the same; change one";
    Err(InputError::invalid(format!("{list}[{index}].{key}"), problem))
}

/// Refuses the first item in `list` whose `key` is not later than the one before.
pub fn check_rising(list: &str, key: &str, times: &[i64]) -> Result<()> {
    let early = (1..times.len()).find(|&index| times[index] <= times[index - 1]);
    let Some(index) = early else { return Ok(()) };
    let problem = "must be later than the one before it";
    Err(InputError::invalid(format!("{list}[{index}].{key}"), problem))
}

/// For `#[serde(deserialize_with)]`. The page shows lengths in units, so people type fractions.
pub fn length<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    let hint = "Lengths are whole thousandths of a unit, such as 1200 for 1.2";
    i64::deserialize(input).map_err(|error| D::Error::custom(format!("{error}. {hint}")))
}
