//! The small values that a lab file is made of, read and written.

use std::ops::RangeInclusive;

use crate::InputError;
use crate::json::{Field, Json};
use crate::lab::geometry::Vector;
use crate::lab::limits;
use crate::text::{listed, quoted, same_keyword, thousands};

pub(crate) type Read<T> = Result<T, InputError>;

pub(crate) const LENGTHS: RangeInclusive<i64> = -limits::LENGTH..=limits::LENGTH;
pub(crate) const SIZES: RangeInclusive<i64> = 0..=limits::LENGTH;
pub(crate) const TICKS: RangeInclusive<i64> = 0..=limits::TICKS;
pub(crate) const FRAMES: RangeInclusive<i64> = 0..=limits::FRAMES;
pub(crate) const BYTES: RangeInclusive<i64> = -128..=127;
pub(crate) const AMOUNTS: RangeInclusive<i64> = 0..=1_000_000;
pub(crate) const PERCENTS: RangeInclusive<i64> = 0..=1_000;
pub(crate) const DEGREES: RangeInclusive<i64> = -36_000..=36_000;
pub(crate) const ROWS: RangeInclusive<i64> = -1..=1_000_000;

pub(crate) fn range_text(range: &RangeInclusive<i64>) -> String {
    let signed = |number: i64| format!("{}{}", if number < 0 { "-" } else { "" }, thousands(number.unsigned_abs() as usize));
    format!("from {} to {}", signed(*range.start()), signed(*range.end()))
}

impl Field<'_> {
    pub(super) fn whole(&self, range: RangeInclusive<i64>) -> Read<i64> {
        let number = self.integer().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.expected(&format!("a whole number {}", range_text(&range))))
    }

    pub(super) fn whole_or(&self, range: RangeInclusive<i64>, default: i64) -> Read<i64> {
        if self.is_given() { self.whole(range) } else { Ok(default) }
    }

    pub(super) fn whole_if_given(&self, range: RangeInclusive<i64>) -> Read<Option<i64>> {
        self.optional(|field| field.whole(range))
    }

    pub(super) fn length(&self) -> Read<i64> {
        let length = self.whole_or(LENGTHS, 0);
        length.map_err(|_| self.expected(&format!("whole thousandths of a unit (1200 for 1.2), {}", range_text(&LENGTHS))))
    }

    pub(super) fn pair(&self, range: RangeInclusive<i64>) -> Read<Vector> {
        let pair = self.tuple(2, "a pair of whole thousandths, [x, y]")?;
        Ok(Vector::new(pair[0].whole(range.clone())?, pair[1].whole(range)?))
    }

    /// From its own `x` and `y`.
    pub(super) fn position(&self) -> Read<Vector> {
        Ok(Vector::new(self.get("x").length()?, self.get("y").length()?))
    }

    pub(super) fn name_or(&self, default: &str) -> Read<String> {
        Ok(self.optional(Field::name)?.filter(|name| !name.trim().is_empty()).map_or(default.into(), |name| name.trim().into()))
    }

    /// A name that must be given.
    pub(super) fn own_name(&self) -> Read<String> {
        Some(self.name_or("")?).filter(|name| !name.is_empty()).ok_or_else(|| self.expected("a name"))
    }

    pub(super) fn keyword_or<T: Copy>(&self, options: &[T], word: fn(T) -> &'static str, default: T) -> Read<T> {
        if self.is_given() { self.keyword(options, word) } else { Ok(default) }
    }
}

/// Where `name` is among `names`, in any letter case if none is exact.
pub(crate) fn position_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|known| *known == name).or_else(|| names.iter().position(|known| same_keyword(name, known)))
}

/// The same, or a message that lists what there is.
pub(super) fn look_up(place: &str, kind: &str, name: &str, names: &[&str]) -> Read<usize> {
    position_of(name, names).ok_or_else(|| {
        let known = match names.len() {
            0 => "there are none".into(),
            1..=40 => format!("there are {}", listed(names.iter().map(|name| crate::text::one_line(name)), "and")),
            count => format!("check it against the {count} that there are"),
        };
        InputError::invalid(place, format!("no {kind} is named {}; {known}", quoted(name)))
    })
}

/// Refuses the second of two items in `list` that have the same `key`.
pub(super) fn check_unique<T: PartialEq>(list: &Field, key: &str, values: &[T]) -> Read<()> {
    match (0..values.len()).find(|&index| values[..index].contains(&values[index])) {
        Some(index) => {
            Err(InputError::invalid(format!("{}[{index}].{key}", list.place()), "an earlier one has the same; change one"))
        }
        None => Ok(()),
    }
}

/// Refuses the first item in `list` whose `key` is not later than the one before.
pub(super) fn check_rising(list: &Field, key: &str, times: &[i64]) -> Read<()> {
    match times.windows(2).position(|pair| pair[0] >= pair[1]) {
        Some(index) => {
            Err(InputError::invalid(format!("{}[{}].{key}", list.place(), index + 1), "must be later than the one before it"))
        }
        None => Ok(()),
    }
}

/// A value, or null where it is the default.
pub(super) fn unless<'a, T: PartialEq + Into<Json<'a>>>(value: T, default: T) -> Json<'a> {
    if value == default { Json::Null } else { value.into() }
}

impl From<Vector> for Json<'_> {
    fn from(point: Vector) -> Self {
        Self::list([point.x, point.y])
    }
}
