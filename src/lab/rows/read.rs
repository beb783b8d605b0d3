//! Rows from a JSON dump, or from text copied out of the editor's grid.

use serde_json::value::RawValue;

use super::Rows;
use super::columns::{COLUMNS, Cell, Column, Form, RAW_STRING, as_json, bare};
use crate::common::limits::NAME_CHARS;
use crate::common::text::{counted, one_line, quoted, same_keyword, shortened};
use crate::common::{InputError, Result, check_length, check_limit, file};
use crate::lab::limits;
use crate::lab::scene::{Flags, HitBox, Move};

/// The script that rows belong to when they come with no name.
const UNNAMED: &str = "Rows";
/// Cells in a row, with any that this release does not know.
const MOST_CELLS: usize = 64;

/// Each as it was written, since a number's digits must come back unchanged.
fn members<'a>(place: &str, json: &'a str) -> Result<Vec<(String, &'a RawValue)>> {
    file::members(json)
        .ok_or_else(|| InputError::invalid(place, "expected a row, as an object in { }"))
}

fn shown(name: &str) -> String {
    one_line(&shortened(name, 40))
}

impl Rows {
    /// Reads a JSON dump (script names to rows, a list of rows, or one row), or tab-separated text.
    ///
    /// # Errors
    /// The first cell that is wrong, with its row and column.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        file::check_file_size(bytes.len(), limits::FILE_BYTES)?;
        let decoded = file::decode(bytes)?;
        let (text, mut rows) =
            (file::unfenced(&decoded), Self { scripts: Vec::new(), warnings: Vec::new() });
        if text.trim_start().starts_with(['{', '[']) || text.trim().is_empty() {
            rows.read_dump(text.trim())?
        } else {
            rows.read_grid(text)?
        }
        if rows.scripts.iter().all(|script| script.boxes.is_empty()) {
            return Err(InputError::Unreadable("there are no hit box rows in it".into()));
        }
        Ok(rows)
    }

    fn warn(&mut self, warning: String) {
        const MOST: usize = 20;
        match self.warnings.len() {
            ..MOST => self.warnings.push(warning),
            MOST => self.warnings.push("There are more warnings like these.".into()),
            _ => {}
        }
    }

    /// Keeps a cell that the table has no column for. RawString is dropped, because the editor
    /// crashes on it.
    fn keep(&mut self, hit_box: &mut HitBox, place: &str, key: &str, json: String) -> Result<()> {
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

    fn finish_row(&mut self, place: &str, hit_box: HitBox) -> Result<HitBox> {
        for (_, json) in &hit_box.kept {
            let most = crate::common::limits::NOTE_CHARS;
            check_limit(place, json.chars().count(), most, "characters in a cell")?;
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

    fn read_dump(&mut self, text: &str) -> Result<()> {
        let is_list = file::check_syntax(text)?.starts_with('[');
        let scripts = if is_list { Vec::new() } else { members("the file", text)? };
        if is_list || scripts.iter().any(|(key, _)| same_keyword(key, COLUMNS[0].key)) {
            return self
                .read_script(UNNAMED, &if is_list { text.into() } else { format!("[{text}]") });
        }
        check_limit("the file", scripts.len(), limits::MOVES, "scripts")?;
        scripts.into_iter().try_for_each(|(name, rows)| self.read_script(name.trim(), rows.get()))
    }

    fn read_script(&mut self, name: &str, json: &str) -> Result<()> {
        let place = shown(name);
        check_length(&place, name, NAME_CHARS)?;
        if name.is_empty() {
            return Err(InputError::invalid("the file", "a script has no name; give it one"));
        } else if self.scripts.iter().any(|script| script.name == name) {
            return Err(InputError::invalid(place, "given twice; keep one"));
        }
        let rows = file::items(json)
            .ok_or_else(|| InputError::invalid(&place, "expected a list of rows in [ ]"))?;
        check_limit(&place, rows.len(), limits::HIT_BOXES, "rows")?;
        let rows = rows.iter().enumerate();
        let boxes =
            rows.map(|(index, row)| self.read_object(&format!("{place}[{index}]"), row.get()));
        let script = Move::new(name.into(), boxes.collect::<Result<_>>()?);
        self.scripts.push(script);
        Ok(())
    }

    fn read_object(&mut self, place: &str, json: &str) -> Result<HitBox> {
        let (cells, mut hit_box) = (members(place, json)?, HitBox::default());
        check_limit(place, cells.len(), MOST_CELLS, "columns")?;
        for column in &COLUMNS {
            let cell = cells.iter().find(|(key, _)| same_keyword(key, column.key));
            let cell = cell.map(|(_, cell)| cell.get());
            let absent = if let Cell::Unknown(usual) = column.cell { usual } else { "\"\"" };
            column.import(&mut hit_box, cell.unwrap_or(absent), Form::Dump).map_err(|problem| {
                InputError::invalid(format!("{place}.{}", column.key), problem)
            })?;
        }
        for (index, (key, cell)) in cells.iter().enumerate() {
            if cells[..index].iter().any(|(earlier, _)| same_keyword(key, earlier.trim())) {
                return Err(InputError::invalid(
                    format!("{place}.{}", shown(key)),
                    "given twice; keep one",
                ));
            } else if !COLUMNS.iter().any(|column| same_keyword(key, column.key)) {
                self.keep(&mut hit_box, place, key, cell.get().into())?;
            }
        }
        self.finish_row(place, hit_box)
    }

    fn read_grid(&mut self, text: &str) -> Result<()> {
        let mut boxes = Vec::new();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            // A grid that is copied with its row headers starts each line with an empty cell.
            let cells = line.trim_start().split('\t');
            let cells: Vec<_> = cells.map(|cell| cell.trim().trim_matches('"').trim()).collect();
            let is_heading = boxes.is_empty()
                && cells.len() > 1
                && [COLUMNS[0].title, COLUMNS[0].key]
                    .iter()
                    .any(|name| same_keyword(cells[0], name));
            if !is_heading && cells.iter().any(|cell| !cell.is_empty()) {
                check_limit("the text", boxes.len() + 1, limits::HIT_BOXES, "rows in one move")?;
                boxes.push(self.read_line(&format!("line {number}"), &cells)?);
            }
        }
        self.scripts.push(Move::new(UNNAMED.into(), boxes));
        Ok(())
    }

    fn read_line(&mut self, place: &str, cells: &[&str]) -> Result<HitBox> {
        check_limit(place, cells.len(), MOST_CELLS, "columns")?;
        if cells.len() < COLUMNS.len() {
            let problem = format!(
                "it has {}, and a row has 24 with tabs between them. Copy whole rows from the grid",
                counted(cells.len(), "cell")
            );
            return Err(InputError::invalid(place, problem));
        }
        let mut hit_box = HitBox::default();
        for (number, (column, cell)) in (1..).zip(COLUMNS.iter().zip(cells)) {
            let wrong = |problem| {
                InputError::invalid(format!("{place}, column {number} ({})", column.title), problem)
            };
            column.import(&mut hit_box, cell, Form::Grid).map_err(wrong)?;
        }
        for (number, cell) in
            (1..).zip(cells).skip(COLUMNS.len()).filter(|(_, cell)| !cell.is_empty())
        {
            let key = if number == COLUMNS.len() + 1 {
                RAW_STRING.into()
            } else {
                format!("Column {number}")
            };
            self.keep(&mut hit_box, place, &key, as_json(cell))?;
        }
        self.finish_row(place, hit_box)
    }
}
