//! One move's line of the table, and its cells.

use std::cmp::Ordering;

use strum::{IntoStaticStr, VariantArray};

use super::changes::Change;
use crate::common::Keyword;
use crate::common::text::distinct;
use crate::lab::scene::{Flags, Kind, Move, Phase};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Name,
    /// Only a comparison has it.
    Change,
    FirstActive,
    Active,
    Hits,
    Types,
    Levels,
    Flags,
}

impl Column {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Name => "Move",
            Self::Change => "Change",
            Self::FirstActive => "First active frame",
            Self::Active => "Active frames",
            Self::Hits => "Hits on the dummy",
            Self::Types => "Types",
            Self::Levels => "Levels",
            Self::Flags => "Flags",
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::FirstActive | Self::Active | Self::Hits)
    }
}

/// What the table says of one version of a move.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Summary {
    first_active: Option<i64>,
    active: Option<i64>,
    /// Nothing until they have been counted, and then nothing inside if they could not be.
    hits: Option<Option<usize>>,
    types: String,
    levels: String,
    flags: String,
}

fn words<T: Keyword>(values: impl Iterator<Item = T>) -> String {
    let words = distinct(values).into_iter().map(|value| value.keyword().replace('_', " "));
    words.collect::<Vec<_>>().join(", ")
}

impl Summary {
    /// Nearly every move has a proximity box, so that counts only in a move that has no other.
    pub(super) fn of(action: &Move, hits: Option<Option<usize>>) -> Self {
        let mut boxes: Vec<_> = action.boxes.iter().collect();
        if boxes.iter().any(|own| own.kind() != Kind::Proximity) {
            boxes.retain(|own| own.kind() != Kind::Proximity);
        }
        let bits = boxes.iter().filter_map(|own| own.flags).fold(0, |bits, flags| bits | flags.0);
        let mut flags = if bits == 0 { Vec::new() } else { Flags(bits).words() };
        flags.extend(boxes.iter().any(|own| own.flags.is_none()).then(|| "unknown".into()));
        Self {
            first_active: action.phase_length(Phase::Startup),
            active: action.phase_length(Phase::Active),
            hits,
            types: words(boxes.iter().map(|own| own.kind())),
            levels: words(boxes.iter().filter(|own| own.kind().can_hit()).map(|own| own.level)),
            flags: flags.join(", "),
        }
    }

    fn number(&self, column: Column) -> Option<i64> {
        match column {
            Column::FirstActive => self.first_active,
            Column::Active => self.active,
            Column::Hits => self.hits.flatten().map(|hits| hits as i64),
            _ => None,
        }
    }

    fn text(&self, column: Column) -> String {
        match (column, self.hits) {
            (Column::Hits, None) => "…".into(),
            (Column::Hits, Some(None)) => "unknown".into(),
            (Column::Types, _) => self.types.clone(),
            (Column::Levels, _) => self.levels.clone(),
            (Column::Flags, _) => self.flags.clone(),
            _ => self.number(column).map_or(String::new(), |number| number.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub name: String,
    /// The move in the latest version that has it.
    pub(super) now: Summary,
    /// The move before, if both versions have it.
    pub(super) old: Option<Summary>,
    /// Nothing unless the scene has two versions.
    pub change: Option<Change>,
}

impl Line {
    /// Whether the two versions differ in this column.
    pub fn differs(&self, column: Column) -> bool {
        self.old.as_ref().is_some_and(|old| old.text(column) != self.now.text(column))
    }

    /// A value that has changed is given with the one before, as in "10 → 12".
    pub fn cell(&self, column: Column) -> String {
        let or_none = |text: String| if text.is_empty() { "none".into() } else { text };
        match (column, &self.old) {
            (Column::Name, _) => self.name.clone(),
            (Column::Change, _) => self.change.as_ref().map(Change::text).unwrap_or_default(),
            (_, Some(old)) if self.differs(column) => {
                format!("{} → {}", or_none(old.text(column)), or_none(self.now.text(column)))
            }
            _ => self.now.text(column),
        }
    }

    /// A line that has nothing in the column comes last, in either order.
    pub(super) fn compare(&self, other: &Self, column: Column, is_falling: bool) -> Ordering {
        let key = |line: &Self| {
            let text = if column.is_number() { String::new() } else { line.cell(column) };
            (line.now.number(column), text.to_ascii_lowercase())
        };
        let (own, other) = (key(self), key(other));
        let is_blank = |key: &(Option<i64>, String)| key.0.is_none() && key.1.is_empty();
        let order = if is_falling { other.cmp(&own) } else { own.cmp(&other) };
        is_blank(&own).cmp(&is_blank(&other)).then(order)
    }
}
