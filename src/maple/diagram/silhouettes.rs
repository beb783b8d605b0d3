//! The shapes in `data/silhouettes.json`. They are our own, and none of their sizes is a game figure.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::scenario::Loadout;

/// The x and y of one point after another.
type Points = Vec<i32>;

/// A family of monster, in hundredths of its box and facing left. Or a weapon in the player's hand,
/// in pixels from the feet and facing right.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Silhouette {
    pub name: String,
    monsters: Vec<u32>,
    weapons: Vec<String>,
    /// Whether the player holds this for a spell.
    spells: bool,
    /// Closed curves, from back to front.
    pub parts: Vec<Points>,
    pub lines: Vec<Points>,
    pub eyes: Points,
}

#[derive(Deserialize)]
struct Silhouettes {
    /// The last is for every monster that no other lists.
    families: Vec<Silhouette>,
    weapons: Vec<Silhouette>,
}

static ALL: LazyLock<Silhouettes> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../data/silhouettes.json"))
        .expect("the data is tested")
});

impl Silhouette {
    /// A monster's shape. An imported one goes by its name, since ids differ between game versions.
    pub fn of_monster(kind: Option<&MonsterKind>, is_imported: bool) -> &'static Self {
        let ours = if is_imported {
            kind.and_then(|kind| catalog().monster_named(&kind.name))
        } else {
            kind
        };
        let family = ours
            .and_then(|kind| ALL.families.iter().find(|family| family.monsters.contains(&kind.id)));
        family.unwrap_or(&ALL.families[ALL.families.len() - 1])
    }

    /// What the player holds, which is nothing for bare hands.
    pub fn of_weapon(loadout: &Loadout) -> Option<&'static Self> {
        let usual = || loadout.skill?.weapons.first();
        match loadout.choice.weapon.as_ref().or_else(usual) {
            Some(key) => ALL.weapons.iter().find(|held| held.weapons.contains(key)),
            None => ALL
                .weapons
                .iter()
                .find(|held| held.spells && loadout.skill.is_some_and(|skill| skill.spell)),
        }
    }
}
