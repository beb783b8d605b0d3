//! A set of whole-pixel places, found by asking about few of them.

use crate::maple::geometry::{Ahead, Point, Rect};

/// The most lines of the first grid in each direction, which bounds the work for a vast attack.
const MOST_LINES: i32 = 128;

/// The first row of a run of places, and the row past its last.
type Span = (i32, i32);

/// Places that are measured from the player's feet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    /// From left to right. Each holds until the next, and the last is empty.
    columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq)]
struct Column {
    x: i32,
    /// From top to bottom.
    spans: Vec<Span>,
}

impl Region {
    /// The places in `bounds` that are `inside`, whose outline must hold none.
    ///
    /// It asks along a grid, and halves its way to the exact edge wherever two neighbours differ. The
    /// grid also runs along each side of the `hints`. So it finds every part that is bounded by those,
    /// and every other that is at least `step` pixels across and down.
    pub(super) fn find(
        bounds: Rect<Ahead>,
        hints: &[Rect<Ahead>],
        step: i32,
        inside: impl FnMut(Point<Ahead>) -> bool,
    ) -> Self {
        let xs =
            hints.iter().flat_map(|hint| [hint.left, hint.left + 1, hint.right - 1, hint.right]);
        let ys =
            hints.iter().flat_map(|hint| [hint.top, hint.top + 1, hint.bottom - 1, hint.bottom]);
        let rows = grid_lines(bounds.top, bounds.bottom, step, ys);
        let mut finder = Finder { inside, bounds, rows, columns: Vec::new() };
        let mut left = Column { x: bounds.left, spans: Vec::new() };
        for x in grid_lines(bounds.left, bounds.right, step, xs).into_iter().skip(1) {
            let right = finder.column(x, &finder.rows.clone());
            finder.between(&left, &right);
            left = right.clone();
            finder.columns.push(right);
        }
        Self::of(finder.columns)
    }

    fn of(mut columns: Vec<Column>) -> Self {
        columns.dedup_by(|next, held| next.spans == held.spans);
        Self { columns }
    }

    fn spans_at(&self, x: i32) -> &[Span] {
        let past = self.columns.partition_point(|column| column.x <= x);
        past.checked_sub(1).map_or(&[], |index| &self.columns[index].spans)
    }

    pub fn contains(&self, at: Point<Ahead>) -> bool {
        self.spans_at(at.x).iter().any(|&(top, bottom)| (top..bottom).contains(&at.y))
    }

    /// The places for which `keep` says so, given whether each of the two regions has them.
    pub(super) fn combined(&self, other: &Self, keep: fn(bool, bool) -> bool) -> Self {
        let column = |x: i32| {
            let spans = self.spans_at(x).iter().chain(other.spans_at(x));
            let edges = sorted(spans.flat_map(|&(top, bottom)| [top, bottom]));
            let is_kept = |y: i32| {
                let at = Point::new(x, y);
                keep(self.contains(at), other.contains(at))
            };
            let turns = edges.into_iter().filter(|&y| is_kept(y) != is_kept(y - 1));
            Column { x, spans: paired(turns.collect()) }
        };
        let xs = sorted(self.columns.iter().chain(&other.columns).map(|column| column.x));
        Self::of(xs.into_iter().map(column).collect())
    }

    /// Boxes that cover it without overlapping, from left to right.
    pub fn parts(&self) -> impl Iterator<Item = Rect<Ahead>> {
        self.columns.windows(2).flat_map(|pair| {
            let spans = pair[0].spans.iter();
            spans.map(|&(top, bottom)| Rect::new(pair[0].x, top, pair[1].x, bottom))
        })
    }

    /// Nothing if it is empty.
    pub fn bounds(&self) -> Option<Rect<Ahead>> {
        Rect::around(self.parts())
    }

    /// The least and the greatest x of its places in one row.
    pub fn ends_of_row(&self, y: i32) -> Option<(i32, i32)> {
        let row = Rect::around(self.parts().filter(|part| (part.top..part.bottom).contains(&y)))?;
        Some((row.left, row.right - 1))
    }
}

fn sorted(values: impl IntoIterator<Item = i32>) -> Vec<i32> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.dedup();
    values
}

fn paired(turns: Vec<i32>) -> Vec<Span> {
    turns.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
}

/// Both ends and the lines between. Those at the player's feet are among them, because the floor is
/// there, and a monster turns there.
fn grid_lines(first: i32, last: i32, step: i32, more: impl Iterator<Item = i32>) -> Vec<i32> {
    let step = step.max((last - first) / MOST_LINES + 1);
    let lines = (first..last).step_by(step as usize).chain([-1, 0, last]).chain(more);
    sorted(lines.filter(|line| (first..=last).contains(line)))
}

struct Finder<F> {
    inside: F,
    bounds: Rect<Ahead>,
    /// Those of the grid.
    rows: Vec<i32>,
    columns: Vec<Column>,
}

impl<F: FnMut(Point<Ahead>) -> bool> Finder<F> {
    /// One column, from what is in these rows of it.
    fn column(&mut self, x: i32, rows: &[i32]) -> Column {
        let Rect { top, bottom, .. } = self.bounds;
        let mut inside = |y: i32| y < bottom && (self.inside)(Point::new(x, y));
        let mut turns = Vec::new();
        let mut above = top;
        for &row in rows.iter().filter(|&&row| row > top).chain([&bottom]) {
            let was_inside = turns.len() % 2 == 1;
            if inside(row) != was_inside {
                let mut below = row;
                while below - above > 1 {
                    let middle = above + (below - above) / 2;
                    *(if inside(middle) == was_inside { &mut above } else { &mut below }) = middle;
                }
                turns.push(below);
            }
            above = row;
        }
        Column { x, spans: paired(turns) }
    }

    /// Adds the columns at which the spans change between two that are known.
    fn between(&mut self, left: &Column, right: &Column) {
        if right.x - left.x > 1 && left.spans != right.spans {
            let spans = left.spans.iter().chain(&right.spans);
            let edges = spans.flat_map(|&(top, bottom)| [top - 1, top, bottom - 1, bottom]);
            // A span that begins or ends between them may be anywhere.
            let grid = if left.spans.len() == right.spans.len() { &[][..] } else { &self.rows };
            let rows = sorted(edges.chain(grid.iter().copied()));
            let middle = self.column(left.x + (right.x - left.x) / 2, &rows);
            self.between(left, &middle);
            self.columns.push(middle.clone());
            self.between(&middle, right);
        }
    }
}
