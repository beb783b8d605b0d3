//! Leaving some of a map's spawns out of a scene, in a way that can be taken back.

use serde::{Deserialize, Serialize};

use super::{Monster, Scenario};

/// The spawns that are not in the scene for now. They play no part in the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Thinning {
    /// The share of the spawns that was kept.
    pub percent: u32,
    /// Each with its index in the whole list of monsters.
    pub left_out: Vec<(usize, Monster)>,
}

impl Thinning {
    pub(super) fn monsters(&self) -> impl Iterator<Item = &Monster> {
        self.left_out.iter().map(|(_, monster)| monster)
    }
}

impl Scenario {
    #[doc(hidden)]
    pub fn spawns_kept(&self) -> u32 {
        self.thinning.as_ref().map_or(100, |thinning| thinning.percent)
    }

    /// Keeps `percent` of the spawns, evenly through the list, and every monster that is no spawn.
    pub(crate) fn keep_spawns(&mut self, percent: u32) {
        // Each has the index that it had in the scene, so that labels can follow it.
        let mut all: Vec<_> = (0..).map(Some).zip(std::mem::take(&mut self.monsters)).collect();
        for (index, monster) in self.thinning.take().into_iter().flat_map(|before| before.left_out)
        {
            all.insert(index.min(all.len()), (None, monster));
        }
        let mut due = 50;
        let mut kept = Vec::new();
        let mut left_out = Vec::new();
        for (index, (old, monster)) in all.into_iter().enumerate() {
            due += if monster.spawn.is_some() { percent.min(100) } else { 100 };
            if due >= 100 {
                kept.push(old);
                self.monsters.push(monster)
            } else {
                left_out.push((index, monster))
            }
            due %= 100;
        }
        for label in &mut self.labels {
            label.monster =
                label.monster.and_then(|old| kept.iter().position(|&one| one == Some(old)));
        }
        self.thinning = (percent < 100).then_some(Thinning { percent, left_out });
    }

    /// Those in the scene, and then those left out.
    pub(crate) fn all_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().chain(self.thinning.iter().flat_map(Thinning::monsters))
    }

    pub(crate) fn all_monsters_mut(&mut self) -> impl Iterator<Item = &mut Monster> {
        let left_out = self.thinning.iter_mut().flat_map(|thinning| &mut thinning.left_out);
        self.monsters.iter_mut().chain(left_out.map(|(_, monster)| monster))
    }
}
