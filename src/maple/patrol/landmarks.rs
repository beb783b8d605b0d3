//! Words that find a place in the game, which shows no coordinates.

use super::Patrols;
use super::floors::Path;
use crate::common::text::{capitalised, ordinal};
use crate::maple::geometry::{Point, Rect};

/// Pixels of height within which two floors count as one.
const SAME_FLOOR: i32 = 45;
/// A path no wider than this is a ledge.
const LEDGE: i32 = 180;
/// Pixels across within which a player is at something, just beside it, and near it.
const DISTANCES: [i32; 3] = [25, 110, 400];
/// Pixels above and below a floor within which a rope or a portal belongs to it.
const LEVEL: i32 = 80;

fn nth(number: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth"];
    words.get(number - 1).map_or_else(|| ordinal(number), |word| (*word).into())
}

impl Patrols {
    /// Such as "Second floor from the top, left of the rope".
    pub fn directions(&self, feet: Point) -> String {
        let paths = self.floors.paths();
        let is_underfoot =
            |path: &&Path| path.feet_at(feet.x).is_some_and(|at| (at.y - feet.y).abs() <= 2);
        let Some(own) = paths.iter().filter(is_underfoot).max_by_key(|path| path.right - path.left)
        else {
            return "In the air".into();
        };
        let (left, right) = paths.iter().fold((own.left, own.right), |(left, right), path| {
            (left.min(path.left), right.max(path.right))
        });
        let side = ["on the left", "in the middle", "on the right"]
            [(3 * (feet.x - left) / (right - left + 1)) as usize];
        let end = [(own.left, "at its left end"), (own.right, "at its right end")]
            .into_iter()
            .find(|(x, _)| (x - feet.x).abs() <= 2 * DISTANCES[0] && own.right - own.left > LEDGE);
        let parts = [
            Some(floor_name(&paths, own, feet)),
            Some(format!("{side} of the map")),
            self.landmark(feet).or(end.map(|(_, words)| words.into())),
        ];
        capitalised(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// Where a place is from the nearest rope, ladder or portal on its level.
    fn landmark(&self, feet: Point) -> Option<String> {
        let level = Rect::new(i32::MIN, feet.y - LEVEL, i32::MAX, feet.y + LEVEL);
        let ropes = self.plan.ropes.iter().filter(|rope| rope.bounds().touches(level));
        let portals = self.plan.portals.iter().filter(|&&portal| level.contains(portal));
        let marks: Vec<_> = ropes
            .map(|rope| (rope.x, if rope.ladder { "ladder" } else { "rope" }))
            .chain(portals.map(|portal| (portal.x, "portal")))
            .collect();
        let &(x, noun) = marks.iter().min_by_key(|(x, _)| (x - feet.x).abs())?;
        let side = if feet.x < x { "left" } else { "right" };
        let relation = match DISTANCES.iter().position(|&within| (x - feet.x).abs() <= within)? {
            0 => "at".into(),
            1 => format!("just {side} of"),
            _ => format!("{side} of"),
        };
        let count = |is_on_side: fn(&i32, &i32) -> bool| {
            marks.iter().filter(|other| other.1 == noun && is_on_side(&other.0, &x)).count()
        };
        Some(match (count(i32::lt), count(i32::gt)) {
            (0, 0) => format!("{relation} the {noun}"),
            (0, _) => format!("{relation} the leftmost {noun}"),
            (_, 0) => format!("{relation} the rightmost {noun}"),
            (before, _) => format!("{relation} the {} {noun} from the left", nth(before + 1)),
        })
    }
}

/// Counts the floors straight above and below, from the nearer end.
fn floor_name(paths: &[Path], own: &Path, feet: Point) -> String {
    let is_floor = |path: &&Path| path.right - path.left > LEDGE;
    let mut heights: Vec<_> = paths
        .iter()
        .filter(is_floor)
        .filter_map(|path| Some(path.feet_at(feet.x)?.y - feet.y))
        .collect();
    heights.retain(|height| height.abs() > SAME_FLOOR);
    heights.sort_unstable();
    heights.dedup_by(|next, last| *next - *last <= SAME_FLOOR);
    let above = heights.partition_point(|&height| height < 0);
    let floor = |above: usize, below: usize| match (above, below) {
        (0, 0) => "only floor there".into(),
        (_, 0) => "bottom floor".into(),
        (0, _) => "top floor".into(),
        _ if below < above => format!("{} floor from the bottom", nth(below + 1)),
        _ => format!("{} floor from the top", nth(above + 1)),
    };
    match (is_floor(&own), above, heights.len() - above) {
        (true, above, below) => floor(above, below),
        (false, 0, 0) => "small ledge".into(),
        (false, _, 0) => "small ledge at the bottom".into(),
        (false, 0, _) => "small ledge with no floor above it".into(),
        (false, above, below) => format!("small ledge above the {}", floor(above, below - 1)),
    }
}
