//! Which maps suit a level.

use crate::maple::catalog::{HuntingMap, MonsterKind, catalog};

/// A monster is worth fighting from this many levels below the player to this many above.
const BELOW: u32 = 10;
const ABOVE: u32 = 5;
/// One monster that is more levels than this above the player rules a map out.
const TOO_STRONG: u32 = 15;

impl HuntingMap {
    /// Each kind of monster that returns within a minute, with how many spawn points it has. The
    /// most common comes first.
    pub fn ordinary_spawns(&self) -> Vec<(&'static MonsterKind, u32)> {
        let ordinary = self.spawns.iter().filter(|(id, _)| !self.timed.contains_key(id));
        let mut spawns: Vec<_> =
            ordinary.filter_map(|(&id, &count)| Some((catalog().monster(id)?, count))).collect();
        spawns.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        spawns
    }

    /// Whether all of its ordinary monsters fly, so that no place on it is better than another.
    pub fn has_only_flyers(&self) -> bool {
        let spawns = self.ordinary_spawns();
        !spawns.is_empty() && spawns.iter().all(|(kind, _)| kind.flying)
    }

    /// Whether it is a map to train on at this level. At least half of its ordinary spawns are then
    /// from 10 levels below to 5 above, and none is more than 15 above.
    pub fn suits(&self, level: u32) -> bool {
        let (mut near, mut all) = (0, 0);
        for (kind, count) in self.ordinary_spawns() {
            if kind.level > level.saturating_add(TOO_STRONG) {
                return false;
            }
            all += count;
            if (level.saturating_sub(BELOW)..=level.saturating_add(ABOVE)).contains(&kind.level) {
                near += count;
            }
        }
        !self.not_for_training && near > 0 && 2 * near >= all
    }
}
