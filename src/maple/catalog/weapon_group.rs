use std::cmp::Reverse;
use std::sync::LazyLock;

use super::{BoxSet, PRONE, Weapon, catalog};

use crate::maple::geometry::{Ahead, Rect};

/// The items of one weapon type that share a box set, and so have one reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WeaponGroup {
    /// Their type.
    pub weapon: &'static Weapon,
    /// Their boxes.
    pub set: &'static BoxSet,
    /// Their names.
    pub items: &'static [String],
}

impl WeaponGroup {
    /// Every group, longest reach first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<WeaponGroup>> = LazyLock::new(|| {
            let mut groups: Vec<_> = catalog().weapons().iter().flat_map(WeaponGroup::of).collect();
            groups.sort_by_key(|group| Reverse(group.reach()));
            groups
        });
        &ALL
    }

    /// Its type, with one of its items if the type has more than one group.
    pub fn name(self) -> String {
        self.weapon.title(&self.set.key)
    }

    /// The groups of one type, its usual one first.
    pub(crate) fn of(weapon: &'static Weapon) -> impl Iterator<Item = Self> {
        let group = move |(key, items): &'static (String, Vec<String>)| {
            Some(Self { weapon, set: catalog().set(key)?, items })
        };
        weapon.items.iter().filter_map(group)
    }

    /// What addresses call it, such as `1h_sword.swordOS`.
    pub(crate) fn key(self) -> String {
        format!("{}.{}", self.weapon.key, self.set.key)
    }

    /// The names that a search finds it by: its type's, and those of the items that are or may be in it.
    #[doc(hidden)]
    pub fn names(self) -> impl Iterator<Item = &'static String> {
        self.items.iter().chain(&self.weapon.unplaced_items).chain([&self.weapon.name])
    }

    /// Whether its weapons ever draw an animation, in any attack.
    pub fn draws(self, action: &str) -> bool {
        let skills =
            catalog().skills().iter().filter(|skill| skill.weapons.contains(&self.weapon.key));
        let own = [&self.weapon.actions, &self.weapon.final_attack_actions].into_iter();
        action == PRONE
            || own.chain(skills.map(|skill| &skill.actions)).flatten().any(|own| own == action)
    }

    /// The box of each of these animations.
    pub fn boxes(self, actions: &[String]) -> Vec<Rect<Ahead>> {
        actions.iter().filter_map(|action| self.set.area(action, false)).map(Rect::ahead).collect()
    }

    /// The front edges of the farthest and of the shortest ordinary animation.
    pub fn reach(self) -> (i32, i32) {
        let edges = self.boxes(&self.weapon.actions).into_iter().map(|area| area.right);
        (edges.clone().max().unwrap_or(0), edges.min().unwrap_or(0))
    }

    /// The reaches that stand apart from the ordinary ones, each with its name.
    pub fn special_reaches(self) -> Vec<(&'static str, i32)> {
        let farthest = |actions| self.boxes(actions).into_iter().map(|area| area.right).max();
        let reaches = [
            ("Shot", self.weapon.range),
            ("Lying down", self.set.area(PRONE, false).map(|area| area.ahead().right)),
            ("Final Attack", farthest(&self.weapon.final_attack_actions)),
        ];
        reaches.into_iter().filter_map(|(name, reach)| Some((name, reach?))).collect()
    }
}
