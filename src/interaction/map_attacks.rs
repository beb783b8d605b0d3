//! The attacks that the maps' pages offer, and which of them a page opens on.

use super::params::read_number;
use super::settings::Settings;
use crate::common::Result;
use crate::maple::Scenario;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::scenario::{Aid, AttackChoice, Character, Monster};
use crate::maple::targeting::Rules;
use crate::maple::training::{MOST_DAMAGE, likely_best};

/// Another attack takes the place of the one that is shown only if it hits this many times as much.
const CLEARLY_BETTER: f64 = 1.03;

/// What a visitor, or their address, has asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    /// The key of an attack. It is empty while the page chooses.
    pub attack: String,
    /// That attack's skill level, in place of the character's.
    pub skill_level: Option<u32>,
}

/// What an address calls an attack.
pub fn key_of_attack(attack: &AttackChoice) -> String {
    attack.skill.map_or_else(|| "basic".into(), |id| id.to_string())
}

impl Wish {
    /// A character's main attacks, and a minor one if that is asked for. Someone who has no class
    /// gets only the attack of the `scene`, so that the two are never mixed.
    pub fn attacks(&self, character: &Character, scene: &Scenario) -> Vec<AttackChoice> {
        let is_named = |attack: &AttackChoice| key_of_attack(attack) == self.attack;
        let mut attacks = character.main_attacks();
        if attacks.is_empty() {
            attacks.push(scene.attack.clone());
        } else if !attacks.iter().any(is_named) {
            attacks.extend(character.attacks().into_iter().find(is_named));
        }
        if let Some((attack, level)) =
            attacks.iter_mut().find(|one| is_named(one)).zip(self.skill_level)
            && let Some(skill) = attack.loadout(&scene.imported).ok().and_then(|own| own.skill)
        {
            let level = level.clamp(1, skill.max_level);
            attack.level = Some(level);
        }
        attacks
    }
}

impl Settings {
    /// A map as this character meets it with one attack.
    pub fn on_map(&self, map: &Scenario, attack: &AttackChoice) -> Scenario {
        let aid = self.character.job.map_or(map.aid, Aid::of);
        Scenario { aid, ..map.with_attack(attack, self.rules) }
    }
}

/// The damage of one hit, as it was typed. A blank gives none.
pub fn read_damage(text: &str) -> Result<Option<u32>> {
    if text.trim().is_empty() { Ok(None) } else { read_number(text, 1, MOST_DAMAGE).map(Some) }
}

/// The attack that maps are ranked for until another is chosen: the one that does best against common
/// monsters, which are undead only if the maps are to have some.
pub fn usual_attack(attacks: &[AttackChoice], rules: Rules, among_undead: bool) -> usize {
    let is_common = |kind: &&MonsterKind| {
        kind.is_ordinary() && !kind.boss && !kind.flying && kind.undead == among_undead
    };
    let kinds = catalog().monsters().iter().filter(is_common);
    let monsters: Vec<_> = kinds.map(|kind| Monster::new(kind.id, 0, 0)).collect();
    let against = |attack: &AttackChoice| Scenario {
        rules,
        monsters: monsters.clone(),
        ..Scenario::new(attack.clone())
    };
    likely_best(&attacks.iter().map(against).collect::<Vec<_>>())
}

/// The attack that does best, given the hits of each at its best place. Until all of those are known,
/// and in a near tie, it is the one that was `guessed`.
pub fn best_attack(attacks: &[AttackChoice], hits: &[Option<f64>], guessed: usize) -> usize {
    let Some(hits) = hits.iter().copied().collect::<Option<Vec<_>>>() else { return guessed };
    let rivals = (0..attacks.len()).rev().filter(|&index| attacks[index].is_for_training());
    let best = rivals.max_by(|&a, &b| hits[a].total_cmp(&hits[b]));
    best.filter(|&best| hits[best] > CLEARLY_BETTER * hits[guessed]).unwrap_or(guessed)
}
