//! How floors join, and so where a monster can walk.

use std::collections::HashMap;
use std::iter::successors;

use crate::maple::geometry::Point;
use crate::maple::targeting::Piece;

/// Pixels, up or down, within which a monster stands on a floor.
const FOOTING: i32 = 2;

#[derive(Debug)]
pub(crate) struct Floors {
    pieces: Vec<Piece>,
    /// For each floor, the first one listed that joins its left end, and the first that joins its right.
    neighbours: Vec<[Option<usize>; 2]>,
}

/// Floors that join end to start, from left to right.
#[derive(Debug)]
pub(crate) struct Path {
    pieces: Vec<Piece>,
    pub left: i32,
    pub right: i32,
}

impl Path {
    fn new(pieces: Vec<Piece>) -> Self {
        let (left, right) = (pieces[0].ends().0.x, pieces[pieces.len() - 1].ends().1.x);
        Self { pieces, left, right }
    }

    /// Nothing past either end.
    pub fn feet_at(&self, x: i32) -> Option<Point> {
        if !(self.left..=self.right).contains(&x) {
            return None;
        }
        let index = self.pieces.partition_point(|floor| floor.ends().1.x < x);
        self.pieces.get(index)?.standing_point(x)
    }

    /// The feet at each whole x.
    pub fn places(&self) -> Vec<Point> {
        (self.left..=self.right).filter_map(|x| self.feet_at(x)).collect()
    }

    /// Its ends and its corners.
    pub fn outline(&self) -> Vec<Point> {
        let corners = self.pieces.iter().map(|floor| floor.ends().1.x.min(self.right));
        let corners = corners.filter(|&x| x > self.left);
        [self.left].into_iter().chain(corners).filter_map(|x| self.feet_at(x)).collect()
    }
}

impl Floors {
    pub fn of(terrain: &[Piece]) -> Self {
        let pieces: Vec<_> = terrain.iter().copied().filter(|piece| piece.is_floor()).collect();
        let (mut ending_at, mut starting_at) = (HashMap::new(), HashMap::new());
        for (index, floor) in pieces.iter().enumerate().rev() {
            starting_at.insert(floor.ends().0, index);
            ending_at.insert(floor.ends().1, index);
        }
        let neighbours_of = |floor: &Piece| {
            let (left, right) = floor.ends();
            [ending_at.get(&left).copied(), starting_at.get(&right).copied()]
        };
        Self { neighbours: pieces.iter().map(neighbours_of).collect(), pieces }
    }

    fn before(&self, floor: usize) -> Option<usize> {
        self.neighbours[floor][0]
    }

    fn after(&self, floor: usize) -> Option<usize> {
        self.neighbours[floor][1]
    }

    /// Every place that a monster with these feet can walk to within its patrol, if there is any.
    pub fn beat(&self, feet: Point, [left, right]: [i32; 2]) -> Option<Path> {
        let gaps = self.pieces.iter().enumerate().filter_map(|(index, floor)| {
            Some(((floor.standing_point(feet.x)?.y - feet.y).abs(), index))
        });
        let (_, start) = gaps.min().filter(|&(gap, _)| gap <= FOOTING)?;
        let ends = |floor: usize| self.pieces[floor].ends();
        let back = |&floor: &usize| if ends(floor).0.x > left { self.before(floor) } else { None };
        let on = |&floor: &usize| if ends(floor).1.x < right { self.after(floor) } else { None };
        let mut chain: Vec<_> = successors(Some(start), back).collect();
        chain.reverse();
        chain.extend(successors(Some(start), on).skip(1));
        chain.retain(|&floor| ends(floor).1.x >= left && ends(floor).0.x <= right);
        if chain.is_empty() {
            return None;
        }
        let whole = Path::new(chain.into_iter().map(|floor| self.pieces[floor]).collect());
        Some(Path { left: left.max(whole.left), right: right.min(whole.right), ..whole })
    }

    /// Every floor, each in one path.
    pub(super) fn paths(&self) -> Vec<Path> {
        let mut starts: Vec<_> = (0..self.pieces.len()).collect();
        starts.sort_by_key(|&floor| self.pieces[floor].bounds().left);
        let mut is_used = vec![false; starts.len()];
        let mut paths = Vec::new();
        for start in starts {
            let chain = successors(Some(start), |&floor| self.after(floor))
                .take_while(|&floor| !std::mem::replace(&mut is_used[floor], true));
            let pieces: Vec<_> = chain.map(|floor| self.pieces[floor]).collect();
            if !pieces.is_empty() {
                paths.push(Path::new(pieces));
            }
        }
        paths
    }
}
