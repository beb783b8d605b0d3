//! What reading a dump and reading a grid have in common.

use super::Rows;
use super::columns::{Column, RAW_STRING, bare};
use crate::common::limits::{NAME_CHARS, NOTE_CHARS};
use crate::common::text::{quoted, same_keyword};
use crate::common::{Result, check_length, check_limit};
use crate::lab::scene::{Flags, HitBox};

/// The script that rows belong to when they come with no name.
pub(super) const UNNAMED: &str = "Rows";
/// Cells in a row, with any that this release does not know.
pub(super) const MOST_CELLS: usize = 64;

impl Rows {
    pub(super) fn warn(&mut self, warning: String) {
        const MOST: usize = 20;
        match self.warnings.len() {
            ..MOST => self.warnings.push(warning),
            MOST => self.warnings.push("There are more warnings like these.".into()),
            _ => {}
        }
    }

    /// Keeps a cell that the table has no column for. RawString is dropped, because the editor
    /// crashes on it.
    pub(super) fn keep(
        &mut self,
        hit_box: &mut HitBox,
        place: &str,
        key: &str,
        json: String,
    ) -> Result<()> {
        if !same_keyword(key, RAW_STRING) {
            check_length(place, key, NAME_CHARS)?;
            hit_box.kept.push((key.trim().into(), json));
        } else if !bare(&json).trim().is_empty() {
            let held = quoted(&bare(&json));
            self.warn(format!(
                "{place}: RawString holds {held}, on which the editor crashes. It will be written \
empty."
            ));
        }
        Ok(())
    }

    pub(super) fn finish_row(&mut self, place: &str, hit_box: HitBox) -> Result<HitBox> {
        for (_, json) in &hit_box.kept {
            check_limit(place, json.chars().count(), NOTE_CHARS, "characters in a cell")?;
        }
        let kept = hit_box.kept.iter().find(|(key, _)| Column::titled("HitFlags").owns(key));
        let spelt = kept.map_or(String::new(), |(_, json)| bare(json));
        let named = spelt.split_once('=').and_then(|(names, _)| Flags::parse(names).ok()?);
        if named.zip(hit_box.flags).is_some_and(|(named, flags)| (named.0 ^ flags.0) & 0xFFFC != 0)
        {
            self.warn(format!(
                "{place}: the names and the number in HitFlags disagree. The number is used."
            ));
        }
        Ok(hit_box)
    }
}
