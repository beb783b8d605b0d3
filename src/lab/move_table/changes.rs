//! How a move differs between two versions of a scene. Values count, and their spelling does not.

use crate::lab::rows::columns::{COLUMNS, Cell, Column, bare, thousandths};
use crate::lab::scene::{Draft, HitBox, Move};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Same,
    New,
    Gone,
    /// With a phrase for each box that differs, and one for anything else that does.
    Changed(Vec<String>),
}

impl Change {
    /// Each move comes with the scene that holds its attack rows.
    pub(super) fn between((before, old): (&Draft, &Move), (after, new): (&Draft, &Move)) -> Self {
        let mut phrases = Vec::new();
        if old.boxes.len() == new.boxes.len() {
            for (index, (old, new)) in old.boxes.iter().zip(&new.boxes).enumerate() {
                let cells = changed_cells(old, new);
                if !cells.is_empty() {
                    phrases.push(format!("Box {}: {}", index + 1, cells.join(", ")));
                }
            }
        } else {
            // Boxes cannot be paired by their places when one has been added or removed.
            phrases.push(format!("Boxes: {} → {}", old.boxes.len(), new.boxes.len()));
            let gone = unmatched(&old.boxes, &new.boxes).into_iter();
            phrases.extend(gone.map(|number| format!("Old box {number} is gone")));
            let added = unmatched(&new.boxes, &old.boxes).into_iter();
            phrases.extend(added.map(|number| format!("Box {number} is new")));
        }
        let mut rows: Vec<_> = new.boxes.iter().map(|own| own.attack_row).collect();
        rows.sort_unstable();
        rows.dedup();
        for row in rows {
            let [was, is] =
                [before, after].map(|scene| scene.attacks.iter().find(|attack| attack.row == row));
            if was != is && old.boxes.iter().any(|own| own.attack_row == row) {
                phrases.push(format!("Attack row {row} differs"));
            }
        }
        let without_boxes = |action: &Move| Move { boxes: Vec::new(), ..action.clone() };
        if old != new && without_boxes(old) != without_boxes(new) {
            phrases.push("Its settings or poses differ".into());
        }
        if phrases.is_empty() { Self::Same } else { Self::Changed(phrases) }
    }

    pub(super) fn text(&self) -> String {
        match self {
            Self::Same => String::new(),
            Self::New => "New".into(),
            Self::Gone => "Gone".into(),
            Self::Changed(phrases) => phrases.join(". "),
        }
    }
}

/// The numbers, counted from 1, of the boxes that are left when each has been paired with its like.
fn unmatched(boxes: &[HitBox], others: &[HitBox]) -> Vec<usize> {
    let mut others: Vec<_> = others.iter().collect();
    let mut left = Vec::new();
    for (index, own) in boxes.iter().enumerate() {
        match others.iter().position(|other| is_like(own, other)) {
            Some(place) => _ = others.remove(place),
            None => left.push(index + 1),
        }
    }
    left
}

fn is_like(a: &HitBox, b: &HitBox) -> bool {
    (a.start, a.end, a.at()) == (b.start, b.end, b.at()) && changed_cells(a, b).is_empty()
}

/// Such as "Width 0.3 → 0.35".
fn changed_cells(old: &HitBox, new: &HitBox) -> Vec<String> {
    if old == new {
        return Vec::new();
    }
    let mut cells: Vec<_> = COLUMNS.iter().filter_map(|own| changed_cell(own, old, new)).collect();
    let extras = |own: &HitBox| {
        let mut cells: Vec<_> =
            own.extra_cells().map(|(key, json)| (key.clone(), bare(json))).collect();
        cells.sort();
        cells
    };
    let others = [
        ("name", old.name != new.name),
        ("priority", old.priority != new.priority),
        ("shape", old.shape != new.shape),
        ("flight", old.flight != new.flight),
        ("layer", old.layer != new.layer),
        (
            "bone",
            cells.is_empty() && (&old.bone, &old.second_bone) != (&new.bone, &new.second_bone),
        ),
        ("unknown column", extras(old) != extras(new)),
    ];
    let others = others.into_iter().filter(|&(_, differs)| differs);
    cells.extend(others.map(|(what, _)| format!("another {what}")));
    cells
}

fn changed_cell(column: &Column, old: &HitBox, new: &HitBox) -> Option<String> {
    let [was, is] = [old, new].map(|own| match (column.cell, own.flags) {
        (Cell::Flags, Some(flags)) => flags.words().join("|"),
        (Cell::Flags, None) => "unknown".into(),
        _ => column.shown(own),
    });
    let is_same_number = thousandths(&was).is_some_and(|was| Some(was) == thousandths(&is));
    (was != is && !is_same_number).then(|| format!("{} {was} → {is}", column.title))
}
