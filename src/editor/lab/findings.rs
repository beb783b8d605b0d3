//! Playing and curing what a check of a move has found.

use super::{Edit, Lab};
use crate::editor::NoticeKind;
use crate::lab::move_check::{Cure, Finding, Staging};

/// A wall to try a move with stands no farther off than this, so that it stays in view.
const FARTHEST_WALL: i64 = 1_000;

impl Lab {
    /// The move that is being edited if it can hit, or else the scene's first attack.
    pub fn checked_move(&self) -> usize {
        let scene = self.scene();
        if scene.moves.get(self.tools.action).is_some_and(|action| action.can_hit()) {
            return self.tools.action;
        }
        scene.first_attack().map_or(self.tools.action, |act| act.action)
    }

    /// Sets the scene up to show a finding, with as few changes as that takes, and plays it.
    pub fn play_finding(&mut self, finding: Finding) {
        let staging = Staging {
            action: self.checked_move(),
            stance: finding.stance,
            distance: finding.example(),
        };
        let shows_in_place = staging.shows_in_place(self.scene());
        if !self.edit(if shows_in_place { Edit::Place(staging) } else { Edit::Isolate(staging) }) {
            return;
        }
        if !shows_in_place {
            let text = "The move now plays alone, against a defender who does nothing. Undo brings back the rest.";
            self.notify(NoticeKind::Done, text);
        }
        self.go_to(0);
        self.tools.is_playing = true;
    }

    /// Adds a wall in the way of the checked move, which lands out to `reach`.
    pub fn add_wall_within(&mut self, reach: i64) {
        let scene = self.scene();
        let Some(action) = scene.moves.get(self.checked_move()) else { return };
        let performer = &scene.fighters[scene.performer_of(action)];
        let ahead = (reach / 20 * 10).min(FARTHEST_WALL);
        self.edit(Edit::AddWallAt(performer.x + ahead * performer.sign()));
    }

    pub fn cure(&mut self, cure: Cure) {
        if self.edit(Edit::Cure { action: self.checked_move(), cure }) {
            self.go_to_headline();
        }
    }
}
