//! Rows out again, as text for the editor's grid or as a JSON dump.

use super::Rows;
use super::columns::{COLUMNS, Form, RAW_STRING, bare, thousandths};
use crate::common::text::{one_line, same_keyword};
use crate::lab::scene::HitBox;

/// The cells that it came with, and that the table has no column for.
pub fn extras(hit_box: &HitBox) -> impl Iterator<Item = &(String, String)> {
    hit_box.kept.iter().filter(|(key, _)| {
        !same_keyword(key, RAW_STRING) && !COLUMNS.iter().any(|column| column.owns(key))
    })
}

/// One cell on one line, which a spreadsheet will not take for a formula.
fn grid_cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@']) && thousandths(text).is_none();
    format!("{}{}", if is_formula { "'" } else { "" }, one_line(text))
}

impl Rows {
    /// Tab-separated, with no header, one script after another. Columns past the editor's 24 follow
    /// them.
    pub fn to_grid(&self) -> String {
        let boxes = || self.scripts.iter().flat_map(|script| &script.boxes);
        let mut keys: Vec<String> = Vec::new();
        for (key, _) in boxes().flat_map(extras) {
            // A column that came from a grid goes back to its own place.
            let number = key.strip_prefix("Column ").and_then(|number| number.parse::<u8>().ok());
            let place = number.map_or(0, usize::from);
            for key in (COLUMNS.len() + 2..place)
                .map(|number| format!("Column {number}"))
                .chain([key.clone()])
            {
                keys.extend((!keys.contains(&key)).then_some(key));
            }
        }
        let line = |hit_box: &HitBox| {
            let extra = |key: &String| {
                let cell = extras(hit_box).find(|(own, _)| own == key);
                cell.map_or(String::new(), |(_, json)| bare(json))
            };
            let known = COLUMNS.iter().map(|column| column.write(hit_box, Form::Grid));
            let cells = known.chain([String::new()]).chain(keys.iter().map(extra));
            cells.map(|cell| grid_cell(&cell)).collect::<Vec<_>>().join("\t") + "\n"
        };
        boxes().map(line).collect()
    }

    /// Script names to rows.
    pub fn to_json(&self) -> String {
        let member =
            |key: &str, json: &str| format!("{}: {json}", crate::common::file::compact(key));
        let row = |hit_box: &HitBox| {
            let known =
                COLUMNS.iter().map(|column| member(column.key, &column.write(hit_box, Form::Dump)));
            let members = known.chain(extras(hit_box).map(|(key, json)| member(key, json)));
            format!("\n  {{{}}}", members.collect::<Vec<_>>().join(", "))
        };
        let scripts = self.scripts.iter().map(|script| {
            let rows = script.boxes.iter().map(row).collect::<Vec<_>>().join(",");
            member(&script.name, &format!("[{}\n ]", rows))
        });
        format!("{{\n {}\n}}\n", scripts.collect::<Vec<_>>().join(",\n "))
    }
}
