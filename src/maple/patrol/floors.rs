//! How floors join, and so where a monster can walk.

use std::collections::HashMap;
use std::iter::successors;

use crate::maple::geometry::{Facing, Point, Rect};
use crate::maple::scenario::{Monster, Scenario};
use crate::maple::targeting::{FOOTING, Piece, PieceKind};

/// Indexes into a floor's ends and its neighbours.
const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Debug)]
pub(crate) struct Floors {
    pieces: Vec<Piece>,
    /// For each floor, the one that joins its left end, and the one that joins its right.
    neighbours: Vec<[Option<usize>; 2]>,
}

/// Floors that join, from left to right.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pieces: Vec<Piece>,
    pub left: i32,
    pub right: i32,
}

fn ends(floor: Piece) -> [Point; 2] {
    floor.ends().into()
}

impl Path {
    fn new(pieces: Vec<Piece>) -> Self {
        let (left, right) = (ends(pieces[0])[LEFT].x, ends(pieces[pieces.len() - 1])[RIGHT].x);
        Self { pieces, left, right }
    }

    /// Its part from `left` to `right`, if it has any.
    pub fn between(&self, left: i32, right: i32) -> Option<Self> {
        let (left, right) = (left.max(self.left), right.min(self.right));
        let first = self.pieces.partition_point(|&floor| ends(floor)[RIGHT].x < left);
        let past = self.pieces.partition_point(|&floor| ends(floor)[LEFT].x <= right);
        if left > right || first >= past {
            return None;
        }
        let whole = Self::new(self.pieces[first..past].to_vec());
        Some(Self { left: left.max(whole.left), right: right.min(whole.right), ..whole })
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The floor under a column. Nothing past either end.
    pub fn piece_at(&self, x: i32) -> Option<Piece> {
        if x < self.left || x > self.right {
            return None;
        }
        let index = self.pieces.partition_point(|&floor| ends(floor)[RIGHT].x < x);
        self.pieces.get(index).copied()
    }

    pub fn feet_at(&self, x: i32) -> Option<Point> {
        self.piece_at(x)?.standing_point(x)
    }

    /// Pixels up or down from `feet`, if someone with those feet stands on it.
    pub fn footing(&self, feet: Point) -> Option<i32> {
        self.piece_at(feet.x)?.gap_to(feet).filter(|&gap| gap <= FOOTING)
    }

    /// The feet at each whole x.
    pub fn places(&self) -> Vec<Point> {
        let mut places = Vec::with_capacity((self.right - self.left) as usize + 1);
        let mut next = self.left;
        for &floor in &self.pieces {
            let [from, to] = ends(floor);
            for x in next.max(from.x)..=to.x.min(self.right) {
                places.extend(if from.y == to.y {
                    Some(Point::new(x, from.y))
                } else {
                    floor.standing_point(x)
                });
            }
            next = to.x + 1;
        }
        places
    }

    /// Its ends and its corners.
    pub fn outline(&self) -> Vec<Point> {
        let corners = self.pieces.iter().map(|&floor| ends(floor)[RIGHT].x.min(self.right));
        let corners = corners.filter(|&x| x > self.left);
        [self.left].into_iter().chain(corners).filter_map(|x| self.feet_at(x)).collect()
    }

    pub fn bounds(&self) -> Rect {
        bounds(&self.outline())
    }

    /// Its parts between the walls that stand on it. `walls` are in order of x.
    fn split_by(self, walls: &[Rect]) -> Vec<Self> {
        let area = self.bounds();
        let beside = &walls[walls.partition_point(|wall| wall.left <= self.left)..];
        let beside = beside.iter().take_while(|wall| wall.left < self.right);
        let mut parts = Vec::new();
        let mut left = self.left;
        for wall in beside.filter(|wall| wall.touches(area)) {
            if self
                .feet_at(wall.left)
                .is_some_and(|feet| wall.top < feet.y - FOOTING && feet.y <= wall.bottom + FOOTING)
            {
                parts.extend(self.between(left, wall.left - 1));
                left = wall.left + 1;
            }
        }
        parts.extend(self.between(left, self.right));
        parts
    }
}

impl Floors {
    /// A floor joins the first one listed that meets it end to start, unless a joint says otherwise.
    pub fn of(scenario: &Scenario) -> Self {
        let pieces: Vec<_> =
            scenario.terrain.iter().copied().filter(|piece| piece.is_floor()).collect();
        let mut neighbours = vec![[None; 2]; pieces.len()];
        for side in [LEFT, RIGHT] {
            let key = |at: Point| (i64::from(at.x) << 32) + i64::from(at.y);
            let mut meeting: Vec<_> = (0..)
                .zip(&pieces)
                .map(|(index, &floor)| (key(ends(floor)[1 - side]), index))
                .collect();
            meeting.sort_unstable();
            for (own, &floor) in neighbours.iter_mut().zip(&pieces) {
                let end = key(ends(floor)[side]);
                let first = meeting.get(meeting.partition_point(|&(at, _)| at < end));
                own[side] = first.filter(|&&(at, _)| at == end).map(|&(_, index)| index);
            }
        }
        let mut floors = Self { pieces, neighbours };
        if !scenario.joints.is_empty() {
            floors.follow_joints(scenario);
        }
        floors
    }

    /// A joint is passed over if an edit has moved either floor, or if it would lead backwards.
    fn follow_joints(&mut self, scenario: &Scenario) {
        let listed = self.pieces.iter().enumerate().rev();
        let by_ends: HashMap<_, _> = listed.map(|(index, &floor)| (ends(floor), index)).collect();
        for joint in &scenario.joints {
            let Some(&floor) = by_ends.get(&joint.floor) else { continue };
            let side = if joint.end == Facing::Left { LEFT } else { RIGHT };
            let leads_on = |other: &[Point; 2]| {
                [LEFT, RIGHT]
                    .iter()
                    .all(|&end| (other[end].x - joint.floor[end].x) * joint.end.sign() > 0)
            };
            match joint.joins.filter(leads_on).map(|other| by_ends.get(&other)) {
                Some(None) => {}
                joined => self.neighbours[floor][side] = joined.flatten().copied(),
            }
        }
    }

    /// Every place that a monster can walk to within its patrol, if there is any.
    pub fn beat(&self, monster: &Monster, scenario: &Scenario) -> Option<Path> {
        if monster.roams(&scenario.imported) {
            return None;
        }
        let [left, right] = monster.patrol?;
        let under = self.pieces.iter().enumerate().filter_map(|(index, &floor)| {
            let gap = floor.gap_to(monster.feet()).filter(|&gap| gap <= FOOTING)?;
            Some((monster.floor != Some(ends(floor)), gap, index))
        });
        let (.., start) = under.min()?;
        let step = |floor: usize, side: usize| {
            let end = ends(self.pieces[floor])[side].x;
            let goes_on = if side == LEFT { left < end } else { end < right };
            if goes_on { self.neighbours[floor][side] } else { None }
        };
        let mut chain: Vec<_> = successors(Some(start), |&floor| step(floor, LEFT)).collect();
        chain.reverse();
        chain.extend(successors(Some(start), |&floor| step(floor, RIGHT)).skip(1));
        Path::new(chain.into_iter().map(|floor| self.pieces[floor]).collect()).between(left, right)
    }

    /// Every floor, in the paths that a player can walk along with no jump. None has a gap.
    pub(super) fn paths(&self, terrain: &[Piece]) -> Vec<Path> {
        // Where floors fork or merge, a path keeps to the two that each name the other.
        let next = |floor: usize| {
            self.neighbours[floor][RIGHT].filter(|&next| {
                self.neighbours[next][LEFT] == Some(floor)
                    && ends(self.pieces[next])[LEFT] == ends(self.pieces[floor])[RIGHT]
            })
        };
        let is_first = |&floor: &usize| self.neighbours[floor][LEFT].and_then(next) != Some(floor);
        let walls = terrain.iter().filter(|piece| piece.kind == PieceKind::Wall);
        let mut walls: Vec<_> = walls.map(|wall| wall.bounds()).collect();
        walls.sort_by_key(|wall| wall.left);
        let path_from = |first: usize| {
            let chain = successors(Some(first), |&floor| next(floor));
            Path::new(chain.map(|floor| self.pieces[floor]).collect()).split_by(&walls)
        };
        (0..self.pieces.len()).filter(is_first).flat_map(path_from).collect()
    }
}

/// The smallest box with these places on or within its outline.
pub(super) fn bounds(places: &[Point]) -> Rect {
    Rect::around(places.iter().map(|&feet| Rect::spanning(feet, feet)))
        .unwrap_or(Rect::new(0, 0, 0, 0))
}
