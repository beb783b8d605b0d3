//! A scene's moves at a glance, one to a line. If the scene has two versions, each line also says
//! what has changed in its move.

mod changes;
mod hits;
mod line;

use std::collections::{HashMap, HashSet};

use csv::{QuoteStyle, WriterBuilder};
use strum::VariantArray;

use super::Scene;
use crate::common::sheet::as_text;
use crate::common::text::{counted, listed, mentions};

pub use changes::Change;
pub use hits::{DummyTrial, HitCounts};
pub use line::{Column, Line};

/// A line for each move, in the order of the file. Moves that are gone come last.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveTable {
    lines: Vec<Line>,
    is_comparison: bool,
}

/// Which lines of a table are shown, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Words that must all be somewhere in the line.
    pub search: String,
    pub sort_by: Option<Column>,
    pub is_falling: bool,
    /// In a comparison, it leaves out the moves that are the same.
    pub only_changes: bool,
}

impl MoveTable {
    /// The table. Its hits come from a [`DummyTrial`], and are shown as awaited until then.
    pub fn new(scene: &Scene, hits: Option<&HitCounts>) -> Self {
        let (before, after) = scene.versions();
        let old_moves = before.map_or(&[][..], |before| &before.moves);
        let old_places: HashMap<_, _> =
            old_moves.iter().enumerate().map(|(index, old)| (&old.name, index)).collect();
        let old_summary = |index: usize| {
            let hits = hits.map(|hits| hits.before.get(index).copied().flatten());
            line::Summary::of(&old_moves[index], hits)
        };
        let mut lines = Vec::new();
        for (index, action) in after.moves.iter().enumerate() {
            let old = old_places.get(&action.name).copied();
            let change = before.map(|before| match old {
                Some(old) => Change::between((before, &old_moves[old]), (after, action)),
                None => Change::New,
            });
            let hits = hits.map(|hits| hits.after.get(index).copied().flatten());
            let now = line::Summary::of(action, hits);
            lines.push(Line { name: action.name.clone(), now, old: old.map(old_summary), change });
        }
        let kept: HashSet<_> = after.moves.iter().map(|action| &action.name).collect();
        for (index, old) in old_moves.iter().enumerate() {
            if !kept.contains(&old.name) {
                let (name, now) = (old.name.clone(), old_summary(index));
                lines.push(Line { name, now, old: None, change: Some(Change::Gone) });
            }
        }
        Self { lines, is_comparison: before.is_some() }
    }

    pub fn columns(&self) -> Vec<Column> {
        let all = Column::VARIANTS.iter().copied();
        all.filter(|&column| self.is_comparison || column != Column::Change).collect()
    }

    pub fn lines(&self, query: &Query) -> Vec<Line> {
        let is_wanted = |line: &&Line| {
            let cells: Vec<_> = Column::VARIANTS.iter().map(|&column| line.cell(column)).collect();
            !(query.only_changes && line.change == Some(Change::Same))
                && mentions(&cells.join(" "), &query.search)
        };
        let mut lines: Vec<_> = self.lines.iter().filter(is_wanted).cloned().collect();
        if let Some(column) = query.sort_by {
            lines.sort_by(|a, b| a.compare(b, column, query.is_falling));
        }
        lines
    }

    /// How many moves there are, or how many have changed.
    pub fn sentence(&self) -> String {
        if !self.is_comparison {
            return format!("{}.", counted(self.lines.len(), "move"));
        }
        let count = |is_one: fn(&Change) -> bool| {
            self.lines.iter().filter(|line| line.change.as_ref().is_some_and(is_one)).count()
        };
        let counts = [
            (count(|change| matches!(change, Change::Changed(_))), "changed"),
            (count(|change| *change == Change::New), "new"),
            (count(|change| *change == Change::Gone), "gone"),
            (count(|change| *change == Change::Same), "the same"),
        ];
        if counts[..3].iter().all(|&(count, _)| count == 0) {
            return "No move differs between the two versions.".into();
        }
        let parts = counts.iter().filter(|&&(count, _)| count > 0).map(|&(count, state)| {
            format!("{count} {} {state}", if count == 1 { "is" } else { "are" })
        });
        format!("Of {}, {}.", counted(self.lines.len(), "move"), listed(parts, "and"))
    }

    /// The lines that a query shows, under their headings. Text is quoted, so that a name with a
    /// semicolon is one cell too.
    pub fn csv(&self, query: &Query) -> String {
        let columns = self.columns();
        let mut text = Vec::new();
        let mut writer =
            WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(&mut text);
        let headings = columns.iter().map(|column| column.heading().to_owned()).collect();
        let cells = |line: Line| -> Vec<String> {
            columns.iter().map(|&column| as_text(&line.cell(column))).collect()
        };
        for record in [headings].into_iter().chain(self.lines(query).into_iter().map(cells)) {
            writer.write_record(record).expect("every line has a cell for each heading");
        }
        drop(writer);
        String::from_utf8_lossy(&text).into()
    }
}
