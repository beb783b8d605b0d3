//! Patrols in the sandbox: their bands, and how they follow an edit.

use super::Sandbox;
use crate::maple::diagram::Beat;
use crate::maple::geometry::Point;
use crate::maple::patrol::Floors;
use crate::maple::scenario::{Item, Monster};

/// Pixels each way that a new patrol runs.
const NEW_PATROL: i32 = 120;
/// With more patrols than this, only those of the monsters that are pointed at are drawn.
const MOST_DRAWN: usize = 12;

impl Monster {
    pub(super) fn set_patrolling(&mut self, is_on: bool) {
        self.patrol =
            is_on.then(|| self.patrol.unwrap_or([self.x - NEW_PATROL, self.x + NEW_PATROL]));
    }

    /// Follows a move from `before`. The patrol stays unless the monster pushes one of its ends.
    pub(super) fn push_patrol(&mut self, before: i32) {
        if let Some([left, right]) =
            self.patrol.filter(|&[left, right]| (left..=right).contains(&before))
        {
            let push = self.x - self.x.clamp(left, right);
            self.patrol = Some([left + push, right + push]);
        }
    }
}

impl Sandbox {
    pub(super) fn beats(&self) -> Vec<Beat> {
        let scenario = &self.shown.scenario;
        let walks =
            |&index: &usize| scenario.monsters.get(index).is_some_and(|one| one.patrol.is_some());
        let mut shown: Vec<_> = (0..scenario.monsters.len()).filter(walks).collect();
        if shown.len() > MOST_DRAWN {
            let selected = self.selection.iter().filter_map(|item| item.monster());
            shown = selected.chain(self.tools.hovered).filter(walks).take(MOST_DRAWN).collect();
        }
        let floors = Floors::of(if shown.is_empty() { &[] } else { &scenario.terrain });
        let beat = |index: usize| {
            let monster = &scenario.monsters[index];
            let outline = floors.beat(monster.feet(), monster.walk(&scenario.imported)?)?.outline();
            Some(Beat { outline, has_handles: self.only_selected() == Some(Item::Monster(index)) })
        };
        shown.into_iter().filter_map(beat).collect()
    }

    /// The ends of the selected monster's band.
    pub fn patrol_handles(&self) -> Option<[Point; 2]> {
        let Beat { outline, .. } = self.beats().into_iter().find(|beat| beat.has_handles)?;
        Some([outline[0], outline[outline.len() - 1]])
    }
}
