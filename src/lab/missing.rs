//! The figures that an answer needs and its scene does not give.

use super::scene::{Attack, MaybeTicks};
use super::{Event, Reason, Scene};

/// A figure to ask the user for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    /// Of the move that is measured.
    Recovery,
    /// Of this row of the attack table.
    HitStun(i64),
    /// Of this row of the attack table.
    BlockStun(i64),
}

impl Missing {
    pub(super) fn name(self) -> String {
        match self {
            Self::Recovery => "the move's recovery".into(),
            Self::HitStun(row) => format!("the hit stun of attack row {row}"),
            Self::BlockStun(row) => format!("the block stun of attack row {row}"),
        }
    }
}

impl Scene {
    /// The stun that an event puts its defender in, if the scene does not say how long that is.
    pub(crate) fn missing_stun(&self, event: &Event) -> Option<Missing> {
        let flinches = event.sent.is_some();
        if !flinches && !matches!(event.reason, Reason::Guarded | Reason::BlockBox) {
            return None;
        }
        let action = self.moves.iter().find(|action| action.name == event.attack)?;
        let hit_box = &action.boxes[event.hit_box];
        let stun = |attack: &Attack| if flinches { attack.hit_stun } else { attack.block_stun };
        match self.attack(hit_box).map(stun) {
            Some(MaybeTicks::Known(_)) => None,
            _ if flinches => Some(Missing::HitStun(hit_box.attack_row)),
            _ => Some(Missing::BlockStun(hit_box.attack_row)),
        }
    }
}
