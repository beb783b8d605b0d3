//! Chaining one move after another.

use super::{Edit, Lab, MoveEdit, NextHit};
use crate::lab::templates::templates;

impl Lab {
    /// Whose chain of moves the Move panel shows.
    pub fn chained_fighter(&self) -> usize {
        let scene = self.scene();
        let edited = scene.moves.get(self.tools.action);
        edited.map_or(scene.first_attacker(), |action| scene.performer_of(action))
    }

    /// What can come next, each with its name: the scene's moves that can hit, and then the templates'.
    pub fn next_hits(&self) -> Vec<(NextHit, String)> {
        let own = self.scene().moves.iter().enumerate().filter(|(_, action)| action.can_hit());
        let own = own.map(|(index, action)| (NextHit::Move(index), action.name.clone()));
        let new = templates().moves.iter().map(|template| &template.action).enumerate();
        let new = new.filter(|(_, action)| action.can_hit()).map(|(index, action)| {
            (NextHit::Template(index), format!("A new {}", action.name.to_ascii_lowercase()))
        });
        own.chain(new).collect()
    }

    /// It starts as soon as the active frames before it are over, and so cancels that move's recovery.
    pub fn add_next_hit(&mut self, next: NextHit) {
        let fighter = self.chained_fighter();
        let tick = self.settled.end_of_last_attack(fighter).unwrap_or(0);
        if self.edit(Edit::Move(MoveEdit::Chain { fighter, next, tick })) {
            self.go_to(tick as u32);
        }
    }
}
