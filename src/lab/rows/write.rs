//! Rows out again, as text for the editor's grid or as a JSON dump.

use super::Rows;
use super::columns::{COLUMNS, Form, RAW_STRING, bare, thousandths};
use crate::common::sheet::as_text;
use crate::common::text::{one_line, same_keyword};
use crate::lab::scene::HitBox;
use csv::{QuoteStyle, WriterBuilder};
use std::collections::HashMap;

impl HitBox {
    /// The cells that it came with, and that the table has no column for.
    pub fn extra_cells(&self) -> impl Iterator<Item = &(String, String)> {
        self.kept.iter().filter(|(key, _)| {
            !same_keyword(key, RAW_STRING) && !COLUMNS.iter().any(|column| column.owns(key))
        })
    }
}

/// A number as it is, and anything else as text.
fn grid_cell(text: &str) -> String {
    let text = one_line(text);
    if thousandths(&text).is_some() { text } else { as_text(&text) }
}

impl Rows {
    /// Tab-separated, with no header, one script after another. Columns past the editor's 24 follow
    /// them.
    pub fn to_grid(&self) -> String {
        let boxes = || self.scripts.iter().flat_map(|script| &script.boxes);
        let mut places: HashMap<String, usize> = HashMap::new();
        for (key, _) in boxes().flat_map(HitBox::extra_cells) {
            // A column that came from a grid goes back to its own place.
            let number = key.strip_prefix("Column ").and_then(|number| number.parse::<u8>().ok());
            let place = number.map_or(0, usize::from);
            for key in (COLUMNS.len() + 2..place)
                .map(|number| format!("Column {number}"))
                .chain([key.clone()])
            {
                let next = COLUMNS.len() + 1 + places.len();
                places.entry(key).or_insert(next);
            }
        }
        let mut text = Vec::new();
        for hit_box in boxes() {
            let mut cells: Vec<_> =
                COLUMNS.iter().map(|column| column.write(hit_box, Form::Grid)).collect();
            cells.resize(COLUMNS.len() + 1 + places.len(), String::new());
            hit_box.extra_cells().for_each(|(key, json)| cells[places[key]] = bare(json));
            let cells: Vec<_> = cells.iter().map(|cell| grid_cell(cell)).collect();
            // Only a quote that starts a cell means anything to a spreadsheet.
            let needs_quotes = cells.iter().any(|cell| cell.starts_with('"'));
            let mut writer = WriterBuilder::new();
            writer.delimiter(b'\t').quote_style(if needs_quotes {
                QuoteStyle::Necessary
            } else {
                QuoteStyle::Never
            });
            writer.from_writer(&mut text).write_record(cells).expect("memory takes any write");
        }
        String::from_utf8_lossy(&text).into()
    }

    /// Script names to rows.
    pub fn to_json(&self) -> String {
        let member =
            |key: &str, json: &str| format!("{}: {json}", crate::common::file::compact(key));
        let row = |hit_box: &HitBox| {
            let known =
                COLUMNS.iter().map(|column| member(column.key, &column.write(hit_box, Form::Dump)));
            let members = known.chain(hit_box.extra_cells().map(|(key, json)| member(key, json)));
            format!("\n  {{{}}}", members.collect::<Vec<_>>().join(", "))
        };
        let scripts = self.scripts.iter().map(|script| {
            let rows = script.boxes.iter().map(row).collect::<Vec<_>>().join(",");
            member(&script.name, &format!("[{}\n ]", rows))
        });
        format!("{{\n {}\n}}\n", scripts.collect::<Vec<_>>().join(",\n "))
    }
}
