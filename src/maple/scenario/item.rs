//! The things in a scenario that can be pointed at.

use super::Scenario;
use crate::maple::geometry::Point;
use crate::maple::targeting::PieceKind;

/// An index may outlive what it pointed at, so every use of one allows for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Player,
    Monster(usize),
    Piece(usize),
    Drop(usize),
    Label(usize),
    Ruler(usize),
    Arrow(usize),
    Circle(usize),
}

impl Item {
    pub fn all(scenario: &Scenario) -> Vec<Self> {
        let mut items = vec![Self::Player];
        items.extend((0..scenario.monsters.len()).map(Self::Monster));
        items.extend((0..scenario.terrain.len()).map(Self::Piece));
        items.extend((0..scenario.drops.len()).map(Self::Drop));
        items.extend((0..scenario.labels.len()).map(Self::Label));
        items.extend((0..scenario.rulers.len()).map(Self::Ruler));
        items.extend((0..scenario.arrows.len()).map(Self::Arrow));
        items.extend((0..scenario.circles.len()).map(Self::Circle));
        items
    }

    pub fn monster(self) -> Option<usize> {
        if let Self::Monster(index) = self { Some(index) } else { None }
    }

    pub fn ends(self, scenario: &Scenario) -> Option<[Point; 2]> {
        let line = match self {
            Self::Piece(index) => {
                return scenario.terrain.get(index).map(|piece| [piece.from, piece.to]);
            }
            Self::Ruler(index) => scenario.rulers.get(index),
            Self::Arrow(index) => scenario.arrows.get(index),
            Self::Circle(index) => scenario.circles.get(index),
            _ => None,
        };
        line.map(|line| [line.from, line.to])
    }

    /// Its feet, its place, or its first end.
    pub fn position(self, scenario: &Scenario) -> Option<Point> {
        match self {
            Self::Player => Some(scenario.player.feet),
            Self::Monster(index) => Some(scenario.monsters.get(index)?.feet()),
            Self::Drop(index) => scenario.drops.get(index).copied(),
            Self::Label(index) => Some(scenario.labels.get(index)?.at()),
            _ => Some(self.ends(scenario)?[0]),
        }
    }

    /// Whether it rests on a floor.
    pub fn stands(self) -> bool {
        matches!(self, Self::Player | Self::Monster(_) | Self::Drop(_))
    }

    pub fn piece_kind(self, scenario: &Scenario) -> Option<PieceKind> {
        if let Self::Piece(index) = self { Some(scenario.terrain.get(index)?.kind) } else { None }
    }

    pub fn is_floor(self, scenario: &Scenario) -> bool {
        self.piece_kind(scenario).is_some_and(|kind| kind != PieceKind::Wall)
    }

    pub fn is_wall(self, scenario: &Scenario) -> bool {
        self.piece_kind(scenario) == Some(PieceKind::Wall)
    }
}
