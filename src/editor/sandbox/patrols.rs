//! Patrols in the sandbox: their bands, and how they follow an edit.

use super::Sandbox;
use crate::maple::diagram::Beat;
use crate::maple::geometry::Point;
use crate::maple::patrol::Floors;
use crate::maple::scenario::Item;

/// With more patrols than this, only those of the monsters that are pointed at are drawn.
const MOST_DRAWN: usize = 12;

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
        if shown.is_empty() {
            return Vec::new();
        }
        let floors = Floors::of(scenario);
        let beat = |index: usize| {
            let monster = &scenario.monsters[index];
            let outline = floors.beat(monster, scenario)?.outline();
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
