//! One attack against one kind of monster, for the monster's page.

use super::map_list::LevelReach;
use super::summary::Summary;
use crate::common::text::capitalised;
use crate::maple::analysis::{Ledges, Zone};
use crate::maple::catalog::{Job, MonsterKind};
use crate::maple::scenario::{AttackChoice, Character, Monster};
use crate::maple::targeting::Rules;
use crate::maple::{Answer, Scenario, words};

#[derive(Clone)]
pub struct Matchup {
    pub summary: Summary,
    /// The attack's own small scene, with the monster as far away as the attack hits it.
    pub answer: Answer,
    pub zone: Zone,
    pub ledges: Ledges,
    level_reach: LevelReach,
}

impl Matchup {
    /// For one of the catalogue's attacks and monsters.
    pub fn new(attack: &AttackChoice, rules: Rules, kind: &MonsterKind) -> Self {
        let summary = Summary::new(attack, rules);
        let scenario = Scenario { rules, ..Scenario::new(summary.attack.clone()) };
        let demo = scenario.with_monster(Monster::new(kind.id, 0, 0)).on_endless_floor();
        let demo = demo.expect("the catalogue is tested");
        let zone = demo.zone_of_first();
        let ledges = demo.ledges();
        let mut scenario = demo.scenario;
        if let Some(farthest) = zone.reach().ahead {
            scenario.monsters[0].x = farthest;
        }
        let answer = Answer::new(scenario).expect("only a place has changed");
        Self { summary, answer, zone, ledges, level_reach: LevelReach::of(attack, rules, kind) }
    }

    /// One for each of a character's attacks. Nobody gets the first skill and the basic attack of each
    /// first job.
    pub fn all(character: &Character, rules: Rules, kind: &MonsterKind) -> Vec<Self> {
        let mut attacks = character.main_attacks();
        if attacks.is_empty() {
            let jobs = Job::playable().filter(|job| job.advancement() == 1).map(Character::of);
            let ends = |all: Vec<AttackChoice>| [all[0].clone(), all[all.len() - 1].clone()];
            attacks = jobs.flat_map(|character| ends(character.main_attacks())).collect();
        }
        attacks.iter().map(|attack| Self::new(attack, rules, kind)).collect()
    }

    /// The skill's name, or the weapon's for a basic attack.
    pub fn name(&self) -> String {
        match &self.summary.weapon {
            Some(weapon) if self.summary.skill.is_none() => weapon.clone(),
            _ => self.summary.name.clone(),
        }
    }

    /// "Up to 158 px" for a lone monster, or nothing if it is never hit in front on the player's own floor.
    pub fn distance(&self) -> Option<String> {
        Some(format!("Up to {} px", self.ledges.ahead?))
    }

    /// "Passes over it", if the attack cannot always hit it on the player's own floor.
    pub fn warning(&self) -> Option<String> {
        self.level_reach.exception().map(capitalised)
    }

    pub fn ledge_above(&self) -> String {
        words::ledge_above(&self.ledges, self.answer.monster_name(0))
    }
}
