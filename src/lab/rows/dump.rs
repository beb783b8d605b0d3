//! Rows from JSON: sf4tools' dump of a character, any part of one, or script names to rows.

use serde_json::value::RawValue;

use super::Rows;
use super::columns::{COLUMNS, Cell, Form, bare};
use super::read::{MOST_CELLS, UNNAMED};
use crate::common::limits::NAME_CHARS;
use crate::common::text::{one_line, same_keyword, shortened};
use crate::common::{InputError, Result, check_length, check_limit, file};
use crate::lab::limits;
use crate::lab::scene::{HitBox, Move};

type Members<'a> = Vec<(String, &'a RawValue)>;

/// Makes a piece that was copied out of a dump whole again.
pub(super) fn completed(json: &str) -> String {
    let piece = json.trim_end().trim_end_matches(',');
    let completed = match (piece.trim_start().chars().next(), piece.strip_suffix(']')) {
        (Some('"'), _) => return format!("{{{piece}}}"),
        (Some('{'), _) => format!("[{piece}]"),
        (_, Some(items)) => format!("{}]", items.trim_end().trim_end_matches(',')),
        _ => return piece.into(),
    };
    let is_mended = file::check_syntax(piece).is_err() && file::check_syntax(&completed).is_ok();
    if is_mended { completed } else { piece.into() }
}

/// Each as it was written, since a number's digits must come back unchanged.
fn members<'a>(place: &str, json: &'a str) -> Result<Members<'a>> {
    file::members(json)
        .ok_or_else(|| InputError::invalid(place, "expected a row, as an object in { }"))
}

fn member<'a>(members: &Members<'a>, key: &str) -> Option<&'a str> {
    members.iter().find(|(own, _)| same_keyword(own, key)).map(|(_, value)| value.get())
}

fn shown(name: &str) -> String {
    one_line(&shortened(name, 40))
}

/// A script's own name and its rows, if this is a script or a part of one as sf4tools writes them.
fn dumped_script(script: &Members) -> Option<(Option<String>, String)> {
    let mut rows = None;
    let mut within = script.clone();
    for key in ["CommandLists", "HITBOX", "Commands"] {
        if let Some(json) = member(&within, key) {
            (rows, within) = (Some(json), file::members(json).unwrap_or_default());
        }
    }
    let rows = Some(rows?).filter(|rows| rows.starts_with('[')).unwrap_or("[]");
    Some((member(script, "Name").map(bare).filter(|name| !name.trim().is_empty()), rows.into()))
}

/// Each script's name, and its rows as JSON.
fn scripts_in(json: &str) -> Vec<(String, String)> {
    let Some(mut top) = file::members(json) else { return vec![(UNNAMED.into(), json.into())] };
    if member(&top, COLUMNS[0].key).is_some() {
        return vec![(UNNAMED.into(), format!("[{json}]"))];
    } else if let Some((name, rows)) = dumped_script(&top) {
        return vec![(name.unwrap_or(UNNAMED.into()), rows)];
    }
    let lists = ["Scripts", "VFXScripts"].map(|key| file::members(member(&top, key)?));
    if lists.iter().any(Option::is_some) {
        top = lists.into_iter().flatten().flatten().collect();
    }
    let mut scripts: Vec<(String, String)> = Vec::new();
    for (key, value) in top {
        match file::members(value.get()).as_ref().and_then(dumped_script) {
            None => scripts.push((key, value.get().into())),
            // Most of a character's scripts have no hit box.
            Some((_, rows)) if file::items(&rows).is_some_and(|rows| rows.is_empty()) => {}
            Some((name, rows)) => {
                let name = name.unwrap_or(key);
                let is_taken = scripts.iter().any(|(earlier, _)| *earlier == name);
                let number = scripts.len() + 1;
                scripts.push((if is_taken { format!("{name} ({number})") } else { name }, rows));
            }
        }
        if scripts.len() > limits::MOVES {
            break;
        }
    }
    scripts
}

impl Rows {
    pub(super) fn read_dump(&mut self, text: &str) -> Result<()> {
        let scripts = scripts_in(file::check_syntax(text)?);
        check_limit("the file", scripts.len(), limits::MOVES, "scripts")?;
        // A whole dump may be larger than this, since most of it is not rows.
        file::check_file_size(
            scripts.iter().map(|(_, rows)| rows.len()).sum(),
            limits::FILE_BYTES,
        )?;
        scripts.iter().try_for_each(|(name, rows)| self.read_script(one_line(name).trim(), rows))
    }

    fn read_script(&mut self, name: &str, json: &str) -> Result<()> {
        let place = shown(name);
        check_length(&place, name, NAME_CHARS)?;
        if name.is_empty() {
            return Err(InputError::invalid("the file", "a script has no name; give it one"));
        } else if self.scripts.iter().any(|script| script.name == name) {
            return Err(InputError::invalid(place, "given twice; keep one"));
        }
        // A real dump has hundreds of scripts, and one odd cell should not cost all the others.
        match self.read_rows(&place, json) {
            Ok(boxes) => self.scripts.push(Move::new(name.into(), boxes)),
            Err(error) => {
                self.warn(format!("{error}. {place} is left out."));
                self.left_out.push((name.into(), error));
            }
        }
        Ok(())
    }

    fn read_rows(&mut self, place: &str, json: &str) -> Result<Vec<HitBox>> {
        let rows = file::items(json)
            .ok_or_else(|| InputError::invalid(place, "expected a list of rows in [ ]"))?;
        check_limit(place, rows.len(), limits::HIT_BOXES, "rows")?;
        let rows = rows.iter().enumerate();
        rows.map(|(index, row)| self.read_object(&format!("{place}[{index}]"), row.get())).collect()
    }

    fn read_object(&mut self, place: &str, json: &str) -> Result<HitBox> {
        let cells = members(place, json)?;
        let mut hit_box = HitBox::default();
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
}
