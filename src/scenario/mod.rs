//! A scene as people write, save and share it. `docs/formats.md` describes the file.

mod attack;
mod check;
mod crop;
mod monster;
pub(crate) mod presets;
mod read;
mod write;

pub(crate) use attack::{AttackChoice, Loadout, Swing};
pub(crate) use monster::{Monster, MonsterBody};

use crate::catalog::Figures;
use crate::geometry::{Facing, Point, Rect, Stance};
use crate::targeting::{Piece, Reading};

/// The format of the files that this release writes.
const VERSION: u32 = 1;

/// A player, an attack, monsters and terrain, by the ids and names that files use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    /// Empty if there is none.
    pub title: String,
    /// Empty if there is none.
    pub note: String,
    /// The account of the rules to follow.
    pub reading: Reading,
    /// Where the player stands.
    pub player: Stance,
    pub(crate) attack: AttackChoice,
    /// In arrival order.
    pub(crate) monsters: Vec<Monster>,
    pub(crate) terrain: Vec<Piece>,
    pub(crate) drops: Vec<Point>,
    pub(crate) compare: Vec<AttackChoice>,
    pub(crate) labels: Vec<Label>,
    pub(crate) rulers: Vec<Ruler>,
    /// The part of the map to show. Without one, the view frames the action.
    pub(crate) view: Option<Rect>,
    pub(crate) imported: Figures,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub at: Point,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ruler {
    pub from: Point,
    pub to: Point,
}

impl Scenario {
    const DEFAULT_PLAYER: Stance = Stance::new(0, 0, Facing::Right);

    /// The player alone with an attack.
    pub(crate) fn new(attack: AttackChoice) -> Self {
        Self {
            title: String::new(),
            note: String::new(),
            reading: Reading::default(),
            player: Self::DEFAULT_PLAYER,
            attack,
            monsters: Vec::new(),
            terrain: Vec::new(),
            drops: Vec::new(),
            compare: Vec::new(),
            labels: Vec::new(),
            rulers: Vec::new(),
            view: None,
            imported: Figures::default(),
        }
    }

    /// The scenario's own attack, and then those compared with it.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = &AttackChoice> {
        std::iter::once(&self.attack).chain(&self.compare)
    }

    /// Forgets imported figures that nothing uses, so that they do not weigh down files and links.
    pub(crate) fn drop_unused_imports(&mut self) {
        let mut imported = std::mem::take(&mut self.imported);
        imported.monsters.retain(|kind| self.monsters.iter().any(|monster| monster.body.imported_id() == Some(kind.id)));
        imported.skills.retain(|skill| self.attacks().any(|attack| attack.imported_skill && attack.skill == Some(skill.id)));
        imported.sets.retain(|set| self.attacks().any(|attack| attack.imported_set && attack.set.as_ref() == Some(&set.key)));
        self.imported = imported;
    }
}
