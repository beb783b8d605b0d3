//! Counting floors as a player does, across the whole map.

use std::cmp::Reverse;
use std::iter::successors;

use super::access::Access;
use super::floors::Path;
use crate::maple::geometry::Rect;

/// Ground that is no wider than this is a ledge, and is not counted.
pub(super) const LEDGE: i32 = 240;
/// Pixels of height that a step in a floor can have.
const STEP: i32 = 65;
/// Pixels by which an export's floors may overlap where they meet, and lie apart where one doubles another.
const SLACK: i32 = 20;
/// Pixels of height within which floors that lie side by side are on one storey.
const SAME_STOREY: i32 = 130;

/// Paths that meet end to end, or at a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terrace {
    pub area: Rect,
    /// Its mean y.
    pub height: i32,
    /// Counted from the top. A ledge has none.
    pub storey: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Storeys {
    pub terraces: Vec<Terrace>,
    /// The index of each path's terrace.
    pub of_path: Vec<usize>,
    /// The y of each storey, from the top.
    pub heights: Vec<i32>,
}

impl Storeys {
    /// Floors that take a skill to get to are not counted, so that every class counts alike.
    pub fn of(paths: &[(Path, Access)]) -> Self {
        let (mut terraces, of_path) =
            terraces(&paths.iter().map(|(path, _)| path).collect::<Vec<_>>());
        let open = of_path.iter().zip(paths).filter(|(_, (_, access))| *access == Access::Open);
        let mut floors: Vec<_> = open.map(|(&terrace, _)| terrace).collect();
        floors.sort_unstable();
        floors.dedup();
        let widest = floors.iter().map(|&index| terraces[index].area.width()).max().unwrap_or(0);
        floors.retain(|&index| widest <= LEDGE || terraces[index].area.width() > LEDGE);
        // The widest floors say where the storeys are, and the others join the nearest.
        floors.sort_by_key(|&index| Reverse(terraces[index].area.width()));
        let mut storeys = Vec::<(i32, Vec<usize>)>::new();
        for index in floors {
            let Terrace { area, height, .. } = terraces[index];
            let is_beside = |&other: &usize| {
                let Terrace { area: other, height: its_height, .. } = terraces[other];
                let shared = area.right.min(other.right) - area.left.max(other.left);
                2 * shared < area.width() || 2 * (height - its_height).abs() < STEP
            };
            let near = storeys.iter_mut().filter(|(y, members)| {
                (y - height).abs() <= SAME_STOREY && members.iter().all(is_beside)
            });
            match near.min_by_key(|(y, _)| (y - height).abs()) {
                Some((_, members)) => members.push(index),
                None => storeys.push((height, vec![index])),
            }
        }
        storeys.sort_by_key(|&(height, _)| height);
        for (storey, (_, members)) in storeys.iter().enumerate() {
            members.iter().for_each(|&index| terraces[index].storey = Some(storey));
        }
        Self { terraces, of_path, heights: storeys.into_iter().map(|(height, _)| height).collect() }
    }

    /// The areas of the other terraces on this one's storey.
    pub fn others_beside(&self, own: Terrace) -> Vec<Rect> {
        let others = self
            .terraces
            .iter()
            .filter(|other| other.storey.is_some() && other.storey == own.storey);
        others.map(|other| other.area).filter(|&area| area != own.area).collect()
    }
}

/// The terraces, and the index of each path's.
fn terraces(paths: &[&Path]) -> (Vec<Terrace>, Vec<usize>) {
    let outlines: Vec<_> = paths.iter().map(|path| path.outline()).collect();
    let doubled: Vec<_> = paths.iter().map(|path| doubled_by(path, paths)).collect();
    let mut order: Vec<_> = (0..paths.len()).filter(|&index| doubled[index].is_none()).collect();
    order.sort_by_key(|&index| paths[index].left);
    let mut of_path = vec![None; paths.len()];
    let mut terraces = Vec::<Terrace>::new();
    for &first in &order {
        let (mut area, mut sum, mut length) = (paths[first].bounds(), 0, 0);
        let mut next = Some(first).filter(|&first| of_path[first].is_none());
        while let Some(index) = next {
            of_path[index] = Some(terraces.len());
            let own = paths[index].bounds();
            area = area.union(own);
            sum += i64::from(own.middle().y) * i64::from(own.width() + 1);
            length += i64::from(own.width() + 1);
            let end = outlines[index][outlines[index].len() - 1];
            let after = &order[order.partition_point(|&other| paths[other].left < end.x - SLACK)..];
            // A wall that stands on a floor takes a pixel out of it.
            let meeting = after.iter().copied().take_while(|&other| paths[other].left <= end.x + 2);
            let rise = |&other: &usize| (outlines[other][0].y - end.y).abs();
            let goes_on = |&other: &usize| of_path[other].is_none() && paths[other].right > end.x;
            next = meeting.filter(|other| goes_on(other) && rise(other) <= STEP).min_by_key(rise);
        }
        if length > 0 {
            terraces.push(Terrace { area, height: (sum / length) as i32, storey: None });
        }
    }
    let terrace_of = |index| of_path[successors(Some(index), |&index| doubled[index]).last()?];
    let of_path: Vec<_> = (0..paths.len()).filter_map(terrace_of).collect();
    for (path, &terrace) in paths.iter().zip(&of_path) {
        terraces[terrace].area = terraces[terrace].area.union(path.bounds());
    }
    (terraces, of_path)
}

/// The index of a longer path that this one lies along where they overlap. A player sees the two as one floor.
fn doubled_by(path: &Path, paths: &[&Path]) -> Option<usize> {
    let lies_along = |other: &Path, x| {
        path.feet_at(x).zip(other.feet_at(x)).is_some_and(|(a, b)| (a.y - b.y).abs() <= SLACK)
    };
    paths.iter().position(|other| {
        let shared = [path.left.max(other.left), path.right.min(other.right)];
        other.right - other.left > path.right - path.left
            && shared[1] - shared[0] > SLACK
            && shared.into_iter().all(|x| lies_along(other, x))
    })
}
