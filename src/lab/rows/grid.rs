//! Rows from the editor's grid, or from a spreadsheet that has saved them.

use csv::{ReaderBuilder, Trim};

use super::Rows;
use super::columns::{COLUMNS, Cell, Column, Form, RAW_STRING, as_json, is_raw_flags};
use super::read::{MOST_CELLS, UNNAMED};
use crate::common::text::{counted, quoted, same_keyword, whole_number};
use crate::common::{InputError, Result, check_limit, file};
use crate::lab::limits;
use crate::lab::scene::{HitBox, Move};

/// Each line that is not empty, with its number. A grid that is copied with its row headers starts
/// each line with an empty cell, which is left out.
fn lines(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |record| {
        let cells = record.iter().skip_while(|cell| cell.is_empty());
        let cells: Vec<_> = cells.take(MOST_CELLS + 1).map(String::from).collect();
        let position = record.position()?;
        // A record starts with any blank lines that come before it.
        let blanks = text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n');
        (!cells.is_empty()).then(|| (position.line() as usize + blanks.count(), cells))
    })
}

fn is_named(column: &Column, heading: &str) -> bool {
    same_keyword(heading, column.title) || same_keyword(heading, column.key)
}

/// Cells are read by their place, so a heading must not say that they are in another order.
fn check_headings(place: &str, headings: &[String]) -> Result<()> {
    for (number, (column, heading)) in (1..).zip(COLUMNS.iter().zip(headings)) {
        if !is_named(column, heading) && COLUMNS.iter().any(|other| is_named(other, heading)) {
            let (found, title) = (quoted(heading), column.title);
            let problem = format!(
                "its heading is {found}, where the editor has {title}. Keep the editor's order"
            );
            return Err(InputError::invalid(format!("{place}, column {number}"), problem));
        }
    }
    Ok(())
}

impl Rows {
    pub(super) fn read_grid(&mut self, text: &str) -> Result<()> {
        file::check_file_size(text.len(), limits::FILE_BYTES)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Commas come last, since they may be decimal commas.
        let widest = |&separator: &u8| {
            lines(&text, separator).take(20).map(|(_, cells)| cells.len().min(COLUMNS.len())).max()
        };
        let separator = b",;\t".iter().copied().max_by_key(widest).unwrap_or(b'\t');
        let has_rows = widest(&separator) == Some(COLUMNS.len());
        let mut boxes = Vec::new();
        for (number, cells) in lines(&text, separator) {
            let place = format!("line {number}");
            let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
            let is_title =
                has_rows && filled < 8 && (filled == 1 || whole_number(&cells[0]).is_none());
            if boxes.is_empty() && is_title {
                continue;
            } else if boxes.is_empty() && COLUMNS.iter().any(|column| is_named(column, &cells[0])) {
                check_headings(&place, &cells)?;
            } else if cells
                .iter()
                .any(|cell| cell.contains('\n') && cell.contains(separator as char))
            {
                return Err(InputError::invalid(
                    place,
                    "a cell opens a quote and does not close it",
                ));
            } else {
                check_limit("the text", boxes.len() + 1, limits::HIT_BOXES, "rows in one move")?;
                boxes.push(self.read_line(&place, &cells)?);
            }
        }
        self.scripts.push(Move::new(UNNAMED.into(), boxes));
        Ok(())
    }

    /// Digits with no 0x can be either, since a spreadsheet drops the zeros before the editor's hex.
    fn warn_of_bare_flags(&mut self, place: &str, cell: &str) {
        if cell.len() > 1
            && !cell.starts_with('0')
            && cell.bytes().all(|byte| byte.is_ascii_digit())
        {
            let advice = if is_raw_flags(cell) {
                "hex, as the editor's Raw Display writes it. If it is decimal, convert it"
            } else {
                "decimal. If it is from the editor's Raw Display, it is hex: put 0x before it"
            };
            self.warn(format!("{place}: HitFlags {cell} is read as {advice}."));
        }
    }

    fn read_line(&mut self, place: &str, cells: &[String]) -> Result<HitBox> {
        check_limit(place, cells.len(), MOST_CELLS, "columns")?;
        if cells.len() < COLUMNS.len() {
            let problem = format!(
                "it has {}, and a row has 24, with tabs, commas or semicolons between them. Copy \
 whole rows from the grid",
                counted(cells.len(), "cell")
            );
            return Err(InputError::invalid(place, problem));
        }
        let mut hit_box = HitBox::default();
        for (number, (column, cell)) in (1..).zip(COLUMNS.iter().zip(cells)) {
            let wrong = |problem| {
                InputError::invalid(format!("{place}, column {number} ({})", column.title), problem)
            };
            let cell = cell.trim_matches('"').trim();
            column.import(&mut hit_box, cell, Form::Grid).map_err(wrong)?;
            if column.cell == Cell::Flags {
                self.warn_of_bare_flags(place, cell);
            }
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
