//! The links between a map's footholds, which say where its monsters walk.
//!
//! A scenario joins floors by position. Only what that would leave open or get wrong is kept.

use std::collections::HashMap;

use super::tree::{Imported, Node};
use crate::maple::geometry::{Facing, Point};
use crate::maple::scenario::Joint;
use crate::maple::targeting::{FOOTING, Piece};

/// A map's floors, while it is being read.
#[derive(Default)]
pub(super) struct Links {
    floors: Vec<LinkedFloor>,
    by_id: HashMap<u32, Piece>,
}

struct LinkedFloor {
    piece: Piece,
    /// The ids of the footholds at its left and right ends, if the export gives them.
    neighbours: [Option<u32>; 2],
}

impl Links {
    pub fn add(&mut self, id: Option<u32>, piece: Piece, node: Node) -> Imported<()> {
        if piece.is_floor() {
            let neighbours = [node.count("prev")?, node.count("next")?];
            self.floors.push(LinkedFloor { piece, neighbours });
            // A link to 0 means that there is no neighbour.
            self.by_id.extend(id.filter(|&id| id > 0).map(|id| (id, piece)));
        }
        Ok(())
    }

    pub fn joints(&self) -> Vec<Joint> {
        let mut joints = Vec::new();
        for (side, end) in [Facing::Left, Facing::Right].into_iter().enumerate() {
            let mut meeting = HashMap::<Point, Vec<[Point; 2]>>::new();
            for ends in self.floors.iter().map(|floor| ends_of(floor.piece)) {
                meeting.entry(ends[1 - side]).or_default().push(ends);
            }
            for LinkedFloor { piece, neighbours } in &self.floors {
                let Some(id) = neighbours[side] else { continue };
                let floor = ends_of(*piece);
                let joins = self.by_id.get(&id).copied().map(ends_of);
                let by_position = meeting.get(&floor[side]).map_or(&[][..], Vec::as_slice);
                if by_position != joins.as_slice() {
                    joints.push(Joint { floor, end, joins });
                }
            }
        }
        joints
    }

    /// Stands a spawn on its own foothold. Gives its feet, and that floor if another is there too.
    pub fn footing(&self, id: u32, feet: Point) -> Option<(Point, Option<[Point; 2]>)> {
        let own = *self.by_id.get(&id)?;
        let on_floor = own.standing_point(feet.x.clamp(own.from.x, own.to.x))?;
        let feet = if own.gap_to(feet).is_some_and(|gap| gap <= FOOTING) { feet } else { on_floor };
        let is_under =
            |floor: &&LinkedFloor| floor.piece.gap_to(feet).is_some_and(|gap| gap <= FOOTING);
        let is_shared = self.floors.iter().filter(is_under).count() > 1;
        Some((feet, is_shared.then(|| ends_of(own))))
    }
}

fn ends_of(floor: Piece) -> [Point; 2] {
    floor.ends().into()
}
