//! Feet that are marked on a screenshot. The picture shows floors that the scene does not have, so
//! one is assumed under each mark.

use super::{Item, Monster, Scenario};
use crate::common::Facing;
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Point, Stance};
use crate::maple::targeting::{Piece, PieceKind};

/// Marks within this many pixels in height are on one floor. Each may be 3 px out.
const SAME_FLOOR: i32 = 8;

/// Pixels of floor that are assumed behind the player, so that a step back is among the fixes.
const ROOM_BEHIND: i32 = 135;

/// An assumed floor is one ground tile, with the mark at its middle.
fn floor_around(feet: Point) -> Piece {
    let half = player_figures().screen.ground_tile[0] / 2;
    Piece::new(PieceKind::Platform, feet.moved(-half, 0), feet.moved(half, 0))
}

impl Scenario {
    /// Marks the player, for the first time or again.
    pub(crate) fn mark_player(&mut self, feet: Point, facing: Facing) {
        self.move_mark(Item::Player, feet);
        self.player = Stance::at(self.player.feet, facing);
    }

    /// Adds a monster that faces the player. It arrives before those that were marked earlier, since
    /// the first to be marked is the one that was missed.
    pub(crate) fn mark_monster(&mut self, monster: Monster, feet: Point) {
        let facing = if feet.x < self.player.feet.x { Facing::Right } else { Facing::Left };
        let feet = if self.flies(&monster) { feet } else { self.floored(feet) };
        // A floor stops nothing that rises, so this changes no verdict, and gives room for a step.
        let player = self.player.feet;
        if feet.y <= player.y && self.monsters.is_empty() {
            for x in [feet.x, player.x + facing.sign() * ROOM_BEHIND] {
                self.extend_floor(Point::new(x, player.y));
            }
        }
        self.monsters.push(monster.standing(Stance::at(feet, facing)));
        self.reorder(self.monsters.len() - 1, 0);
    }

    /// Moves the player or a monster. An assumed floor that nobody else is on goes with it.
    pub(crate) fn move_mark(&mut self, item: Item, to: Point) {
        let Some(from) = item.position(self) else { return };
        let monster = item.monster().map(|index| &self.monsters[index]);
        if monster.is_some_and(|monster| self.flies(monster)) {
            return self.set_point(item, 0, to);
        }
        let is_own = |&index: &usize| {
            // The player's is the first floor, which may have been extended.
            let is_assumed =
                self.terrain[index] == floor_around(from) || (item, index) == (Item::Player, 0);
            is_assumed && self.standing_on(index) == [item]
        };
        if let Some(own) = (0..self.terrain.len()).find(is_own) {
            let floor = self.terrain.remove(own);
            let is_alone = self.level_floor(to).is_none();
            let dx = if floor == floor_around(from) { to.x - from.x } else { 0 };
            if is_alone {
                self.terrain.insert(own, floor);
                self.shift(&[Item::Piece(own)], dx, to.y - from.y);
            }
        }
        let feet = self.floored(to);
        self.set_point(item, 0, feet);
    }

    /// Moves a mark by a pixel or so. Up or down, its floor goes too, with everyone who is on that.
    pub(crate) fn nudge_mark(&mut self, item: Item, dx: i32, dy: i32) {
        let floor = (0..self.terrain.len()).find(|&piece| self.standing_on(piece).contains(&item));
        let (Some(floor), Some(from)) = (floor, item.position(self)) else {
            return self.shift(&[item], dx, dy);
        };
        self.shift(&[self.standing_on(floor), vec![Item::Piece(floor)]].concat(), 0, dy);
        if dx != 0 {
            self.move_mark(item, from.moved(dx, dy));
        }
    }

    /// Scales the picture and its marks. An assumed floor stays one tile, so that it still goes
    /// wherever its mark is moved.
    pub(crate) fn scale_marks(&mut self, centre: Point, factor: f64) {
        let owner = |piece: usize| {
            let is_under = |feet| floor_around(feet) == self.terrain[piece];
            self.standing_on(piece)
                .into_iter()
                .find(|mark| mark.position(self).is_some_and(is_under))
        };
        let owners: Vec<_> = (0..self.terrain.len()).map(owner).collect();
        self.scale(centre, factor);
        for (piece, owner) in owners.into_iter().enumerate() {
            if let Some(feet) = owner.and_then(|mark| mark.position(self)) {
                self.terrain[piece] = floor_around(feet);
            }
        }
    }

    /// `near`, at the height of a level floor if it is close to that of one.
    pub(crate) fn levelled(&self, near: Point) -> Point {
        self.level_floor(near).map_or(near, |floor| Point::new(near.x, self.terrain[floor].from.y))
    }

    fn flies(&self, monster: &Monster) -> bool {
        monster.kind(&self.imported).is_some_and(|kind| kind.flying)
    }

    /// The player and the monsters whose feet are on a piece of terrain.
    fn standing_on(&self, piece: usize) -> Vec<Item> {
        let is_on = |feet: Point| self.terrain[piece].standing_point(feet.x) == Some(feet);
        let mut marks = vec![Item::Player];
        marks.extend((0..self.monsters.len()).map(Item::Monster));
        marks.retain(|mark| mark.position(self).is_some_and(is_on));
        marks
    }

    /// The index of the nearest level floor that is about as high as `near`.
    fn level_floor(&self, near: Point) -> Option<usize> {
        let floors = self.terrain.iter().enumerate().filter(|(_, piece)| {
            piece.kind == PieceKind::Platform
                && piece.from.y == piece.to.y
                && (piece.from.y - near.y).abs() <= SAME_FLOOR
        });
        let gap = |piece: &Piece| (piece.bounds().left - near.x).max(near.x - piece.bounds().right);
        floors.min_by_key(|(_, piece)| gap(piece)).map(|(index, _)| index)
    }

    /// Where feet that are marked at `near` stand. A floor is extended or added, if none is there.
    fn floored(&mut self, near: Point) -> Point {
        let grounded = self.grounded(near, SAME_FLOOR);
        if self.terrain.iter().any(|piece| piece.standing_point(near.x) == Some(grounded)) {
            return grounded;
        }
        let feet = self.levelled(near);
        if !self.extend_floor(feet) {
            self.terrain.push(floor_around(feet));
        }
        feet
    }

    /// Extends the nearest floor that is level with `feet` to lie under them. False if there is none.
    fn extend_floor(&mut self, feet: Point) -> bool {
        let Some(floor) = self.level_floor(feet).map(|index| &mut self.terrain[index]) else {
            return false;
        };
        let both = floor.bounds().union(floor_around(feet).bounds());
        (floor.from.x, floor.to.x) = (both.left, both.right);
        true
    }
}
